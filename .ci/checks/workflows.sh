#!/usr/bin/env bash
# The workflows under actionlint and act, and the GitHub stand-in against GitHub's OpenAPI description.
set -euo pipefail

tools=$PWD/.ci/tools/conda
packages=(act=0.2.87 actionlint=1.7.12 shellcheck nodejs=24)
if [[ $(cat "$tools/.installed" 2>/dev/null) != "${packages[*]}" ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed, to install ${packages[*]} from conda-forge." >&2
    exit 1
  fi
  rm -rf "$tools"
  micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge "${packages[@]}"
  echo "${packages[*]}" >"$tools/.installed"
fi

if ! command -v ip >/dev/null; then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends iproute2
fi

if ! cmp -s .ci/workflows/package-lock.json .ci/workflows/node_modules/.installed; then
  npm ci --prefix .ci/workflows --prefer-offline --no-audit --no-fund
  cp .ci/workflows/package-lock.json .ci/workflows/node_modules/.installed
fi

export PATH=$tools/bin:$PATH
actionlint

# act starts servers and can reach for the network, so it gets a namespace that has only loopback.
isolated=(unshare --net)
((EUID == 0)) || isolated+=(--map-root-user)
if ! "${isolated[@]}" true; then
  echo "act runs only in a network namespace, which this user may not create." >&2
  exit 1
fi
"${isolated[@]}" sh -c 'ip link set lo up && exec "$@"' sh npm test -- --testMatch '**/workflows/*.ci.ts' "$@"
