pypi: mcp-csv-database
entry: mcp_csv_database:main
release: { version: 0.1.7, date: 2025-09-15 }
server:
  command: .venv/bin/python
  args: [server/main.py, "{{tmp}}"]
file: mcp_csv_database/server.py
bugs:
  prefix-dropped:
    tool: load_csv_folder
    kind: dropped argument
    from: table_prefix + csv_file.stem
    to: csv_file.stem
  one-row-short:
    tool: execute_sql_query
    kind: off-by-one
    from: rows = rows[:limit]
    to: "rows = rows[: limit - 1]"
  header-always:
    tool: export_table_to_csv
    kind: dropped argument
    from: header=include_header
    to: header=True
  key-as-type:
    tool: get_database_schema
    kind: wrong field
    from: '"type": col[2]'
    to: '"type": col[3]'
  tables-still-listed:
    tool: clear_database
    kind: dropped statement
    after: def clear_database
    from: _loaded_tables = {}
    to: pass
  min-and-max-swapped:
    tool: get_column_stats
    kind: swapped arguments
    from: "min_val, max_val, avg_val = "
    to: "max_val, min_val, avg_val = "
  pairs-missed:
    tool: find_duplicates
    kind: wrong boundary
    after: "duplicate_query = "
    from: HAVING COUNT(*) > 1
    to: HAVING COUNT(*) > 2
  complete-inverted:
    tool: analyze_missing_data
    kind: swapped condition
    from: if info[1] == 0]
    to: if info[1] != 0]
