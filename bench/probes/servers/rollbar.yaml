npm: "@rollbar/mcp-server"
release: { version: 0.6.0, date: 2026-11-01 }
server:
  command: node
  args: [server/build/index.js]
  env: { ROLLBAR_ACCESS_TOKEN: "${ROLLBAR_ACCESS_TOKEN}" }
file: build/tools/list-items.js
bugs:
  second-page-lost:
    tool: list-items
    kind: lost page
    from: page && page > 1
    to: page && page > 2
  last-level-only:
    tool: list-items
    kind: wrong call
    from: params.append("level", l)
    to: params.set("level", l)
  first-occurrence:
    tool: get-item-details
    kind: wrong field
    file: build/tools/get-item-details.js
    from: item.last_occurrence_id
    to: item.first_occurrence_id
  cannot-unsnooze:
    tool: update-item
    kind: wrong condition
    file: build/tools/update-item.js
    from: if (snoozed !== undefined)
    to: if (snoozed)
  oldest-first:
    tool: list-occurrences
    kind: wrong order
    file: build/tools/list-occurrences.js
    from: b.timestamp - a.timestamp
    to: a.timestamp - b.timestamp
  environment-dropped:
    tool: get-version
    kind: dropped argument
    file: build/tools/get-version.js
    from: ?environment=${environment}
    to: ""
  api-error-ignored:
    tool: get-deployments
    kind: swallowed error
    file: build/tools/get-deployments.js
    from: deploysResponse.err !== 0
    to: deploysResponse.err < 0
  half-a-day:
    tool: get-top-items
    kind: changed default
    file: build/tools/get-top-items.js
    from: hours=24
    to: hours=12
