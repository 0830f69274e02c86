import { expect, test } from "@jest/globals";
import { DEFAULT_SETTINGS, gateSettingsOf } from "../../src/record/settings.ts";
import { headline } from "../../src/report/headline.ts";
import { decideOutcome } from "../../src/verdict/outcome.ts";
import { settingEdits } from "../../src/verdict/stricter.ts";
import { aCase, aContract, aRun, aServer, aStep } from "../helpers/records.ts";

const tool = (name, inputSchema = { type: "object", properties: {} }) => ({ name, description: "Does.", inputSchema });
const serving = (...tools) => [aServer({ name: "s", contract: aContract({ tools }) })];

/** A run under a config file, and under flags. */
function runUnder(
  { timeout = 30_000, mask = [], probe = false, probe_skip = [], ...file } = {},
  fields = {},
  flags = {},
) {
  const gate = gateSettingsOf({ ...DEFAULT_SETTINGS, ...file });
  const configured = { gate, timeout, mask, probe, probe_skip, overridden: Object.keys(flags) };
  return aRun({ servers: serving(tool("a")), settings: { ...gate, ...flags }, configured, ...fields });
}

const decide = (base, record, more = {}) =>
  decideOutcome({
    record,
    baseline: base ? { state: "found", record: base } : { state: "none" },
    history: [],
    settings: record.settings,
    ...more,
  });
const rules = (...args) => decide(...args).verdict.reasons.map(({ rule }) => rule);

const HALF = { cases: [aCase(), aCase({ case_name: "new", status: "fail" })] };
const saying = (output, patterns = []) => ({
  cases: [aCase({ steps: [aStep({ output })], volatile: { literals: {}, patterns, at: 0 } })],
});

test.each([
  ["fail_on", {}, { fail_on: [] }, { servers: serving() }, ["breaking", "weakened"]],
  ["min_pass_rate", {}, { min_pass_rate: 0.5 }, HALF, ["weakened", "pass_rate"]],
  ["tool_list_budget", { tool_list_budget: 10 }, {}, {}, ["weakened", "budget"]],
  ["a mask", { fail_on: ["changed"] }, { mask: [".+"], fail_on: [] }, saying("other", [".+"]), ["changed"]],
  ["a mask that hides nothing yet", {}, { mask: ["x"] }, {}, ["weakened"]],
  ["probe", { probe: true }, {}, {}, ["weakened"]],
  ["probe.skip", { probe: true }, { probe: true, probe_skip: ["a"] }, {}, ["weakened"]],
  ["timeout", { timeout: 5 }, {}, { cases: [aCase({ steps: [aStep({ duration_ms: 9 })] })] }, ["weakened"]],
])("lowering %s does not pass a change, until the label is given", (_name, before, after, fields, expected) => {
  const [base, head] = [runUnder(before), runUnder(after, fields)];
  expect(rules(base, head)).toEqual(expected);
  const accepted = decide(base, head, { waivedBy: "the label" });
  expect([accepted.verdict.passed, accepted.record.settings]).toEqual([true, head.settings]);
});

test("a lint rule that the change turns off is still applied", () => {
  const servers = serving(tool("a"), tool("b", { type: "string" }));
  const { rule } = decide(runUnder(), runUnder({ lint: { "no-such": "off" } }, { servers })).comparison.new_lint.find(
    ({ level }) => level === "error",
  );
  expect(
    rules(runUnder({ fail_on: ["lint"] }), runUnder({ fail_on: [], lint: { [rule]: "off" } }, { servers })),
  ).toEqual(["lint"]);
});

test("a flag wins, on either side, and what lowers nothing is no finding", () => {
  expect(rules(runUnder(), runUnder({}, HALF, { min_pass_rate: 0.5 }))).toEqual([]);
  expect(rules(runUnder(), runUnder({}, { servers: serving() }, { fail_on: ["weakened"] }))).toEqual([]);
  expect(rules(runUnder({}, {}, { fail_on: ["changed"] }), runUnder())).toEqual([]);
  expect(rules(runUnder({ probe: true }), runUnder({ probe: true, probe_skip: ["new"], timeout: 99_000 }))).toEqual([]);
});

test("a base whose server never started fails the gate, unless that is waived", () => {
  const dead = runUnder({}, { servers: [aServer({ name: "s", contract: undefined, error: "exited" })] });
  expect([rules(dead, runUnder()), rules(dead, runUnder(), { waivedBy: "the label" })]).toEqual([["baseline"], []]);
});

test("only a flag can say that a missing baseline does not matter", () => {
  const missing = { baseline: { state: "missing", cause: "gone" } };
  expect(rules(undefined, runUnder({ fail_on: [] }), missing)).toEqual(["baseline"]);
  expect(rules(undefined, runUnder({}, {}, { fail_on: [] }), missing)).toEqual([]);
});

test("accepting a missing baseline accepts the contract as it then is", () => {
  const missing = { baseline: { state: "missing", cause: "gone" }, waivedBy: "the label" };
  const covered = decide(undefined, runUnder(), missing).verdict.waived.findings;
  expect(rules(undefined, runUnder(), { ...missing, covered })).toEqual([]);
  expect(rules(undefined, runUnder({}, { servers: serving() }), { ...missing, covered })).toEqual(["baseline"]);
});

test("in CI a run must test a server, unless it asks for simulation or its probes did", () => {
  const simulated = aCase({ mode: "simulation" });
  const asked = { ...simulated, simulation_asked: true };
  const probes = { tools: 2, reached: 1, servers: [] };
  const inCi = (fields) => rules(undefined, aRun(fields), { isCi: true });
  expect(rules(undefined, aRun({ cases: [simulated] }))).toEqual([]);
  expect(inCi({ cases: [simulated] })).toEqual(["untested"]);
  expect(inCi({ cases: [asked] })).toEqual([]);
  expect(inCi({ cases: [asked, aCase({ status: "skip" })] })).toEqual(["untested"]);
  expect(inCi({ cases: [], probes })).toEqual([]);
  expect(inCi({ cases: [aCase({ status: "skip" })], probes })).toEqual([]);
  expect(inCi({ cases: [aCase({ status: "skip" })], probes: { ...probes, reached: 0 } })).toEqual(["no_run"]);
  expect(inCi({ probes: { ...probes, unavailable: { reason: "no sandbox", fails: true } } })).toEqual(["probes"]);
});

test("the first line counts skips, and says when no tool was called", () => {
  const record = aRun({ cases: [aCase(), aCase({ status: "skip" })] });
  expect(headline(decide(undefined, { ...record, coverage: { ...record.coverage, tools: 27 } }))).toBe(
    "MCP evals passed, but it called 0 of 27 tools: 1 of 1 case passed; 1 skipped.",
  );
});

test("a server that leaves the sandbox, and so its probes, weakens the gate", () => {
  const probing = (shop) =>
    runUnder(
      { probe: true },
      {
        probes: {
          servers: [
            { server: "notes", packed: "calls" },
            { server: "shop", ...shop },
          ],
        },
      },
    );
  const [probed, leftOut] = [probing({ packed: "calls" }), probing({ left_out: 'it has "sandbox: false".' })];
  expect(settingEdits(probed, leftOut, [])).toEqual([{ weakened: true, message: "`shop` is no longer probed" }]);
  expect(settingEdits(leftOut, leftOut, [])).toEqual([]);
});
