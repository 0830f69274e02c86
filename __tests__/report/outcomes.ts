import { diffText } from "../../src/support/diff.ts";
import { aCase, aRun, aServer, aStep } from "../helpers/records.ts";

/** A judged run. With `base` it has a comparison, and with `reasons` it failed. */
export function anOutcome({ record = aRun(), base, comparison, reasons = [], verdict, ...fields } = {}) {
  return {
    record,
    baseline: base ? { state: "found", record: base } : { state: "none" },
    comparison: base && { cases: [], contract: [], edits: [], new_lint: [], ...comparison },
    verdict: { passed: reasons.length === 0, reasons, pass_rate: 1, min_pass_rate: 1, runs: 1, ...verdict },
    history: [],
    ...fields,
  };
}

export const aChange = (case_name, change, fields) => ({ case_name, change, steps: [], metrics: [], ...fields });

/** Earlier runs of ten cases, newest first, each given as the names of its failing cases. */
export const aHistory = (...runs) =>
  runs.map((failing_cases, index) => ({
    ...aRun({ cases: [], run_id: `earlier-${index}` }),
    total_cases: 10,
    passed: 10 - failing_cases.length,
    failed: failing_cases.length,
    failing_cases,
  }));

const failedStep = (assertion, fields) =>
  aStep({ status: "fail", line: 5, assertions: [{ type: "check", passed: false, line: 9, ...assertion }], ...fields });

const talk = (call, result, answer, fields) => ({
  model: "anthropic/claude-sonnet-4-5",
  transcript: [
    { role: "user", text: "Find me running shoes under 100 dollars" },
    { role: "tool", call, result },
    { role: "assistant", text: answer },
  ],
  live_calls: 2,
  reused_calls: 0,
  input_tokens: 1840,
  output_tokens: 96,
  answers: [],
  ...fields,
});

/** An outcome with one of everything that a report can say. */
export function aFullOutcome() {
  const searched = { name: "search-products", arguments: { query: "running shoes", max_price: 100 } };
  const guessed = { name: "get-product", arguments: { id: "shoes" }, failed: "not found" };
  const noOutputSchema = { rule: "root-type", level: "error", server: "shop", subject: "checkout" };
  const newLint = { ...noOutputSchema, message: "`checkout` has an input schema that is not an object" };
  const oldLint = { ...newLint, rule: "enum", level: "warning", subject: "size", message: "`size` has an empty enum" };
  const cases = [
    aCase({ case_name: "details", duration_ms: 940, notes: ["Its result differed on a shared process"] }),
    aCase({
      case_name: "search",
      duration_ms: 310,
      stderr: "\u001b[33mwarn\u001b[0m price index is stale\n",
      steps: [failedStep({ message: "`$.count` differs", expected: "2", received: "1" }, { output: '{"count":1}' })],
    }),
    aCase({
      case_name: "finds-shoes",
      duration_ms: 2400,
      servers: ["shop"],
      steps: [failedStep({ message: "No call to `search-products`\n1. get-product" }, { kind: "say", tool: "" })],
      models: talk(guessed, 'Product "shoes" not found', "I could not find any."),
      trials: { passed: 1, total: 3, required: 2 },
      metrics: [{ name: "mcp_use", score: 0.4, threshold: 0.7, passed: false, reason: "It guessed an id." }],
    }),
    aCase({
      case_name: "refund",
      steps: [aStep({ status: "error", line: 4, error: "The server exited with code 3" }), aStep({ status: "skip" })],
    }),
    aCase({
      case_name: "greets",
      reused: true,
      models: talk(searched, "[]", "Hello.", { live_calls: 0, reused_calls: 3, input_tokens: 0, output_tokens: 0 }),
      metrics: [{ name: "task_completion", score: 0.8, threshold: null, passed: true, reason: "Done." }],
    }),
    aCase({ case_name: "canned", mode: "simulation" }),
    aCase({ case_name: "needs-key", status: "skip", error: "No key for the model" }),
    aCase({ case_name: "emoji", status: "known_failure", known_failure: "Emoji are not indexed yet" }),
    aCase({ case_name: "mended" }),
    aCase({ case_name: "returns" }),
  ];
  const coverage = { tools: 4, tools_covered: 4, tool_list_bytes: 2000, unused: [] };
  const unused = [{ server: "shop", tools: ["checkout"], resources: [], prompts: ["recommend"] }];
  const description = { before: "Search the catalog. Use this first.", after: "Search the catalog." };
  return anOutcome({
    record: aRun({
      cases,
      ended_at: 5200,
      servers: [aServer({ name: "shop" })],
      not_run: [{ case_name: "wishlist", reason: "draft" }],
      lint: [newLint, oldLint],
      coverage: { tools: 4, tools_covered: 3, tool_list_bytes: 2540, unused },
    }),
    base: aRun({
      commit: "3f9c2ab07d1e4c5b6a798081726354aabbccddee",
      coverage,
      cases: [aCase({ case_name: "finds-shoes", models: talk(searched, "[]", "Road Runner.") })],
    }),
    comparison: {
      cases: [
        aChange("search", "regression", {
          steps: [{ step_id: "call", change: "regression", diff: diffText('"count": 2', '"count": 1') }],
        }),
        aChange("finds-shoes", "regression", { metrics: [{ name: "mcp_use", base: 0.9, head: 0.4 }] }),
        aChange("details", "changed", {
          steps: [
            {
              step_id: "call",
              change: "changed",
              diff: "-stock: 7\n+stock: 6",
              latency: { base_ms: 20, head_ms: 900 },
            },
          ],
        }),
        aChange("refund", "unchanged", { base_status: "error" }),
        aChange("greets", "unchanged", { metrics: [{ name: "task_completion", base: 0.9, head: 0.8 }] }),
        aChange("canned", "new"),
        aChange("mended", "fixed"),
        aChange("returns", "unchanged", { renamed_from: "policy" }),
        aChange("coupons", "removed", { base_status: "pass" }),
      ],
      contract: [
        { severity: "compatible", server: "shop", subject: "wish", message: "`wish` is a new tool" },
        { severity: "breaking", server: "shop", subject: "checkout", message: "`checkout` now requires `address`" },
        {
          severity: "routing",
          server: "shop",
          subject: "search-products",
          message: "`search-products` has a new description",
          ...description,
        },
      ],
      edits: [
        { case_name: "coupons", weakened: true, message: "was removed" },
        { case_name: "details", weakened: true, message: "`json_match` was removed" },
      ],
      new_lint: [newLint],
    },
    reasons: [
      { rule: "regression", message: "2 regressions" },
      { rule: "breaking", message: "1 breaking change" },
    ],
    history: aHistory([], ["refund"], [], ["refund", "mended"], [], []),
  });
}

/** Every case regressed, and a tool is gone as well. */
export function aMassFailure(size) {
  const names = Array.from({ length: size }, (_, index) => `case-${index}`);
  const step = (name) => failedStep({ message: `${name} is wrong`, expected: "a\nb", received: "a\nc" });
  const regressed = [{ step_id: "call", change: "regression", diff: " a\n-b\n+c" }];
  return anOutcome({
    record: aRun({ cases: names.map((case_name) => aCase({ case_name, steps: [step(case_name)] })) }),
    base: aRun({ commit: "abcdef0123", cases: names.map((case_name) => aCase({ case_name })) }),
    comparison: {
      cases: names.map((name) => aChange(name, "regression", { steps: regressed })),
      contract: [
        { severity: "breaking", server: "server", subject: "gone", message: "`gone` was removed" },
        { severity: "compatible", server: "server", subject: "extra", message: "`extra` is new" },
      ],
    },
    reasons: [{ rule: "regression", message: `${size} regressions` }],
  });
}

const NOT_FREE_TEXT = new Set([
  "status",
  "mode",
  "kind",
  "role",
  "change",
  "severity",
  "level",
  "state",
  "base_status",
]);

/** The outcome with the text put around every string that a fork's record could choose. */
export function taint(outcome, text) {
  const isFree = (key, value) => typeof value === "string" && !NOT_FREE_TEXT.has(key);
  return JSON.parse(JSON.stringify(outcome), (key, value) => (isFree(key, value) ? text + value + text : value));
}
