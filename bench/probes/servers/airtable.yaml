npm: airtable-mcp-server
release: { version: 1.14.0, date: 2026-11-01 }
server:
  command: node
  args: [server/dist/main.js]
  env: { AIRTABLE_API_KEY: "${AIRTABLE_API_KEY}" }
releases:
  - { version: 1.11.0, date: 2026-11-01 }
  - { version: 1.12.0, date: 2026-11-01 }
  - { version: 1.13.0, date: 2026-11-01 }
  - { version: 1.14.0, date: 2026-11-01 }
file: dist/airtableService.js
bugs:
  last-page-only:
    { tool: list_records, kind: lost page, from: allRecords.concat(response.records), to: response.records }
  sort-direction:
    { tool: list_records, kind: swapped condition, from: if (sortOption.direction), to: if (!sortOption.direction) }
  and-for-or: { tool: search_records, kind: swapped condition, from: "`OR(", to: "`AND(" }
  no-typecast: { tool: create_record, kind: changed default, from: "fields, typecast: true", to: fields }
  put-for-patch: { tool: update_records, kind: wrong method, from: "'PATCH'", to: "'PUT'" }
  ids-joined: { tool: delete_records, kind: wrong value, from: ".join('&')", to: ".join(',')" }
  description-dropped:
    { tool: create_table, kind: dropped argument, from: "{ name, description, fields }", to: "{ name, fields }" }
  view-name:
    {
      tool: list_tables,
      kind: wrong field,
      file: dist/tools/list-tables.js,
      from: "name: view.name",
      to: "name: view.id",
    }
  wrong-table:
    {
      tool: describe_table,
      kind: swapped condition,
      file: dist/tools/describe-table.js,
      from: t.id === args.tableId,
      to: t.id !== args.tableId,
    }
  parent-dropped:
    { tool: create_comment, kind: dropped argument, from: body.parentCommentId = parentCommentId;, to: "" }
