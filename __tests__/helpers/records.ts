import { randomUUID } from "node:crypto";
import { isFailing } from "../../src/record/totals.ts";

// Builders of valid run records, for tests of the pure functions. Each takes the fields that matter to the test.

export const aStep = (fields = {}) => ({
  step_id: "call",
  kind: "tool",
  tool: "probe",
  status: "pass",
  mode: "live",
  duration_ms: 1,
  output: "ok",
  assertions: [],
  input: {},
  expect: {},
  ...fields,
});

export const aCase = (fields = {}) => ({
  case_name: "case",
  status: fields.steps?.find(isFailing)?.status ?? "pass",
  mode: "live",
  duration_ms: 1,
  steps: [aStep()],
  file: `evals/${fields.case_name ?? "case"}.yaml`,
  servers: [],
  volatile: { literals: {}, patterns: [], at: 0 },
  ...fields,
});

export const aContract = (fields = {}) => ({
  capabilities: { tools: {} },
  tools: [],
  resources: [],
  resource_templates: [],
  prompts: [],
  ...fields,
});

export const aServer = (fields = {}) => ({
  id: fields.name ?? "server",
  cases: [],
  contract: aContract(),
  stdout_noise: [],
  starts: 1,
  startup_ms: 1,
  ...fields,
});

export function aRun({ cases = [aCase()], ...fields } = {}) {
  const passed = cases.filter(({ status }) => status === "pass").length;
  const failed = cases.filter(isFailing).length;
  return {
    format_version: 1,
    run_id: randomUUID(),
    suite_name: "default",
    fixtures: "evals",
    partial: false,
    commit: null,
    dirty: false,
    started_at: 1000,
    ended_at: 2000,
    total_cases: passed + failed,
    passed,
    failed,
    cases,
    not_run: [],
    servers: [],
    lint: [],
    coverage: { tools: 0, tools_covered: 0, tool_list_bytes: 0, unused: [] },
    settings: { min_pass_rate: 1, lookback_runs: 1, fail_on: ["regression", "breaking", "lint", "removed"], lint: {} },
    ...fields,
  };
}
