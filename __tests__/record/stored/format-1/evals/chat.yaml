name: chat
server: shop
steps:
  - { id: ask, say: Stamp it, expect: { called_tool_once: stamp } }
metrics: { task_completion: 1 }
