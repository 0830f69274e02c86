#!/usr/bin/env bash
# `mcp-eval serve` under the MCP Inspector and the official conformance suite, and with SQLite. All three need Node 24.
set -euo pipefail
source .ci/install.sh

install_conda_tools
export PATH=$conda_bin:$PATH
install_npm_tools .ci/server
npm test -- --testMatch '**/serve/*.ci.ts' "$@"
