pypi: prometheus-mcp-server
entry: prometheus_mcp_server.main:run_server
release: { version: 1.5.1, date: 2025-12-01 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env: { PROMETHEUS_URL: "https://prometheus.example", PROMETHEUS_TOKEN: "${PROMETHEUS_TOKEN}" }
file: prometheus_mcp_server/server.py
bugs:
  time-dropped: { tool: execute_query, kind: dropped argument, from: 'params["time"] = time', to: pass }
  end-as-start: { tool: execute_range_query, kind: wrong field, from: '"end": end', to: '"end": start' }
  has-more: { tool: list_metrics, kind: off-by-one, from: end_idx < total_count, to: end_idx <= total_count }
  filter-inverted:
    { tool: list_metrics, kind: swapped condition, from: filter_pattern.lower() in, to: filter_pattern.lower() not in }
  wrong-parameter: { tool: get_metric_metadata, kind: wrong path, from: metadata?metric=, to: metadata?name= }
  dropped-as-active:
    { tool: get_targets, kind: wrong field, from: ': data["droppedTargets"]', to: ': data["activeTargets"]' }
  always-healthy: { tool: health_check, kind: swallowed error, from: 'health_status["status"] = "degraded"', to: pass }
