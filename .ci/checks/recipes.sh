#!/usr/bin/env bash
# The manual's recipes that need Python or Go.
set -euo pipefail
source .ci/install.sh

install_unless_found bwrap bubblewrap
install_unless_found go golang-go
tools=$PWD/.ci/tools/recipes
[ -x "$tools/bin/pip" ] || python3 -m venv "$tools"
"$tools/bin/pip" install --quiet --disable-pip-version-check uv==0.14.0
PATH=$tools/bin:$PATH npm test -- --testMatch '**/recipes/*.ci.ts'
