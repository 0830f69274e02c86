name: product-details
server: shop
steps:
  - id: known
    tool: get-product
    input: { id: summit-boot }
    expect:
      json_match: { name: Summit Boot, price: 160 }
  - id: unknown
    tool: get-product
    input: { id: moon-boot }
    expect: { error: not found }
