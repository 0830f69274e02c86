servers:
  shop:
    command: node
    args: [server.mjs]
isolation: auto
