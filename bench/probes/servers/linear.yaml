npm: linear-mcp
release: { version: 1.2.0, date: 2026-11-01 }
server:
  command: node
  args: [server/build/index.js]
  env: { LINEAR_ACCESS_TOKEN: "${LINEAR_ACCESS_TOKEN}" }
file: build/features/issues/handlers/issue.handler.js
bugs:
  id-for-identifier:
    { tool: linear_create_issue, kind: wrong field, from: "Issue: ${issue.identifier}", to: "Issue: ${issue.id}" }
  first-issue-only:
    {
      tool: linear_bulk_update_issues,
      kind: off-by-one,
      file: build/graphql/client.js,
      from: ids.map((id),
      to: "ids.slice(0, 1).map((id)",
    }
  no-priority-ignored:
    { tool: linear_search_issues, kind: wrong boundary, from: typeof args.priority === "number", to: args.priority }
  cursor-dropped: { tool: linear_search_issues, kind: lost page, from: "args.after,", to: "undefined," }
  cursor-not-selected:
    { tool: linear_search_issues, kind: lost page, file: build/graphql/queries.js, from: endCursor, to: startCursor }
  wrong-half:
    {
      tool: linear_search_issues_by_identifier,
      kind: off-by-one,
      file: build/graphql/client.js,
      from: 'split("-")[1]',
      to: 'split("-")[0]',
    }
  unassigned-crashes:
    { tool: linear_search_issues_by_identifier, kind: wrong field, from: (issue.assignee ?, to: (issue.state ? }
  failure-swallowed:
    { tool: linear_delete_issue, kind: swallowed error, from: "!result.issueDelete.success", to: "!result.issueDelete" }
  project-not-linked:
    {
      tool: linear_create_project_with_issues,
      kind: dropped argument,
      file: build/graphql/client.js,
      from: createBatchIssues(issuesWithProject),
      to: createBatchIssues(issues),
    }
  not-awaited:
    {
      tool: linear_get_project,
      kind: missing await,
      file: build/features/projects/handlers/project.handler.js,
      from: await client.getProject(,
      to: client.getProject(,
    }
  resolver-dropped:
    {
      tool: linear_resolve_comment,
      kind: dropped argument,
      file: build/features/comments/handlers/comment.handler.js,
      from: "resolvingCommentId: args.resolvingCommentId,",
      to: "",
    }
