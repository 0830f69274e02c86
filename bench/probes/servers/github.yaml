npm: "@modelcontextprotocol/server-github"
release: { version: 2025.4.8, date: 2025-05-01 }
server:
  command: node
  args: [server/dist/index.js]
  env: { GITHUB_PERSONAL_ACCESS_TOKEN: "${GITHUB_PERSONAL_ACCESS_TOKEN}" }
releases:
  - { version: 2025.1.23, date: 2025-01-25 }
  - { version: 2025.3.19, date: 2025-03-21 }
  - { version: 2025.3.28, date: 2025-03-30 }
  - { version: 2025.4.8, date: 2025-05-01 }
file: dist/index.js
bugs:
  from-branch-dropped:
    { tool: create_branch, kind: dropped argument, from: "args.branch, args.from_branch", to: args.branch }
  page-size-swapped:
    {
      tool: list_commits,
      kind: swapped arguments,
      from: "args.repo, args.page, args.perPage",
      to: "args.repo, args.perPage, args.page",
    }
  content-not-decoded:
    {
      tool: get_file_contents,
      kind: wrong encoding,
      file: dist/operations/files.js,
      from: 'data.content, "base64"',
      to: 'data.content, "utf8"',
    }
  sha-not-looked-up:
    {
      tool: create_or_update_file,
      kind: wrong field,
      file: dist/operations/files.js,
      from: existingFile.sha,
      to: existingFile.id,
    }
  no-parent:
    {
      tool: push_files,
      kind: dropped argument,
      file: dist/operations/files.js,
      from: "tree.sha, [commitSha]",
      to: "tree.sha, []",
    }
  first-label-only:
    {
      tool: list_issues,
      kind: wrong value,
      file: dist/operations/issues.js,
      from: 'labels?.join(",")',
      to: "labels?.[0]",
    }
  put-for-patch:
    { tool: update_issue, kind: wrong method, file: dist/operations/issues.js, from: '"PATCH"', to: '"PUT"' }
  base-as-head:
    {
      tool: list_pull_requests,
      kind: wrong field,
      file: dist/operations/pulls.js,
      from: "append('base', options.base)",
      to: "append('base', options.head)",
    }
  status-of-base:
    {
      tool: get_pull_request_status,
      kind: wrong field,
      file: dist/operations/pulls.js,
      from: pr.head.sha,
      to: pr.base.sha,
    }
  failure-swallowed:
    {
      tool: update_pull_request_branch,
      kind: swallowed error,
      from: "pull_number, expected_head_sha);",
      to: "pull_number, expected_head_sha).catch(() => {});",
    }
  page-size-default:
    {
      tool: search_repositories,
      kind: changed default,
      file: dist/operations/repository.js,
      from: perPage = 30,
      to: perPage = 10,
    }
  issue-comments-path:
    {
      tool: get_pull_request_comments,
      kind: wrong path,
      file: dist/operations/pulls.js,
      from: "pulls/${pullNumber}/comments",
      to: "issues/${pullNumber}/comments",
    }
