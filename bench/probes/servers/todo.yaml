pypi: mcp-todo
entry: todo.server:main
release: { version: 0.0.4, date: 2025-03-15 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env: { HOME: "{{tmp}}" }
file: todo/service.py
bugs:
  id-reused:
    tool: task_create
    kind: wrong value
    from: max([t.id for t in tasks], default=0) + 1
    to: len(tasks) + 1
  due-date-dropped:
    tool: task_create
    kind: dropped argument
    from: due_date=data.due_date,
    to: ""
  escaped-text:
    tool: task_get
    kind: wrong encoding
    file: todo/server.py
    from: task.model_dump(), indent=2, ensure_ascii=False
    to: task.model_dump(), indent=2
  completion-not-dated:
    tool: task_update
    kind: swapped condition
    from: old_status != "completed"
    to: old_status == "completed"
  progress-as-description:
    tool: task_update
    kind: wrong field
    from: task.progress = data.progress
    to: task.desc = data.progress
  delete-not-saved:
    tool: task_delete
    kind: lost write
    from: save_tasks(filtered_tasks)
    to: save_tasks(tasks)
  all-tags-required:
    tool: task_list
    kind: wrong condition
    from: any(tag in t.tags
    to: all(tag in t.tags
  all-by-default:
    tool: task_list
    kind: changed default
    from: filters.status or "active"
    to: filters.status or "all"
