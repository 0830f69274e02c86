name: buys-socks
server: shop
steps:
  - id: add
    say: Add two of the product with id merino-crew to my cart
    expect:
      called_tool_once: { tool: add-to-cart, args: { id: merino-crew, quantity: 2 } }
      never_called_tool: checkout
  - id: buy
    say: Check out now, please
    expect:
      called_tools_in_order: [add-to-cart, checkout]
metrics: { task_completion: 0.5 }
