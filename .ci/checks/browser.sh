#!/usr/bin/env bash
# The HTML report in headless Chromium, and the comment through cmark-gfm, the parser that GitHub uses.
# CHROMIUM can name another Chromium or Chrome.
set -euo pipefail
source .ci/install.sh

install_unless_found "${CHROMIUM:-chromium}" chromium fonts-dejavu-core
install_unless_found cmark-gfm cmark-gfm
install_npm_tools .ci/browser
CHROMIUM=$(command -v "${CHROMIUM:-chromium}") npm test -- --testMatch '**/report/browser.ci.ts'
