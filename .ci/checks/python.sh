#!/usr/bin/env bash
# Suites against servers on the official Python SDK, and the Python environment of a base.
set -euo pipefail
source .ci/install.sh

install_python_sdks mcp-server-time==2026.10.19
npm test -- --testMatch '**/python*.ci.ts'
