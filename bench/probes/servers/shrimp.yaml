npm: mcp-shrimp-task-manager
release: { version: 1.0.21, date: 2025-08-01 }
server:
  command: node
  args: [server/dist/index.js]
  env: { DATA_DIR: "{{tmp}}" }
probe:
  files:
    tasks.json: >-
      {"tasks":[{"id":"3f2b8c1e-5a4d-4e6f-9b7a-1c2d3e4f5a6b","name":"Add login","description":"Add a login
      page","status":"pending","dependencies":[],"createdAt":"2025-01-01","updatedAt":"2025-01-01"}]}
  values: { taskId: [3f2b8c1e-5a4d-4e6f-9b7a-1c2d3e4f5a6b] }
file: dist/models/taskModel.js
bugs:
  append-replaces:
    { tool: split_tasks, kind: lost write, from: "tasksToKeep = [...existingTasks]", to: "tasksToKeep = []" }
  criteria-as-guide:
    {
      tool: split_tasks,
      kind: wrong field,
      after: const newTaskId,
      from: "verificationCriteria: taskData.verificationCriteria",
      to: "verificationCriteria: taskData.implementationGuide",
    }
  blocked-task-runs:
    {
      tool: execute_task,
      kind: swapped condition,
      from: "!dependencyTask || dependencyTask.status !== TaskStatus.COMPLETED",
      to: "!dependencyTask || dependencyTask.status === TaskStatus.COMPLETED",
    }
  pass-mark:
    { tool: verify_task, kind: wrong boundary, file: dist/tools/task/verifyTask.js, from: score >= 80, to: score > 80 }
  delete-not-saved:
    { tool: delete_task, kind: lost write, after: "tasks.splice(taskIndex, 1)", from: await writeTasks(tasks);, to: "" }
  notes-dropped:
    {
      tool: update_task,
      kind: dropped argument,
      file: dist/tools/task/updateTask.js,
      after: await modelUpdateTaskContent(,
      from: "notes,",
      to: "",
    }
  last-page-lost:
    {
      tool: query_task,
      kind: lost page,
      from: Math.ceil(totalResults / pageSize),
      to: Math.floor(totalResults / pageSize),
    }
  case-sensitive:
    {
      tool: query_task,
      kind: dropped call,
      after: function filterCurrentTasks,
      from: keyword.toLowerCase(),
      to: keyword,
    }
  pending-as-started:
    {
      tool: list_tasks,
      kind: wrong value,
      file: dist/tools/task/listTasks.js,
      after: case "in_progress",
      from: TaskStatus.IN_PROGRESS,
      to: TaskStatus.PENDING,
    }
  total-lowered:
    {
      tool: process_thought,
      kind: swapped condition,
      file: dist/tools/thought/processThought.js,
      from: thoughtData.thoughtNumber > thoughtData.totalThoughts,
      to: thoughtData.thoughtNumber < thoughtData.totalThoughts,
    }
