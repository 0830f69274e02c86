#!/usr/bin/env bash
# The package as users get it: installed from a tarball and from git, with a Skybridge app, and built again elsewhere.
set -euo pipefail
source .ci/install.sh

# Skybridge and Vitest 5 need a newer Node than the package does.
install_conda_tools
# Skybridge's peers are for its views and its dev server, which no test here uses.
PATH=$conda_bin:$PATH install_npm_tools .ci/package --legacy-peer-deps
NODE24=$conda_bin/node npm test -- --testMatch '**/package/*.ci.ts'
