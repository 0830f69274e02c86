name: buy-socks
description: From a search to a paid order, which leaves the cart empty.
server: shop
steps:
  - id: search
    tool: search-products
    input: { query: socks }
  - id: add
    tool: add-to-cart
    input: { id: "{{steps.search.json.products[0].id}}", quantity: 3 }
    expect:
      json_match: { quantity: 3, total: 45 }
  - id: pay
    tool: checkout
    expect:
      json_path: { "$.total": 45 }
  - id: pay-again
    tool: checkout
    expect: { error: The cart is empty }
