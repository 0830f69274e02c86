name: self-broken-fixture
description: A misspelt assertion stops a run, and the other fixtures can still be browsed
server:
  command: node
  args: [dist/cli.js, serve, --config, "{{tmp}}/mcp-eval.yaml"]
files:
  mcp-eval.yaml: |
    fixtures: '{{tmp}}/evals'
    history_dir: '{{tmp}}/history'
  evals/good.yaml: |
    name: good
    server: simulated
    steps: [{ id: a, tool: echo }]
  evals/typo.yaml: |
    name: typo
    steps: [{ id: a, tool: echo, expect: { output_contians: x } }]
steps:
  - id: run
    tool: run_suite
    expect: { error: "typo.yaml:2" }
  - id: discover
    tool: discover_fixtures
    expect:
      output_contains: Did you mean "output_contains"
      json_path: { "$.total": 1, "$.fixtures[0].name": good }
  - id: read
    resource: eval://good
    expect: { output_contains: "name: good" }
