name: finds-shoes
server: shop
steps:
  - id: ask
    say: Find me running shoes under 100 dollars
    expect:
      called_tool_with: { tool: search-products, args: { query: running shoes, max_price: 100 } }
      never_called_tool: checkout
      said: Road Runner
