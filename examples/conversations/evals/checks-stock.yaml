name: checks-stock
server: shop
steps:
  - id: ask
    say: How many of the product with id summit-boot are in stock?
    expect:
      called_tool_once: { tool: get-product, args: { id: summit-boot } }
      judgment: The assistant tells the user that 7 are in stock.
