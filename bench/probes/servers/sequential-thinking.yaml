pypi: mcp-sequential-thinking
entry: mcp_sequential_thinking.server:main
release: { version: 0.7.0, date: 2026-11-01 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env: { MCP_STORAGE_DIR: "{{tmp}}" }
probe:
  values: { stage: [Research], file_path: [notes.json], expected_version: [0] }
file: mcp_sequential_thinking/sessions.py
bugs:
  retry-duplicates:
    {
      tool: create_session,
      kind: dropped argument,
      file: mcp_sequential_thinking/session_tools.py,
      from: request_id or str(uuid4()),
      to: str(uuid4()),
    }
  sources-dropped:
    {
      tool: add_step,
      kind: dropped argument,
      file: mcp_sequential_thinking/session_tools.py,
      from: "sources=sources or []",
      to: "sources=[]",
    }
  old-version-returned:
    { tool: add_step, kind: off-by-one, after: def add_step, from: 'session["version"] + 1', to: 'session["version"]' }
  stale-delete:
    {
      tool: delete_session,
      kind: dropped validation,
      after: def delete_session,
      from: 'session["version"] != expected_version',
      to: 'session["version"] < expected_version',
    }
  stays-active: { tool: finalize_session, kind: lost write, from: "SET status='finalized',version", to: SET version }
  no-next-page: { tool: list_sessions, kind: lost page, from: "status, status, limit + 1", to: "status, status, limit" }
  prefix-search: { tool: list_sessions, kind: wrong condition, from: lower(?))>0, to: lower(?))=1 }
  oldest-first:
    { tool: read_session, kind: wrong order, after: def resume_session, from: rowid DESC LIMIT, to: rowid LIMIT }
  number-reused:
    {
      tool: process_thought,
      kind: off-by-one,
      file: mcp_sequential_thinking/legacy.py,
      from: return max(numbers) + 1,
      to: return max(numbers),
    }
  share-not-percent:
    {
      tool: generate_summary,
      kind: wrong unit,
      file: mcp_sequential_thinking/analysis.py,
      from: (stages_used / stages_total) * 100,
      to: stages_used / stages_total,
    }
