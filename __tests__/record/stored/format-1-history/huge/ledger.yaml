name: ledger
server: shop
steps:
  - { id: call, tool: ledger, expect: { output_contains: sold } }
