name: self-authoring
description: From no fixtures folder to a case that runs, without leaving the client
server:
  command: node
  args: [dist/cli.js, serve, --config, "{{tmp}}/mcp-eval.yaml"]
files:
  mcp-eval.yaml: |
    fixtures: '{{tmp}}/evals'
    history_dir: '{{tmp}}/history'
    servers:
      probe: { command: node, args: [__tests__/helpers/faulty-server.mjs] }
steps:
  - id: nothing-yet
    tool: run_suite
    expect:
      output_contains: Nothing was tested
      json_match: { total_cases: 0, gate: { passed: false } }
  - id: ask
    prompt: write-test-case
    input: { fixture_description: echo returns its input, tool_names: "echo,probe" }
    expect:
      output_contains: [echo returns its input, "echo, probe", "servers are: probe"]
  - id: create
    tool: create_test_case
    input:
      name: echo works
      description: What goes in comes out
      server: probe
      steps: [{ id: echo, tool: echo, input: { word: milk }, expect: { output_contains: milk } }]
    expect:
      output_contains: echo_works.yaml
      json_match: { name: echo works, step_count: 1 }
  - id: no-overwrite
    tool: create_test_case
    input: { name: echo works, server: probe, steps: [{ id: other, tool: probe }] }
    expect: { error: already used }
  - id: no-command
    tool: create_test_case
    input: { name: inline, server: { command: node }, steps: [{ id: probe, tool: probe }] }
    expect: { error: cannot choose a command }
  - id: scaffold
    tool: scaffold_fixture
    input: { name: later, tool_names: [probe] }
    expect:
      json_path: { "$.steps[0].id": step_1_probe }
  - id: read
    resource: eval://echo%20works
    expect:
      output_contains: ["description: What goes in comes out", "output_contains: milk"]
  - id: list
    tool: list_cases
    expect:
      json_path: { "$.total": 2, "$.cases[0].mode": live, "$.cases[1].draft": true }
  - id: run
    tool: run_case
    input: { name: echo_works }
    expect:
      json_match: { total_cases: 1, passed: 1, gate: { passed: true } }
  - id: one-case-is-not-the-suite
    tool: evaluate_deployment_gate
    input: { min_pass_rate: 0 }
    expect: { error: no run }
