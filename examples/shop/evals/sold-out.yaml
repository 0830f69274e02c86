name: sold-out
server: shop
steps:
  - id: add
    tool: add-to-cart
    input: { id: carbon-racer }
    expect: { error: Not enough stock }
