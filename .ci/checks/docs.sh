#!/usr/bin/env bash
# The workflows that the manual shows and that init writes, under actionlint.
set -euo pipefail
source .ci/install.sh

install_conda_tools
PATH=$conda_bin:$PATH npm test -- --testMatch '**/docs/*.ci.ts'
