#!/usr/bin/env bash
# Suites against servers on the official Python SDK.
set -euo pipefail

[ -x .ci/tools/python/bin/pip ] || python3 -m venv .ci/tools/python
.ci/tools/python/bin/pip install --quiet --disable-pip-version-check mcp==2.4.1 fastmcp==4.2.12 mcp-server-time==2026.10.19
npm test -- --testMatch '**/python*.ci.ts'
