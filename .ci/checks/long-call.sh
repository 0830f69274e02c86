#!/usr/bin/env bash
# The one test that must wait for over a minute.
set -euo pipefail

npm test -- --testMatch '**/client/long-call.ci.ts'
