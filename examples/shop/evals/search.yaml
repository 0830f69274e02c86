name: search-within-budget
description: A product that costs exactly the budget is still found.
server: shop
steps:
  - id: search
    tool: search-products
    input: { query: running shoes, max_price: 100 }
    expect:
      output_contains: [Road Runner, Trail Blazer]
      output_not_contains: Carbon Racer
