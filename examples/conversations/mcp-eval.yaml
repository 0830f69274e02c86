servers:
  shop:
    command: node
    args: [../shop/server.mjs]
timeout: 600000 # A local model on a CPU is slow.
# `npm run test:model` sets MODEL_URL. For a hosted model, write one line such as `model: anthropic/claude-sonnet-5-5`.
model:
  provider: openai-compatible
  name: local
  base_url: ${MODEL_URL}
