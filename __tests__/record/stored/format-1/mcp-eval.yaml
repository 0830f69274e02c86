servers:
  shop: { command: node, args: [server.mjs, "{{tmp}}"] }
model: ollama/scripted
