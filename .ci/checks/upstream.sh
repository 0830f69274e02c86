#!/usr/bin/env bash
# Published servers that wrap an API, unchanged, against routes. None of them ever has a network.
set -euo pipefail
source .ci/install.sh

install_unless_found bwrap bubblewrap
install_unless_found go golang-go
install_npm_tools .ci/upstream
install_python_sdks duckduckgo-mcp-server==0.7.0 wikipedia-mcp==2.0.1
GOTOOLCHAIN=local CGO_ENABLED=0 go build -o .ci/tools/upstream/forecast .ci/upstream/forecast.go
npm test -- --testMatch '**/upstream/*.ci.ts'
