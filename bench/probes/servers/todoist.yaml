pypi: todoist-mcp
entry: todoist_mcp:main
release: { version: 0.4.0, date: 2025-06-01 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env: { TODOIST_API_TOKEN: "${TODOIST_API_TOKEN}" }
probe:
  values: { task_ids: ['["101", "102"]'] }
releases:
  - { version: 0.2.0, date: 2025-06-01 }
  - { version: 0.3.0, date: 2025-06-01 }
  - { version: 0.4.0, date: 2025-06-01 }
file: todoist_mcp/api_v1.py
bugs:
  zero-and-empty-lost: { tool: update_task, kind: dropped argument, from: "if v is not None}", to: "if v}" }
  cursor-dropped:
    {
      tool: get_labels,
      kind: lost page,
      file: todoist_mcp/server.py,
      from: "get_labels(limit=limit, cursor=cursor)",
      to: get_labels(limit=limit),
    }
  parent-as-section:
    {
      tool: get_tasks,
      kind: wrong field,
      file: todoist_mcp/server.py,
      from: 'filters["parent_id"] = parent_id',
      to: 'filters["section_id"] = parent_id',
    }
  labels-not-parsed:
    {
      tool: add_task,
      kind: wrong encoding,
      file: todoist_mcp/server.py,
      after: return self.api.add_task,
      from: labels=parsed_labels,
      to: labels=labels,
    }
  both-targets-allowed:
    {
      tool: add_comment,
      kind: dropped validation,
      from: 'raise ValueError("Comment must be for either task or project, not both")',
      to: pass,
    }
  put-for-post:
    {
      tool: update_comment,
      kind: wrong method,
      from: '"POST", f"comments/{comment_id}"',
      to: '"PUT", f"comments/{comment_id}"',
    }
  page-size:
    { tool: get_sections, kind: changed default, file: todoist_mcp/server.py, from: limit or 100, to: limit or 50 }
  wrong-collection:
    {
      tool: delete_section,
      kind: wrong path,
      from: '"DELETE", f"sections/{section_id}"',
      to: '"DELETE", f"section/{section_id}"',
    }
  labels-replaced:
    { tool: batch_update_labels, kind: lost write, from: new_labels = current_labels.copy(), to: "new_labels = []" }
  status-not-checked: { tool: get_task, kind: swallowed error, from: response.raise_for_status(), to: pass }
