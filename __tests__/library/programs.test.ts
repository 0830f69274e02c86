import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@jest/globals";
import { McpServer } from "@modelcontextprotocol/server";
import { createProject, faulty } from "../helpers/project.ts";
import { aCase, aRun, aStep } from "../helpers/records.ts";

const library = createRequire(import.meta.url)("../../dist/index.js");
const { compareRuns, evaluateDeploymentGate, parseRecord, renderReport, runSuite, start, UsageError } = library;

const fixture = (mode) => ({
  "evals/probe.yaml": { name: "probe", server: faulty(mode), steps: [{ id: "call", tool: "probe" }] },
});

test("a program runs a suite, compares, gates and reports as the command does", async () => {
  const project = createProject(fixture("ok"));
  const events = [];
  const base = await runSuite({ cwd: project.dir, onEvent: ({ type }) => events.push(type) });
  expect(base.verdict.passed).toBe(true);
  expect(events).toEqual(["run-started", "case-finished"]);

  project.write(fixture("is-error"));
  const head = await runSuite({ cwd: project.dir, baseline: base.record, settings: { min_pass_rate: 0 } });
  expect(head.verdict.reasons).toEqual([{ rule: "regression", message: "1 regression (probe)" }]);

  const stored = parseRecord(await renderReport("json", head));
  const compared = compareRuns(base.record, stored);
  const command = await project.cli([
    "compare",
    base.record.run_id,
    stored.run_id,
    "--format=json",
    "--min-pass-rate=0",
  ]);
  expect(JSON.parse(command.stdout)).toMatchObject({ passed: false, reasons: compared.verdict.reasons });
  expect(await renderReport("markdown", compared)).toContain("could not look up the book");
});

const green = aRun();
const red = aRun({ cases: [aCase({ steps: [aStep({ status: "fail" })] })] });

test.each([
  [{ record: green }, []],
  [{ record: red, settings: { min_pass_rate: undefined } }, ["pass_rate"]],
  [{ record: red, baseline: green, settings: { min_pass_rate: 0 } }, ["regression"]],
  [{ record: red, baseline: green, settings: { min_pass_rate: 0, fail_on: [] } }, []],
  [{ record: green, history: [red], settings: { lookback_runs: 2 } }, ["lookback"]],
])("the gate's case %# gives its reasons", (options, rules) => {
  expect(evaluateDeploymentGate(options).reasons.map(({ rule }) => rule)).toEqual(rules);
});

const model = "ollama/never-asked";
const app = () => new McpServer({ name: "empty", version: "1" });
const authInfo = { token: "t", clientId: "c", scopes: [] };

test.each([
  [() => start(), "start() must be given as an object"],
  [() => start({ app }), '"model" is missing'],
  [() => start({ model }), "either `app` or `server`"],
  [() => start({ model, app, server: "shop" }), "either `app` or `server`"],
  [() => start({ model, app, maxStep: 2 }), 'Did you mean "maxSteps"?'],
  [() => start({ model, app, temperature: "0" }), '"temperature" must be a number'],
  [() => start({ model, app, authInfo: { token: "t", clientId: "c" } }), '"scopes" is missing'],
  [() => start({ model, app, stubs: { search: { hits: [] } } }), '"search" must be a function'],
  [() => start({ model, app, stubs: { search: () => 1 } }), "which the server does not have"],
  [() => start({ model, app: {} }), "`app` must be an MCP SDK server"],
  [() => start({ model: {}, app }), "must be an AI SDK language model"],
  [() => start({ model: "gpt", app }), "write provider/name"],
  [() => start({ model, server: faulty(), authInfo }), "reaches only an `app`"],
  [() => start({ model, server: [] }), "must not be an empty list"],
  [() => start({ model, server: "nowhere" }), 'No server is named "nowhere"'],
  [() => start({ model, server: { comand: "node" } }), 'Did you mean "command"?'],
  [() => start({ model, server: [faulty(), faulty("exit-at-start")] }), "DATABASE_URL is not set"],
  [() => evaluateDeploymentGate({ record: red, settings: { min_pass_rate: Number.NaN } }), '"min_pass_rate" must be'],
  [() => evaluateDeploymentGate({ record: { record: red } }), '"record" must be a run record'],
  [() => compareRuns(undefined, green), "takes two run records"],
  [() => runSuite({ settings: { minPassRate: 1 } }), 'Did you mean "min_pass_rate"?'],
  [() => runSuite({ cwd: createProject().dir }), "evals"],
  [() => renderReport("pdf", compareRuns(green, green)), "must be one of console"],
])("%s is a usage error", async (misuse, message) => {
  const error = await (async () => misuse())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(message);
});

test("one server object serves one chat at a time, and a closed chat sends nothing", async () => {
  const server = app();
  const first = await start({ model, app: server });
  await expect(start({ model, app: server })).rejects.toThrow("serving another chat");
  await first.close();
  await expect(first.send("hello")).rejects.toThrow("The chat was closed");
  await (await start({ model, app: server })).close();
});

test("the command loads none of the library", async () => {
  const project = createProject({
    ...fixture("ok"),
    "loaded.cjs": 'process.on("exit", () => console.log(JSON.stringify(Object.keys(require.cache))));',
  });
  const { stdout } = await project.cli(["run"], {
    NODE_OPTIONS: "--require ./loaded.cjs",
    NODE_DISABLE_COMPILE_CACHE: "1",
  });
  const loaded = JSON.parse(stdout.trim().split("\n").at(-1)).map((file) => readFileSync(file, "utf8"));
  expect(loaded.some((code) => code.includes("tools/call"))).toBe(true);
  expect(loaded.some((code) => /mcp-eval-action\.(?:test-run|evidence)|MCPUseMetric/.test(code))).toBe(false);
});
