pypi: todo-txt-mcp
entry: todo_txt_mcp.server:main
release: { version: 1.0.2, date: 2026-02-15 }
server:
  command: .venv/bin/python
  args: [server/main.py, "{{tmp}}/todo.txt"]
file: todo_txt_mcp/services/todo_service.py
bugs:
  newline-kept:
    tool: add_todo
    kind: dropped call
    file: todo_txt_mcp/tools/crud_tools.py
    after: def add_todo
    from: text.replace("\n", " ").replace("\r", " ").strip()
    to: text.strip()
  no-completion-date:
    tool: complete_todo
    kind: dropped statement
    after: def complete_todo
    from: todo_item.completion_date = date.today()
    to: pass
  contexts-not-cleared:
    tool: update_todo
    kind: wrong condition
    from: "if contexts is not None:"
    to: "if contexts:"
  update-not-saved:
    tool: update_todo
    kind: lost write
    after: def update_todo
    from: self._save_todo_list()
    to: pass
  deletes-previous:
    tool: delete_todo
    kind: off-by-one
    file: todo_txt_mcp/models/todo.py
    from: del self.items[i]
    to: del self.items[i - 1]
  case-sensitive:
    tool: search_todos
    kind: dropped call
    from: query_lower in todo.text.lower()
    to: query_lower in todo.text
  projects-as-contexts:
    tool: filter_by_context
    kind: wrong field
    from: if context in todo.contexts
    to: if context in todo.projects
  priority-count-stuck:
    tool: get_statistics
    kind: wrong value
    from: priority_counts.get(priority, 0) + 1
    to: priority_counts.get(priority, 1)
