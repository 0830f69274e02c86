name: MCP Eval Gate
description: Run YAML fixtures against your MCP server, compare with the base branch, and say what changed.
branding:
  icon: check-circle
  color: green

# An input that mcp-eval.yaml can also set has no default here, since a default would override the file.
inputs:
  fixtures:
    description: The fixtures folder, from the working directory. Defaults to mcp-eval.yaml's, else evals.
  config:
    description: The config file, from the working directory. Defaults to mcp-eval.yaml.
  working-directory:
    description: Where servers start and relative paths begin.
    default: .
  github-token:
    description: Reads stored runs (actions read, contents read) and writes the comment (pull-requests write).
    default: ${{ github.token }}
  min-pass-rate:
    description: The lowest pass rate that passes, from 0 to 1. Defaults to mcp-eval.yaml's, else 1.
  lookback-runs:
    description: How many runs, this one included, are pooled for the pass rate. Defaults to mcp-eval.yaml's, else 1.
  fail-on:
    description: >-
      The rules that fail the gate, of regression, breaking, lint, removed, changed and weakened. Defaults to
      mcp-eval.yaml's, else all but changed.
  history:
    description: Where the base branch keeps its runs, which is artifact, cache or none.
    default: artifact
  setup:
    description: The shell command that builds a checkout of the base commit, used when that commit has no usable stored run. "true" if it needs no build.
  comment:
    description: When to comment on a pull request, which is always, on-change or never.
    default: always
  key:
    description: Tells apart matrix legs and packages, each with its own comment and history. Defaults to the working directory.
  shard:
    description: Run one part of the suite, such as 1/3, and leave the verdict to a later job in merge mode.
  shard-result:
    description: In merge mode, the result of the shard jobs, from the needs context. Anything but success fails the gate.
  tag:
    description: Run only the cases that have one of these tags.
  skip-tag:
    description: Leave out the cases that have one of these tags.
  timeout:
    description: Milliseconds for a step. Defaults to mcp-eval.yaml's, else 30000.
  concurrency:
    description: How many cases run at once, a number or auto. Defaults to mcp-eval.yaml's.
  isolation:
    description: How cases share server processes, which is fresh, auto or shared. Defaults to mcp-eval.yaml's, else fresh.
  sandbox:
    description: Which cases run in the sandbox, which is auto, true or false. Defaults to mcp-eval.yaml's, else auto.
  probe:
    description: true also calls every tool with generated input, in the sandbox. Defaults to mcp-eval.yaml's, else false.
  model-calls:
    description: When to ask a model, which is changed, live or none. Defaults to mcp-eval.yaml's, else changed.
  mode:
    description: run runs the suite, merge joins and judges shards, and comment posts a fork's results under workflow_run.
    default: run

outputs:
  passed:
    description: true or false. Empty for a shard and in comment mode, which give no verdict.
  pass-rate:
    description: This run's pass rate, from 0 to 1. Empty when no case was judged.
  total:
    description: How many cases were judged.
  failed:
    description: How many cases failed or errored.
  regressions:
    description: How many cases regressed against the baseline.
  breaking:
    description: How many contract changes are breaking.
  run-id:
    description: The id of the run record.
  json-report:
    description: The path of the run record.
  html-report:
    description: The path of the HTML report.
  junit-report:
    description: The path of the JUnit XML report.

runs:
  using: node24
  main: dist/action.js
