servers:
  tracker:
    command: node
    args: [server.mjs]
    env: { TRACKER_TOKEN: test }
