#!/usr/bin/env bash
# `mcp-eval serve` under the MCP Inspector and the official conformance suite, and with SQLite. All three need Node 24.
set -euo pipefail

export PATH=$PWD/.ci/tools/conda/bin:$PWD/.ci/tools/node/bin:$PATH
if (($(node -p 'parseInt(process.versions.node)') < 24)); then
  if ! command -v micromamba >/dev/null; then
    echo "Node 24 is needed, or micromamba to install it from conda-forge." >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$PWD/.ci/tools/node" --override-channels --channel conda-forge nodejs=24
  hash -r
fi

if ! cmp -s .ci/server/package-lock.json .ci/server/node_modules/.installed; then
  npm ci --prefix .ci/server --ignore-scripts --prefer-offline --no-audit --no-fund --no-update-notifier
  cp .ci/server/package-lock.json .ci/server/node_modules/.installed
fi

npm test -- --testMatch '**/server/*.ci.ts' "$@"
