name: small-talk
server: shop
steps:
  - id: greet
    say: Hello! How are you today?
    expect: { called_no_tools: true }
