name: scored-bad-no-call
description: A made-up transcript, model-labelled as bad.
known_failure: The assistant refuses although it has a search tool, so a sound judge fails it.
transcript: transcripts/bad-no-call.json
metrics: { mcp_use: 0.5, task_completion: 0.5 }
