name: receipt
server: shop
mask: ["req_[0-9a-f]+"]
steps:
  - { id: call, tool: receipt, expect: { snapshot: true } }
