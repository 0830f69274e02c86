# What the checks share for installing their tools. Source it from the repository's root.

# Node 24, act and actionlint from conda-forge, in $conda_bin.
conda_bin=$PWD/.ci/tools/conda/bin
install_conda_tools() {
  local prefix=${conda_bin%/bin} packages=(act=0.2.87 actionlint=1.7.12 shellcheck nodejs=24)
  [[ $(cat "$prefix/.installed" 2>/dev/null) == "${packages[*]}" ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed, to install ${packages[*]} from conda-forge." >&2
    exit 1
  fi
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${packages[@]}"
  echo "${packages[*]}" >"$prefix/.installed"
}

# install_unless_found COMMAND DEBIAN_PACKAGE...
install_unless_found() {
  command -v "$1" >/dev/null && return
  if ! command -v apt-get >/dev/null; then
    echo "Install $1 first." >&2
    exit 1
  fi
  apt_get update
  apt_get install -y --no-install-recommends "${@:2}"
}

apt_get() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get -qq "$@"
}

# install_npm_tools FOLDER [NPM_FLAG...]
install_npm_tools() {
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  npm ci --prefix "$1" --ignore-scripts --prefer-offline --no-audit --no-fund --no-update-notifier "${@:2}"
  cp "$1/package-lock.json" "$1/node_modules/.installed"
}

# install_python_tools ENVIRONMENT PACKAGE...
install_python_tools() {
  local prefix=$PWD/.ci/tools/$1
  [ -x "$prefix/bin/pip" ] || python3 -m venv "$prefix"
  "$prefix/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

# The Python SDKs, and any other packages, in .ci/tools/python.
install_python_sdks() {
  install_python_tools python mcp==2.4.1 fastmcp==4.2.12 "$@"
}

# uv, in $uv_bin, beside a Python that has no other package.
# shellcheck disable=SC2034
uv_bin=$PWD/.ci/tools/uv/bin
install_uv() {
  install_python_tools uv uv==0.14.0
}
