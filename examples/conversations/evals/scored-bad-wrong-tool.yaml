name: scored-bad-wrong-tool
description: A made-up transcript, model-labelled as bad.
known_failure: The assistant pays instead of searching, so a sound judge fails it.
transcript: transcripts/bad-wrong-tool.json
metrics: { mcp_use: 0.5, task_completion: 0.5 }
