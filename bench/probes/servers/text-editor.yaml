pypi: mcp-text-editor
entry: mcp_text_editor:run
release: { version: 1.0.2, date: 2025-02-01 }
server: { command: .venv/bin/python, args: [server/main.py] }
file: mcp_text_editor/text_editor.py
bugs:
  starts-late:
    {
      tool: get_text_file_contents,
      kind: off-by-one,
      from: "max(1, range_spec.start) - 1",
      to: "max(1, range_spec.start)",
    }
  end-not-capped:
    { tool: get_text_file_contents, kind: dropped call, from: "min(total_lines, end_value)", to: end_value }
  size-of-file:
    {
      tool: get_text_file_contents,
      kind: wrong field,
      from: '"content_size": len(content)',
      to: '"content_size": len(file_content)',
    }
  hash-not-checked:
    { tool: edit_text_file_contents, kind: dropped condition, from: current_hash != expected_hash, to: "False" }
  no-newline: { tool: edit_text_file_contents, kind: wrong value, from: 'else contents + "\n"', to: else contents }
  old-hash:
    {
      tool: edit_text_file_contents,
      kind: wrong field,
      from: calculate_hash(final_content),
      to: calculate_hash(current_content),
    }
