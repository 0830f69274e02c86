npm: "@kazuph/mcp-taskmanager"
release: { version: 1.1.1, date: 2026-11-01 }
server: { command: node, args: [server/dist/index.js] }
file: dist/index.js
bugs:
  details-dropped:
    {
      tool: request_planning,
      kind: dropped argument,
      from: ".requestPlanning(originalRequest, tasks, splitDetails)",
      to: ".requestPlanning(originalRequest, tasks)",
    }
  ids-reused: { tool: add_tasks_to_request, kind: wrong value, from: Math.max(...allTaskIds), to: allTaskIds.length }
  next-is-unapproved:
    { tool: get_next_task, kind: wrong field, from: find((t) => !t.done), to: find((t) => !t.approved) }
  done-not-saved:
    { tool: mark_task_done, kind: lost write, after: async markTaskDone, from: await this.saveTasks();, to: "" }
  approves-undone:
    {
      tool: approve_task_completion,
      kind: dropped validation,
      after: async approveTaskCompletion,
      from: if (!task.done),
      to: if (false),
    }
  one-approval-enough:
    {
      tool: approve_request_completion,
      kind: swapped condition,
      from: every((t) => t.done && t.approved),
      to: some((t) => t.done && t.approved),
    }
  cut-early:
    {
      tool: list_requests,
      kind: wrong boundary,
      from: "originalRequest.substring(0, 30)",
      to: "originalRequest.substring(0, 27)",
    }
  prepends:
    {
      tool: add_tasks_to_request,
      kind: wrong order,
      from: req.tasks.push(...newTasks),
      to: req.tasks.unshift(...newTasks),
    }
  description-cleared: { tool: update_task, kind: wrong field, from: if (updates.description), to: if (updates.title) }
  deletes-the-rest: { tool: delete_task, kind: dropped argument, from: "splice(taskIndex, 1)", to: splice(taskIndex) }
  done-as-approved:
    { tool: open_task_details, kind: wrong field, from: "approved: target.approved", to: "approved: target.done" }
