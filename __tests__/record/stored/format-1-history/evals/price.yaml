name: price
server: shop
steps:
  - { id: call, tool: price, expect: { output_contains: "100" } }
