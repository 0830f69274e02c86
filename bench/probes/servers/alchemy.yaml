pypi: mcp-alchemy
entry: mcp_alchemy.server:main
release: { version: 2026.10.15.202659, date: 2026-11-01 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env: { DB_URL: "sqlite:///{{tmp}}/test.db" }
file: mcp_alchemy/server.py
bugs:
  views-for-tables:
    {
      tool: all_table_names,
      kind: wrong method,
      from: join(inspector.get_table_names()),
      to: join(inspector.get_view_names()),
    }
  prefix-only: { tool: filter_table_names, kind: wrong condition, from: if q in x, to: if x.startswith(q) }
  key-inverted:
    {
      tool: schema_definitions,
      kind: swapped condition,
      from: if name in primary_keys,
      to: if name not in primary_keys,
    }
  own-columns-referred:
    { tool: schema_definitions, kind: wrong field, from: "fk['referred_columns']", to: "fk['constrained_columns']" }
  false-flags-shown:
    { tool: schema_definitions, kind: dropped condition, from: "column.items() if v]", to: "column.items()]" }
  zero-as-null: { tool: execute_query, kind: wrong condition, from: "if val is None:", to: "if not val:" }
  params-dropped: { tool: execute_query, kind: dropped argument, from: "text(query), params)", to: text(query)) }
  never-committed: { tool: execute_query, kind: lost write, from: "'isolation_level': 'AUTOCOMMIT',", to: "" }
  one-row-as-none: { tool: execute_query, kind: off-by-one, from: "if i == 0:", to: "if i <= 1:" }
  truncated-count: { tool: execute_query, kind: off-by-one, from: "first {i-1} rows", to: "first {i} rows" }
