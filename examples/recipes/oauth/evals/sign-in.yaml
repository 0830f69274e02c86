name: needs-a-token
server:
  command: node
  args: [server.mjs]
  env: { PORT: "{{port}}", CLIENT_SECRET: test-secret }
  url: "http://127.0.0.1:{{port}}/mcp"
  oauth: { client_id: ci, client_secret: test-secret }
steps:
  - { tool: list_notes, expect: { output_contains: Milk } }
  - { tool: list_notes, auth: none, expect: { http_status: 401 } }
