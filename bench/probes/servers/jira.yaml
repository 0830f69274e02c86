npm: "@nexus2520/jira-mcp-server"
release: { version: 1.2.0, date: 2026-11-01 }
server:
  command: node
  args: [server/build/index.js]
  env:
    JIRA_BASE_URL: https://example.atlassian.net
    JIRA_EMAIL: ${JIRA_EMAIL}
    JIRA_API_TOKEN: ${JIRA_API_TOKEN}
file: build/handlers/issue-handlers.js
bugs:
  priority-by-id:
    tool: jira_issues
    kind: wrong field
    from: "issueData.fields.priority = { name: priority }"
    to: "issueData.fields.priority = { id: priority }"
  update-not-awaited:
    tool: jira_issues
    kind: missing await
    from: await this.apiClient.put(`/issue/${issueKey}`, updateData);
    to: this.apiClient.put(`/issue/${issueKey}`, updateData).catch(console.error);
  reporter-as-assignee:
    tool: jira_issues
    kind: wrong field
    file: build/utils/formatters.js
    from: fields.reporter?.displayName
    to: fields.assignee?.displayName
  fewer-by-default:
    tool: jira_search
    kind: changed default
    file: build/handlers/search-handlers.js
    from: maxResults = 50
    to: maxResults = 20
  numbered-from-zero:
    tool: jira_comments
    kind: off-by-one
    file: build/utils/formatters.js
    from: "## Comment ${index + 1}"
    to: "## Comment ${index}"
  comment-dropped:
    tool: jira_workflow
    kind: dropped argument
    file: build/handlers/transition-handlers.js
    from: /transitions`, transitionData)
    to: "/transitions`, { transition: transitionData.transition })"
  file-name-ignored:
    tool: jira_attachments
    kind: dropped argument
    file: build/utils/api-client.js
    from: fileName || basename(filePath)
    to: basename(filePath)
  inward-links-itself:
    tool: jira_links
    kind: swapped condition
    file: build/handlers/link-handlers.js
    from: "direction === 'inward' ? linkedIssueKey : issueKey"
    to: "direction === 'outward' ? linkedIssueKey : issueKey"
