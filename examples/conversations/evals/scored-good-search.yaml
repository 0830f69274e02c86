name: scored-good-search
description: A made-up transcript, model-labelled as good.
transcript: transcripts/good-search.json
metrics: { mcp_use: 0.5, task_completion: 0.5 }
