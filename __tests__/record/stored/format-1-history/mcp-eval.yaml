servers:
  shop: { command: node, args: [server.mjs, "{{tmp}}"] }
history_dir: history
