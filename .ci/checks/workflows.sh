#!/usr/bin/env bash
# The workflows under actionlint and act, and the GitHub stand-in against GitHub's OpenAPI description.
set -euo pipefail
source .ci/install.sh

install_conda_tools
install_unless_found ip iproute2
install_npm_tools .ci/workflows

export PATH=$conda_bin:$PATH
actionlint

# act starts servers and can reach for the network, so it gets a namespace that has only loopback.
isolated=(unshare --net)
((EUID == 0)) || isolated+=(--map-root-user)
if ! "${isolated[@]}" true; then
  echo "act runs only in a network namespace, which this user may not create." >&2
  exit 1
fi
"${isolated[@]}" sh -c 'ip link set lo up && exec "$@"' sh npm test -- --testMatch '**/workflows/*.ci.ts' "$@"
