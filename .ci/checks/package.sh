#!/usr/bin/env bash
# The package as users get it: installed from a tarball and from git, with a Skybridge app, and built again elsewhere.
set -euo pipefail

# Skybridge and Vitest 5 need a newer Node than the package does.
node24=$PWD/.ci/tools/node24
if [[ ! -x $node24/bin/node ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed, to install Node 24 from conda-forge." >&2
    exit 1
  fi
  rm -rf "$node24"
  micromamba create --yes --quiet --prefix "$node24" --override-channels --channel conda-forge nodejs=24
fi

# Skybridge's peers are for its views and its dev server, which no test here uses.
PATH=$node24/bin:$PATH npm ci --prefix .ci/package --legacy-peer-deps --ignore-scripts --prefer-offline --no-audit --no-fund
NODE24=$node24/bin/node npm test -- --testMatch '**/package/*.ci.ts'
