name: everything-sampling-and-roots
server: everything
roots: ["{{tmp}}"]
steps:
  - id: sample
    tool: trigger-sampling-request
    input: { prompt: Sum it up, maxTokens: 20 }
    sample: A short summary
    expect: { sampled: { maxTokens: 20 }, output_contains: A short summary }
  - id: as-task
    tool: trigger-sampling-request-async
    input: { prompt: Sum it up }
    sample: A later summary
    expect: { output_contains: [COMPLETED, A later summary] }
  - id: roots
    tool: get-roots-list
    expect: { output_contains: [1 total, "file://"] }
