#!/usr/bin/env bash
# The manual's recipes that need Python or Go.
set -euo pipefail
source .ci/install.sh

install_unless_found bwrap bubblewrap
install_unless_found go golang-go
install_uv
PATH=$uv_bin:$PATH npm test -- --testMatch '**/recipes/*.ci.ts'
