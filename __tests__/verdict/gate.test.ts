import { expect, test } from "@jest/globals";
import { DEFAULT_SETTINGS, FAIL_ON_RULES } from "../../src/record/settings.ts";
import { evaluateDeploymentGate } from "../../src/verdict/gate.ts";
import { aCase, aContract, aRun, aServer } from "../helpers/records.ts";

const runOf = (passed, failed, fields = {}) =>
  aRun({ cases: [...Array(passed).fill(aCase()), ...Array(failed).fill(aCase({ status: "fail" }))], ...fields });
const comparisonWith = (fields) => ({ cases: [], contract: [], edits: [], new_lint: [], ...fields });
const changed = (change, fields = {}) =>
  comparisonWith({ cases: [{ case_name: "a", change, base_status: "pass", steps: [], ...fields }] });

/** The rules that fail the gate. */
function gate({ settings = {}, ...input }) {
  const verdict = evaluateDeploymentGate({
    record: runOf(1, 0),
    ...input,
    settings: { ...DEFAULT_SETTINGS, ...settings },
  });
  expect(verdict.passed).toBe(verdict.reasons.length === 0);
  return verdict.reasons.map(({ rule }) => rule);
}

const HITS = {
  regression: changed("regression"),
  breaking: comparisonWith({ contract: [{ severity: "breaking", subject: "a" }] }),
  lint: comparisonWith({ new_lint: [{ level: "error", subject: "a" }] }),
  removed: changed("removed"),
  changed: changed("changed", { steps: [{ change: "changed" }] }),
  weakened: comparisonWith({ edits: [{ weakened: true }] }),
};

test.each(FAIL_ON_RULES)("%s fails the gate when it is on, and only then", (rule) => {
  const comparison = HITS[rule];
  expect(gate({ comparison, settings: { fail_on: [rule] } })).toEqual([rule]);
  expect(gate({ comparison, settings: { fail_on: FAIL_ON_RULES.filter((other) => other !== rule) } })).toEqual([]);
  expect(gate({ comparison })).toEqual(rule === "changed" ? [] : [rule]);
});

test.each([
  ["a routing change", comparisonWith({ contract: [{ severity: "routing" }, { severity: "compatible" }] })],
  ["a new lint warning", comparisonWith({ new_lint: [{ level: "warning" }] })],
  ["removing a case that failed", changed("removed", { base_status: "fail" })],
  ["a fix", changed("fixed", { steps: [{ change: "fixed" }] })],
  ["an edit that weakens nothing", comparisonWith({ edits: [{ weakened: false }] })],
])("%s never fails it", (_name, comparison) => {
  expect(gate({ comparison, settings: { fail_on: FAIL_ON_RULES } })).toEqual([]);
});

test.each([
  [10, 0, 1, []],
  [9, 1, 1, ["pass_rate"]],
  [9, 1, 0.9, []],
  [57, 43, 0.57, []],
  [999, 1, 1, ["pass_rate"]],
  [8, 2, 0.9, ["pass_rate"]],
  [0, 0, 0, ["no_run"]],
])("%i passed and %i failed against a minimum of %d", (passed, failed, min_pass_rate, rules) => {
  expect(gate({ record: runOf(passed, failed), settings: { min_pass_rate } })).toEqual(rules);
});

test("there must be a run, though a shard may be empty", () => {
  expect(gate({ record: undefined })).toEqual(["no_run"]);
  expect(gate({ record: runOf(0, 0, { shard: { index: 3, total: 3 } }) })).toEqual([]);
});

test("a shard is held to the pass rate", () => {
  expect(gate({ record: runOf(1, 1, { shard: { index: 1, total: 3 } }) })).toEqual(["pass_rate"]);
});

test.each([
  ["a removed case that a partial baseline did not run", changed("removed", { base_status: undefined }), "removed"],
  ["a changed output in a fixed case", changed("fixed", { steps: [{ change: "changed" }] }), "changed"],
])("%s fails the gate", (_name, comparison, rule) => {
  expect(gate({ comparison, settings: { fail_on: FAIL_ON_RULES } })).toEqual([rule]);
});

test("a folded line counts as all the changes that it stands for", () => {
  const comparison = comparisonWith({ contract: [{ severity: "breaking", subject: "a", folded: ["1", "2", "3"] }] });
  const { reasons } = evaluateDeploymentGate({ record: runOf(1, 0), settings: DEFAULT_SETTINGS, comparison });
  expect(reasons).toMatchObject([{ message: expect.stringMatching(/^3 breaking changes/) }]);
});

test("earlier green runs do not outvote a red newest one", () => {
  expect(
    gate({ record: runOf(0, 1), history: [runOf(99, 0)], settings: { lookback_runs: 10, min_pass_rate: 0.9 } }),
  ).toEqual(["pass_rate"]);
});

test("the pooled rate is over cases, of the newest runs of this suite alone", () => {
  const settings = (lookback_runs) => ({ lookback_runs, min_pass_rate: 0.9 });
  const strangers = [{ suite_name: "one" }, { partial: true }, { fixtures: "other" }].map((fields) =>
    runOf(0, 50, fields),
  );
  const history = [...strangers, runOf(17, 2), runOf(0, 1)];
  expect(gate({ history, settings: settings(2) })).toEqual([]);
  expect(gate({ history, settings: settings(3) })).toEqual(["lookback"]);
  expect(gate({ history, settings: settings(3), waivedBy: "the label" })).toEqual(["lookback"]);
});

test("a run that is already in the history counts once", () => {
  const record = runOf(1, 0);
  expect(gate({ record, history: [record, runOf(0, 1)], settings: { lookback_runs: 2 } })).toEqual(["lookback"]);
});

test("no baseline is judged alone, but an unreadable one fails", () => {
  expect(gate({ baseline: { state: "none" } })).toEqual([]);
  expect(gate({ baseline: { state: "unreadable", cause: "403" }, waivedBy: "the label" })).toEqual(["baseline"]);
});

test("a waiver lifts the rules about changes and still lists them, but never the pass rate or a dead server", () => {
  const record = runOf(1, 1, { servers: [aServer(), aServer({ name: "dead", error: "crashed" })] });
  const verdict = evaluateDeploymentGate({
    record,
    settings: DEFAULT_SETTINGS,
    comparison: HITS.breaking,
    waivedBy: "the label",
  });
  expect(verdict).toMatchObject({
    passed: false,
    reasons: [{ rule: "server" }, { rule: "pass_rate" }],
    waived: { by: "the label", reasons: [{ rule: "breaking" }] },
  });
});

test("the tool-list budget holds for each server, and needs no baseline", () => {
  const tools = [{ name: "a", description: "x".repeat(100) }];
  const record = runOf(1, 0, { servers: [aServer(), aServer({ name: "large", contract: aContract({ tools }) })] });
  const bytes = JSON.stringify(tools).length;
  expect(gate({ record, settings: { tool_list_budget: bytes - 1 } })).toEqual(["budget"]);
  expect(gate({ record, settings: { tool_list_budget: bytes } })).toEqual([]);
});
