name: scored-good-checkout
description: A made-up transcript, model-labelled as good.
transcript: transcripts/good-checkout.json
metrics: { mcp_use: 0.5, task_completion: 0.5 }
