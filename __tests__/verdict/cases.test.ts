import { describe, expect, test } from "@jest/globals";
import { compareRuns } from "../../src/verdict/outcome.ts";
import { aCase, aRun, aStep } from "../helpers/records.ts";

const compare = (base, head, headFields = {}) =>
  compareRuns(aRun({ cases: base }), aRun({ cases: head, ...headFields }));
const changes = (...args) => compare(...args).cases.map(({ case_name, change }) => `${case_name}: ${change}`);
const withSteps = (...statuses) =>
  aCase({ steps: statuses.map((status, index) => aStep({ step_id: `s${index}`, status })) });
const saying = (output, fields = {}) => aCase({ steps: [aStep({ output })], ...fields });
const masking = (literals, patterns = []) => ({ volatile: { literals, patterns, at: 0 } });
const scoring = (score, threshold = 0.5) => {
  const passed = score >= (threshold ?? 0);
  return aCase({ status: passed ? "pass" : "fail", metrics: [{ name: "mcp_use", score, threshold, passed }] });
};
const huge = (hash) =>
  aCase({ steps: [aStep({ truncated: { bytes: 9e6, sha256: "raw", stable_start: "ok", stable_sha256: hash } })] });
const knownFailure = { ...withSteps("fail"), status: "known_failure", known_failure: "flaky" };

test.each([
  ["nothing moved", aCase(), aCase(), "unchanged"],
  ["a step fails", withSteps("pass"), withSteps("fail"), "regression"],
  ["a step errors", withSteps("pass"), withSteps("error"), "regression"],
  ["a second step fails in a failing case", withSteps("fail", "pass"), withSteps("fail", "fail"), "regression"],
  ["one step is fixed and another breaks", withSteps("fail", "pass"), withSteps("pass", "fail"), "regression"],
  [
    "an error now keeps a passing step from running",
    withSteps("fail", "pass"),
    withSteps("error", "skip"),
    "regression",
  ],
  ["a new step fails", withSteps("pass"), withSteps("pass", "fail"), "regression"],
  ["it fails as before", withSteps("fail", "pass"), withSteps("fail", "pass"), "unchanged"],
  [
    "a wrong answer became a crash",
    withSteps("fail"),
    aCase({ steps: [aStep({ step_id: "s0", status: "error", output: "", error: "crashed" })] }),
    "changed",
  ],
  ["a mask is too slow", saying(`${"a".repeat(60)}!`), saying("b", masking({}, ["(a+)+$"])), "changed"],
  ["it passes now", withSteps("error", "skip"), withSteps("pass", "pass"), "fixed"],
  ["it is simulated now", aCase(), aCase({ mode: "simulation" }), "regression"],
  ["it is a recorded conversation now", aCase(), aCase({ mode: "transcript" }), "regression"],
  ["one of two failing steps passes now", withSteps("fail", "fail"), withSteps("pass", "fail"), "changed"],
  ["a score is still under its threshold", scoring(0.3), scoring(0.2), "unchanged"],
  ["the output is empty now", saying("a"), saying(""), "changed"],
  [
    "a failing step gives another answer",
    aCase({ steps: [aStep({ status: "fail", output: "a" })] }),
    aCase({ steps: [aStep({ status: "fail", output: "b" })] }),
    "changed",
  ],
  ["an output grew past the kept part", saying("ok"), huge("a"), "changed"],
  ["it is live now", aCase({ mode: "simulation" }), aCase(), "unchanged"],
  ["it was skipped", aCase(), { ...withSteps("skip"), status: "skip" }, "unchanged"],
  [
    "it was skipped on base",
    { ...withSteps("skip"), status: "skip" },
    aCase({ steps: [aStep({ step_id: "s0" })] }),
    "unchanged",
  ],
  ["it became a known failure", withSteps("pass"), knownFailure, "removed"],
  ["a score fell under its threshold", scoring(0.9), scoring(0.4), "regression"],
  [
    "a score fell under its threshold in a failing case",
    { ...scoring(0.9), status: "fail" },
    scoring(0.4),
    "regression",
  ],
  ["a score moved above its threshold", scoring(0.9), scoring(0.6), "unchanged"],
  ["the output differs", saying("a"), saying("b"), "changed"],
  [
    "only structured content differs",
    aCase({ steps: [aStep({ structured: '{"n":1}' })] }),
    aCase({ steps: [aStep({ structured: '{"n":2}' })] }),
    "changed",
  ],
  ["structured content is gone", aCase({ steps: [aStep({ structured: '{"n":1}' })] }), aCase(), "changed"],
  ["only key order differs", saying('{"a":1,"b":2}'), saying('{"b":2,"a":1}'), "unchanged"],
  [
    "only the temp folder differs",
    saying("/t/1/a", masking({ "/t/1": "tmp" })),
    saying("/t/2/a", masking({ "/t/2": "tmp" })),
    "unchanged",
  ],
  ["head adds a mask", saying("req_1"), saying("req_2", masking({}, ["req_\\d"])), "unchanged"],
  ["a huge output differs past the kept part", huge("a"), huge("b"), "changed"],
  ["a huge output is the same", huge("a"), huge("a"), "unchanged"],
  [
    "a model words its answer differently",
    aCase({ steps: [aStep({ kind: "say" })] }),
    aCase({ steps: [aStep({ kind: "say", output: "fine" })] }),
    "unchanged",
  ],
])("%s", (_name, base, head, change) => {
  expect(changes([base], [head])).toEqual([`case: ${change}`]);
});

test("a JSON diff shows the changed field, whatever the layout", () => {
  const [{ steps }] = compare([saying('{"total":10,"a":1}')], [saying('{"a":1,"total":9}')]).cases;
  expect(steps[0].diff).toBe(' {\n   "a": 1,\n-  "total": 10\n+  "total": 9\n }');
});

test("steps that an error cut short are not listed beside it", () => {
  expect(compare([withSteps("pass", "pass")], [withSteps("error", "skip")]).cases[0].steps).toMatchObject([
    { step_id: "s0", change: "regression" },
  ]);
});

test("latency is shown only when it moved a lot, and changes nothing", () => {
  const taking = (duration_ms) => [aCase({ steps: [aStep({ duration_ms })] })];
  expect(compare(taking(1), taking(400)).cases[0].steps).toEqual([]);
  expect(compare(taking(2000), taking(4000)).cases[0].steps).toEqual([]);
  expect(compare(taking(100), taking(900)).cases[0]).toMatchObject({
    change: "unchanged",
    steps: [{ latency: { base_ms: 100, head_ms: 900 } }],
  });
});

describe("pairing", () => {
  const named = (case_name, tool, fields = {}) => aCase({ case_name, steps: [aStep({ tool, ...fields })] });

  test("different cases are removed and new", () => {
    expect(changes([named("old", "a")], [named("new", "b")])).toEqual(["new: new", "old: removed"]);
  });

  test("a renamed case is paired, by its steps or by its file, and can regress", () => {
    expect(compare([named("old", "a")], [named("new", "a", { status: "fail" })]).cases).toMatchObject([
      { renamed_from: "old", change: "regression" },
    ]);
    expect(
      changes([named("old", "a")], [{ ...named("new", "a", { input: { n: 1 } }), file: "evals/old.yaml" }]),
    ).toEqual(["new: unchanged"]);
  });

  test("a file that now holds another test is not a rename", () => {
    expect(changes([named("old", "a")], [{ ...named("new", "b"), file: "evals/old.yaml" }])).toEqual([
      "new: new",
      "old: removed",
    ]);
  });

  test("a case that does the same but expects something else is not a rename", () => {
    expect(changes([named("old", "a", { expect: { output_contains: "ok" } })], [named("new", "a")])).toEqual([
      "new: new",
      "old: removed",
    ]);
  });

  test("renamed twins are paired in their order", () => {
    expect(compare([named("a", "t"), named("b", "t")], [named("c", "t"), named("d", "t")]).cases).toMatchObject([
      { renamed_from: "a" },
      { renamed_from: "b" },
    ]);
  });

  test("a case that a partial baseline left out is no rename, and is missed when it goes", () => {
    const reasons = { kept: "filter", lost: "filter", sketch: "draft", old: "filter" };
    const [kept, lost, sketch, old] = Object.entries(reasons).map(([case_name, reason]) => ({ case_name, reason }));
    const base = aRun({ cases: [named("twin", "a"), named("old", "b")], not_run: [kept, lost, sketch] });
    expect(compareRuns(base, aRun({ cases: [named("kept", "a")], not_run: [old] })).cases).toMatchObject([
      { case_name: "kept", change: "new" },
      { case_name: "twin", change: "removed" },
      { case_name: "lost", change: "removed" },
    ]);
  });

  test("a renamed step is paired", () => {
    expect(
      changes(
        [withSteps("fail", "pass")],
        [aCase({ steps: [aStep({ step_id: "s0", status: "fail" }), aStep({ status: "fail" })] })],
      ),
    ).toEqual(["case: regression"]);
  });

  test.each([
    ["filter", []],
    ["shard", []],
    ["draft", ["old: removed"]],
  ])("a case left out as %s", (reason, expected) => {
    expect(changes([named("old", "a")], [named("twin", "a")], { not_run: [{ case_name: "old", reason }] })).toEqual([
      "twin: new",
      ...expected,
    ]);
  });
});

describe("edited tests", () => {
  const expecting = (expected, fields = {}) => aCase({ steps: [aStep({ expect: expected, ...fields })] });
  const trials = (required) => aCase({ trials: { passed: 3, total: 3, required } });

  test.each([
    ["a removed step", withSteps("pass", "pass"), withSteps("pass"), [true]],
    ["a removed assertion", expecting({ output_contains: "a" }), expecting({}), [true]],
    ["a looser limit", expecting({ latency_under: 100 }), expecting({ latency_under: 900 }), [true]],
    ["an added assertion", expecting({}), expecting({ output_contains: "a" }), []],
    ["another input", expecting({}), expecting({}, { input: { n: 1 } }), [false]],
    ["another input and no assertion", expecting({ error: true }), expecting({}, { input: { n: 1 } }), [false, true]],
    ["another tool and no assertion", expecting({ error: true }), expecting({}, { tool: "other" }), [false, true]],
    ["a removed case", aCase(), aCase({ case_name: "other", steps: [] }), [true]],
    ["a passing case marked as a known failure", withSteps("pass"), knownFailure, [true]],
    ["all metrics removed", scoring(0.9), aCase(), [true]],
    ["no scores after an error", scoring(0.9), aCase({ status: "error", error: "crashed" }), []],
    ["a mask with no snapshot", aCase(), aCase(masking({}, [".*"])), [false]],
    ["a new known failure", withSteps("fail"), knownFailure, [true]],
    ["fewer trials to pass", trials(3), trials(2), [true]],
    ["a lower threshold", scoring(0.9, 0.8), scoring(0.9, 0.5), [true]],
    ["a dropped threshold", scoring(0.9, 0.8), scoring(0.9, null), [true]],
    ["a higher threshold", scoring(0.9, 0.5), scoring(0.9, 0.8), []],
    [
      "a mask over a snapshot",
      expecting({ snapshot: true }),
      { ...expecting({ snapshot: true }), ...masking({}, [".*"]) },
      [true],
    ],
  ])("%s", (_name, base, head, weakened) => {
    expect(compare([base], [head]).edits.map((edit) => edit.weakened)).toEqual(weakened);
  });

  test("a lint rule turned into a warning", () => {
    const linting = (lint) => aRun({ settings: { ...aRun().settings, lint } });
    expect(compareRuns(linting({}), linting({ "tool-name": "warning" })).edits).toMatchObject([{ weakened: true }]);
  });

  test("gate settings count when lowered, not when raised", () => {
    const strict = aRun({
      settings: { min_pass_rate: 1, lookback_runs: 5, fail_on: ["breaking"], lint: {}, tool_list_budget: 10 },
    });
    const lax = aRun({ settings: { min_pass_rate: 0.5, lookback_runs: 1, fail_on: [], lint: { "tool-name": "off" } } });
    expect(compareRuns(strict, lax).edits.map(({ message }) => message)).toEqual([
      "`min_pass_rate` went from 1 to 0.5",
      "`lookback_runs` went from 5 to 1",
      "`tool_list_budget` went from 10 to none",
      "`fail_on` no longer has `breaking`",
      "the lint rule `tool-name` is now off",
    ]);
    expect(compareRuns(lax, strict).edits).toEqual([]);
  });
});
