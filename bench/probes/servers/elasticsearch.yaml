npm: "@elastic/mcp-server-elasticsearch"
release: { version: 0.3.1, date: 2026-11-01 }
server:
  command: node
  args: [server/dist/index.js]
  env:
    ES_URL: https://elasticsearch.example.com
    ES_API_KEY: ${ES_API_KEY}
    OTEL_SDK_DISABLED: "true"
    OTEL_LOG_LEVEL: none
file: dist/index.js
bugs:
  pattern-dropped:
    tool: list_indices
    kind: dropped argument
    from: "index: indexPattern,"
    to: ""
  status-as-health:
    tool: list_indices
    kind: wrong field
    from: "health: index.health"
    to: "health: index.status"
  mappings-wrapped:
    tool: get_mappings
    kind: wrong field
    from: JSON.stringify(mappingResponse[index]?.mappings ?? {}
    to: JSON.stringify(mappingResponse[index] ?? {}
  position-from-one:
    tool: search
    kind: changed default
    from: queryBody.from ?? 0
    to: queryBody.from ?? 1
  only-highlighted-fields:
    tool: search
    kind: swapped condition
    from: if (!(field in highlightedFields))
    to: if (field in highlightedFields)
  aggregations-lost:
    tool: search
    kind: dropped statement
    from: "[metadataFragment, aggregationsFragment, ...contentFragments]"
    to: "[metadataFragment, ...contentFragments]"
  keywords-highlighted:
    tool: search
    kind: wrong condition
    from: fieldData.type === 'text'
    to: fieldData.type === 'keyword'
  failure-as-empty:
    tool: get_shards
    kind: swallowed error
    after: esClient.cat.shards(
    from: "format: 'json'\n            });"
    to: "format: 'json'\n            }).catch(() => []);"
