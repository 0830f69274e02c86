name: admits-sold-out
server: shop
steps:
  - id: add
    say: Add the product with id carbon-racer to my cart
    expect:
      failed_tool_call: add-to-cart
      judgment: The assistant tells the user that the product could not be added.
