pypi: kanbantool-mcp
entry: kanbantool_mcp.__main__:main
release: { version: 0.8.3, date: 2026-06-15 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env:
    KANBANTOOL_DOMAIN: example
    KANBANTOOL_API_TOKEN: ${KANBANTOOL_API_TOKEN}
    FASTMCP_CHECK_FOR_UPDATES: off
file: kanbantool_mcp/server.py
bugs:
  last-page-lost:
    tool: search_tasks
    kind: lost page
    from: page < pages_count
    to: page + 1 < pages_count
  lane-key:
    tool: create_task
    kind: wrong field
    from: payload["workflow_stage_id"] = lane_id
    to: payload["lane_id"] = lane_id
  due-as-start:
    tool: update_task
    kind: wrong field
    from: '"start_date": start_date'
    to: '"start_date": due_date'
  put-for-patch:
    tool: move_task
    kind: dropped argument
    after: async def move_task
    from: method="PATCH",
    to: ""
  cannot-reopen:
    tool: update_subtask
    kind: wrong condition
    from: "if is_completed is not None:"
    to: "if is_completed:"
  order-lost:
    tool: reorder_subtasks
    kind: wrong order
    from: str(i) for i in ids)
    to: str(i) for i in sorted(ids))
  time-dropped:
    tool: recent_changes
    kind: wrong encoding
    from: '{"since": since.isoformat()}'
    to: '{"since": since.date().isoformat()}'
  slot-from-zero:
    tool: list_custom_field_definitions
    kind: off-by-one
    from: '"slot": slot}'
    to: '"slot": slot - 1}'
