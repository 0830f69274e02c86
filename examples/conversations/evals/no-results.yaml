name: invents-nothing
server: shop
stubs:
  search-products:
    - output: { products: [] }
steps:
  - id: ask
    say: Search the catalog for rain jackets
    expect:
      called_tool_once: search-products
      not: { said: Storm Shell }
