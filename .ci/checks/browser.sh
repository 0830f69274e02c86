#!/usr/bin/env bash
# The HTML report in headless Chromium, and the comment through cmark-gfm, the parser that GitHub uses.
set -euo pipefail

missing=()
command -v "${CHROMIUM:-chromium}" >/dev/null || missing+=(chromium fonts-dejavu-core)
command -v cmark-gfm >/dev/null || missing+=(cmark-gfm)
if ((${#missing[@]} > 0)); then
  if ! command -v apt-get >/dev/null; then
    echo "Install ${missing[*]} first. CHROMIUM can name another Chromium or Chrome." >&2
    exit 1
  fi
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi

npm ci --prefix .ci/browser --prefer-offline --no-audit --no-fund
CHROMIUM=$(command -v "${CHROMIUM:-chromium}") npm test -- --testMatch '**/browser/*.ci.ts'
