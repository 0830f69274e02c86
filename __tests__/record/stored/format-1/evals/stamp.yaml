name: stamp
server: shop
steps:
  - { id: call, tool: stamp, expect: { snapshot: true } }
