name: adds-a-note
server: { command: uv, args: [run, server.py, "{{tmp}}/notes.db"] }
files: { seed.sql: { from: evals/_data/seed.sql } }
steps:
  - { tool: add_note, input: { title: Tea } }
  - { tool: list_notes, expect: { json_path: { $.result: [Milk, Tea] } } }
