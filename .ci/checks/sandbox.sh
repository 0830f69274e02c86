#!/usr/bin/env bash
# The sandbox with other languages' launchers, and then as an ordinary user on a bubblewrap without overlays.
set -euo pipefail
source .ci/install.sh

install_unless_found bwrap bubblewrap
install_unless_found go golang-go
install_uv
tools=$PWD/.ci/tools/sandbox
mkdir -p "$tools"
[ -x "$tools/node_modules/.bin/tsx" ] ||
  npm install --prefix "$tools" --ignore-scripts --no-audit --no-fund --no-update-notifier tsx@4.23.18
export MCP_EVAL_TEST_ALL=1
npm test -- --testMatch '**/client/sandbox/*.ci.ts' '**/action/probes.ci.ts'

# The distribution's first release has one: 0.8 on Debian 12, 0.9 on Ubuntu 24.04.
if [ ! -x "$tools/oldest/usr/bin/bwrap" ]; then
  [[ $(apt-cache madison bubblewrap) ]] || apt_get update
  oldest=$(apt-cache madison bubblewrap | awk '{ print $3 }' | sort -V | sed -n 1p)
  (cd "$tools" && apt-get download -qq "bubblewrap=$oldest" && dpkg-deb -x bubblewrap_*.deb oldest)
fi
"$tools/oldest/usr/bin/bwrap" --version
tests=(npm test -- --testMatch '**/client/sandbox/*.test.ts')
if ((EUID != 0)); then
  PATH=$tools/oldest/usr/bin:$PATH "${tests[@]}"
  exit
fi

# Root's checkout and Node may be in folders that no one else can enter, so the user finds them in a new home.
home=$(mktemp -d -p /var/tmp)
trap 'rm -rf --one-file-system "$home"' EXIT
mkdir "$home/checkout" "$home/node"
chown 12345:12345 "$home"
# shellcheck disable=SC2016
unshare --mount sh -c '
  mount --bind . "$1/checkout" && mount --bind "$2" "$1/node" && cd "$1/checkout" && shift 2 && exec "$@"
' sh "$home" "$(node -p 'path.resolve(process.execPath, "../..")')" \
  setpriv --reuid 12345 --regid 12345 --clear-groups \
  env HOME="$home" npm_config_update_notifier=false PATH="$home/checkout/.ci/tools/sandbox/oldest/usr/bin:$home/node/bin:/usr/bin:/bin" "${tests[@]}"
