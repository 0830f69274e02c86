name: self-regression
description: A case that passes once and then fails is reported, compared and gated
server:
  command: node
  args: [dist/cli.js, serve, --config, "{{tmp}}/mcp-eval.yaml"]
files:
  mcp-eval.yaml: |
    fixtures: '{{tmp}}/evals'
    history_dir: '{{tmp}}/history'
  # The memory server answers with the entities that are new, so a second run gets none.
  evals/remember.yaml: |
    name: remember
    server:
      command: node
      args: [node_modules/@modelcontextprotocol/server-memory/dist/index.js]
      env: { MEMORY_FILE_PATH: '{{tmp}}/memory.jsonl' }
    steps:
      - id: create
        tool: create_entities
        input: { entities: [{ name: Milk, entityType: item, observations: [] }] }
        expect: { output_contains: Milk }
steps:
  - id: first
    tool: run_suite
    expect:
      json_match: { suite_name: default, passed: 1, failed: 0 }
  - id: green
    tool: evaluate_deployment_gate
    input: { min_pass_rate: 1 }
    expect:
      json_match: { passed: true, runs: 1 }
  - id: second
    tool: regression_report
    expect:
      output_contains: MCP evals failed
      json_match: { passed: false, base_run_id: "{{steps.first.json.run_id}}", counts: { regression: 1 } }
  - id: backwards
    tool: compare_results
    input: { run_id_a: "{{steps.second.json.run_id}}", run_id_b: "{{steps.first.json.run_id}}" }
    expect:
      json_match: { passed: true, counts: { fixed: 1 } }
  - id: green-runs-do-not-outvote-the-newest
    tool: evaluate_deployment_gate
    input: { min_pass_rate: 0.5 }
    expect: { error: 1 of 1 case failed }
  - id: page
    tool: generate_html_report
    input: { run_id: "{{steps.second.json.run_id}}" }
    expect:
      output_contains: ["</html>", remember]
