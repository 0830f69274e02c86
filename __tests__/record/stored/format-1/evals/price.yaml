name: price
server: shop
steps:
  - { id: call, tool: price, expect: { json_match: { cents: 100 } } }
