pypi: mcp-server-motherduck
entry: mcp_server_motherduck:main
held_out: true
release: { version: 1.1.0, date: 2026-11-01 }
server:
  command: .venv/bin/python
  args: [server/main.py, --db-path, ":memory:", --read-write, --allow-switch-databases]
  env: { FASTMCP_CHECK_FOR_UPDATES: "off" }
probe:
  values:
    sql: ["CREATE TABLE items (id INTEGER PRIMARY KEY, name TEXT, added DATE)", SELECT * FROM items]
    table: [items]
    database: [memory]
    schema: [main]
file: mcp_server_motherduck/database.py
bugs:
  names-as-types:
    { tool: execute_query, kind: wrong field, after: def _execute_direct, from: "str(d[1])", to: "str(d[0])" }
  cut-not-said:
    { tool: execute_query, kind: off-by-one, from: fetchmany(self._max_rows + 1), to: fetchmany(self._max_rows) }
  failure-as-success:
    {
      tool: execute_query,
      kind: swallowed error,
      file: mcp_server_motherduck/server.py,
      from: "raise ValueError(json.dumps(result, indent=2, default=str))",
      to: pass,
    }
  quote-not-escaped: { tool: list_columns, kind: wrong encoding, from: 'value.replace("''", "''''")', to: value }
  columns-by-name:
    {
      tool: list_columns,
      kind: wrong order,
      file: mcp_server_motherduck/tools/list_columns.py,
      from: ORDER BY column_index,
      to: ORDER BY column_name,
    }
  schema-dropped:
    {
      tool: list_tables,
      kind: dropped argument,
      file: mcp_server_motherduck/server.py,
      from: "list_tables_fn(db_client, database, schema)",
      to: "list_tables_fn(db_client, database)",
    }
  views-counted-as-tables:
    {
      tool: list_tables,
      kind: dropped condition,
      file: mcp_server_motherduck/tools/list_tables.py,
      from: 'sum(1 for t in tables if t["type"] == "table")',
      to: len(tables),
    }
  temp-listed:
    {
      tool: list_databases,
      kind: wrong condition,
      file: mcp_server_motherduck/tools/list_databases.py,
      from: "database_name NOT IN ('system', 'temp')",
      to: database_name NOT IN ('system'),
    }
  missing-file-created:
    {
      tool: switch_database_connection,
      kind: swapped condition,
      file: mcp_server_motherduck/tools/switch_database_connection.py,
      from: "if not create_if_not_exists:",
      to: "if create_if_not_exists:",
    }
  path-not-remembered:
    {
      tool: switch_database_connection,
      kind: lost write,
      after: def switch_database,
      from: self.user_db_path = path,
      to: pass,
    }
