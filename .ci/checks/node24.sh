#!/usr/bin/env bash
# The tests again on Node 24, which runs the Action and has node:sqlite.
set -euo pipefail
source .ci/install.sh

install_conda_tools
export PATH=$conda_bin:$PATH
npm test
npm test -- --testMatch '**/record/sqlite.ci.ts'
