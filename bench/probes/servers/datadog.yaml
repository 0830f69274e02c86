npm: "@winor30/mcp-server-datadog"
release: { version: 1.8.0, date: 2026-11-01 }
server:
  command: node
  args: [server/build/index.js]
  env: { DATADOG_API_KEY: "${DATADOG_API_KEY}", DATADOG_APP_KEY: "${DATADOG_APP_KEY}" }
file: build/index.js
bugs:
  end-in-seconds:
    tool: get_logs
    kind: wrong unit
    after: "get_logs: async"
    from: "to: `${to * 1e3}`"
    to: "to: `${to}`"
  warning-as-alert:
    tool: get_monitors
    kind: wrong field
    from: acc.warn++
    to: acc.alert++
  any-tag:
    tool: list_dashboards
    kind: wrong condition
    from: tags.every(
    to: tags.some(
  offset-dropped:
    tool: list_incidents
    kind: lost page
    from: "pageSize,\n        pageOffset\n"
    to: "pageSize\n"
  filters-run-together:
    tool: list_traces
    kind: wrong value
    after: "list_traces: async"
    from: '].join(" ")'
    to: '].join(",")'
  failure-swallowed:
    tool: cancel_downtime
    kind: swallowed error
    after: await apiInstance.cancelDowntime(
    from: "downtimeId\n      });"
    to: "downtimeId\n      }).catch(() => {});"
  week-days-dropped:
    tool: schedule_downtime
    kind: dropped argument
    from: "weekDays: params.recurrence.weekDays"
    to: "weekDays: params.weekDays"
  up-as-active:
    tool: get_active_hosts_count
    kind: wrong field
    from: response.totalActive || 0
    to: response.totalUp || 0
