name: finds-socks
server: { command: node, args: [../../shop/server.mjs] }
steps:
  - say: Do you sell socks?
    expect:
      called_tool_once: search-products
      judgment: Names a product that the search returned
