#!/usr/bin/env bash
# Published servers that wrap an API, unchanged, against routes. None of them ever has a network.
set -euo pipefail
source .ci/install.sh

install_unless_found bwrap bubblewrap
install_unless_found go golang-go
install_npm_tools .ci/upstream
tools=.ci/tools/upstream
[ -x $tools/python/bin/pip ] || python3 -m venv $tools/python
$tools/python/bin/pip install --quiet --disable-pip-version-check \
  duckduckgo-mcp-server==0.7.0 wikipedia-mcp==2.0.1 fastmcp==4.2.12 mcp==2.4.1
GOTOOLCHAIN=local CGO_ENABLED=0 go build -o $tools/forecast .ci/upstream/forecast.go
npm test -- --testMatch '**/upstream/*.ci.ts'
