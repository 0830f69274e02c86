servers:
  everything:
    command: node
    args: [node_modules/@modelcontextprotocol/server-everything/dist/index.js]
  memory:
    command: node
    args: [node_modules/@modelcontextprotocol/server-memory/dist/index.js]
    env: { MEMORY_FILE_PATH: "{{tmp}}/memory.jsonl" }
  filesystem:
    command: node
    args: [node_modules/@modelcontextprotocol/server-filesystem/dist/index.js, "{{tmp}}"]
isolation: auto
setup: npm ci
