npm: "@modelcontextprotocol/server-gitlab"
release: { version: 2025.4.25, date: 2025-05-01 }
server:
  command: node
  args: [server/dist/index.js]
  env: { GITLAB_PERSONAL_ACCESS_TOKEN: "${GITLAB_PERSONAL_ACCESS_TOKEN}" }
file: dist/index.js
bugs:
  namespace-dropped:
    { tool: fork_repository, kind: dropped argument, from: "fetch(url + queryParams,", to: "fetch(url," }
  default-ref: { tool: create_branch, kind: changed default, from: ref = "HEAD";, to: ref = "main"; }
  path-not-encoded:
    {
      tool: get_file_contents,
      kind: wrong encoding,
      after: function getFileContents,
      from: encodeURIComponent(filePath),
      to: encodeURI(filePath),
    }
  latin-1: { tool: get_file_contents, kind: wrong encoding, from: .toString('utf8'), to: .toString('latin1') }
  always-put: { tool: create_or_update_file, kind: wrong method, from: let method = "POST", to: let method = "PUT" }
  looks-on-default-branch:
    {
      tool: create_or_update_file,
      kind: dropped argument,
      from: "getFileContents(projectId, filePath, branch)",
      to: "getFileContents(projectId, filePath)",
    }
  labels-spaced: { tool: create_issue, kind: wrong value, from: "labels?.join(',')", to: labels?.join(' ') }
  branches-swapped:
    {
      tool: create_merge_request,
      kind: wrong field,
      from: "target_branch: options.target_branch",
      to: "target_branch: options.source_branch",
    }
  total-of-pages: { tool: search_repositories, kind: wrong field, from: '"X-Total"', to: '"X-Total-Pages"' }
  status-not-checked:
    {
      tool: push_files,
      kind: swallowed error,
      after: function createCommit,
      from: if (!response.ok),
      to: if (response.status >= 500),
    }
  not-awaited:
    { tool: create_repository, kind: missing await, from: await createRepository(args), to: createRepository(args) }
