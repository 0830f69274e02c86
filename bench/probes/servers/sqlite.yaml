pypi: mcp-server-sqlite
entry: mcp_server_sqlite:main
release: { version: 2025.4.25, date: 2025-05-01 }
server: { command: .venv/bin/python, args: [server/main.py, --db-path, "{{tmp}}/test.db"] }
probe:
  values:
    query:
      - CREATE TABLE items (id INTEGER PRIMARY KEY, name TEXT)
      - INSERT INTO items (name) VALUES ('milk'), ('tea')
      - SELECT * FROM items
file: mcp_server_sqlite/server.py
bugs:
  no-commit: { tool: write_query, kind: dropped statement, from: conn.commit(), to: pass }
  first-row-only: { tool: read_query, kind: lost page, from: cursor.fetchall(), to: cursor.fetchmany() }
  read-may-write:
    {
      tool: read_query,
      kind: dropped condition,
      from: 'raise ValueError("Only SELECT queries are allowed for read_query")',
      to: pass,
    }
  lists-indexes: { tool: list_tables, kind: wrong value, from: "type='table'", to: "type='index'" }
  wrong-pragma: { tool: describe_table, kind: wrong path, from: PRAGMA table_info, to: PRAGMA index_list }
  insight-replaces:
    {
      tool: append_insight,
      kind: wrong value,
      from: 'db.insights.append(arguments["insight"])',
      to: 'db.insights = [arguments["insight"]]',
    }
  topic-ignored: { tool: mcp-demo, kind: dropped argument, from: format(topic=topic), to: 'format(topic="topic")' }
