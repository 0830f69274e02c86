import { readdirSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { createProject } from "../helpers/project.ts";
import { scripted, statuses } from "../helpers/servers.ts";

const TOOLS = `
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
let polls = 0;
let meet;
const dir = process.env.DIR;
export default {
  echo: { run: (args) => JSON.stringify(args) },
  user: { run: () => ({ content: [{ type: "text", text: "Ann" }], structuredContent: { password_hash: "x", tags: [] } }) },
  job: { run: () => (++polls < 3 ? "running" : "done") },
  // Answers only once a second call is in flight.
  meet: { run: () => (meet ? (meet("first"), "second") : new Promise((resolve) => (meet = resolve))) },
  hex: { run: ({ name }) => readFileSync(dir + "/" + name).toString("hex") },
  move: { run: () => (writeFileSync(dir + "/log.txt", "moved old.txt"), rmSync(dir + "/old.txt"), "ok") },
  hang: { run: () => new Promise(() => {}) },
  crash: { run: () => process.exit(3) },
  mark: { run: ({ name }) => (appendFileSync("marks", name + " "), "ok") },
};`;

const projectWith = (cases, more = {}) =>
  createProject({
    "tools.mjs": TOOLS,
    "mcp-eval.yaml": { server: "app", servers: { app: scripted({ env: { DIR: "{{tmp}}" } }) } },
    ...Object.fromEntries(Object.entries(cases).map(([name, fixture]) => [`evals/${name}.yaml`, { name, ...fixture }])),
    ...more,
  });
const mark = (name) => ({ tool: "mark", input: { name } });
const echo = (input, expected = undefined) => ({ tool: "echo", input, expect: expected });
const messagesOf = (record, name) =>
  record.cases
    .find(({ case_name }) => case_name === name)
    .steps.flatMap(({ assertions }) => assertions.filter(({ passed }) => !passed).map(({ message }) => message));

test("waiting, overlapping calls, copied files, and assertions on files and on what is absent", async () => {
  const { record } = await projectWith(
    {
      passes: {
        files: { "old.txt": "a", "a.bin": { from: "evals/_data/seed/in/a.bin" }, seed: { from: "evals/_data/seed" } },
        steps: [
          { id: "said", ...echo({ n: "note 17" }, { output_matches: "(note) (?<id>\\d+)" }) },
          echo({ a: "{{steps.said.match.id}}", b: "{{steps.said.match.1}}" }, { json_match: { a: "17", b: "note" } }),
          { tool: "job", until: { every: 1 }, expect: { output_equals: "done" } },
          { together: [{ tool: "meet", expect: { output_equals: "first" } }, { tool: "meet" }] },
          ...["a.bin", "seed/in/a.bin"].map((name) => ({
            tool: "hex",
            input: { name },
            expect: { output_equals: "ff00fe" },
          })),
          {
            tool: "move",
            expect: { files: { "log.txt": { contains: "moved" }, "old.txt": "absent", seed: "present" } },
          },
          { tool: "user", expect: { json_absent: ["$.password"], json_path: { "$.tags[?@ == 'a']": [] } } },
        ],
      },
      fails: {
        files: { "old.txt": "a" },
        steps: [
          { ...echo({}, { output_equals: "never" }), until: { timeout: 30, every: 5 } },
          echo({}, { files: { "old.txt": "absent", "log.txt": "present" } }),
          { tool: "move", expect: { files: { "log.txt": { contains: "copied" } } } },
          {
            tool: "user",
            expect: {
              json_absent: "$..password_hash",
              output_not_contains: "password_hash",
              json_path: { "$.labels[*]": [] },
            },
          },
        ],
      },
    },
    { "evals/_data/seed/in/a.bin": Buffer.from([255, 0, 254]) },
  ).run();
  expect(statuses(record)).toEqual({ passes: "pass", fails: "fail" });
  expect(messagesOf(record, "fails")).toEqual([
    "Output differs from the expected text",
    "old.txt exists, which it must not; log.txt does not exist",
    'log.txt does not contain "copied"',
    "The JSON has $..password_hash, which it must not",
    'structuredContent contains "password_hash", which it must not',
    "$.labels[*] selects nothing",
  ]);
  expect(record.cases[0].notes).toEqual([expect.stringContaining("gave up after")]);
});

test("after runs whatever happened, and a failed before keeps the steps from running", async () => {
  const project = projectWith({
    a: { steps: [{ tool: "hang", timeout: 100 }, mark("never")], after: [mark("after-timeout")] },
    b: { steps: [{ tool: "crash" }], after: [{ tool: "crash" }, mark("after-crash")] },
    c: { before: [echo({}, { output_equals: "no" })], steps: [mark("never")], after: [mark("after-before")] },
    d: { steps: [echo({})], after: [echo({}, { output_equals: "no" })] },
  });
  const { record } = await project.run();
  expect(statuses(record)).toEqual({ a: "error", b: "error", c: "fail", d: "fail" });
  expect(project.read("marks")).toBe("after-timeout after-crash after-before ");
  expect(record.cases[0].steps.map(({ status, error_kind }) => [status, error_kind])).toEqual([
    ["error", "timeout"],
    ["skip", undefined],
    ["pass", undefined],
  ]);
});

test("an unset variable is one case's error, or its skip; skipping everything is not green", async () => {
  const project = projectWith({
    fine: { tags: ["quick"], steps: [echo({})] },
    skipped: { needs_env: ["TOKEN"], server: scripted({ env: { A: "${TOKEN}" } }), steps: [echo({})] },
    unset: { tags: "slow", server: scripted({ env: { A: "${OTHER}" } }), steps: [echo({})] },
  });
  const { record } = await project.run([], { TOKEN: "" });
  expect(statuses(record)).toEqual({ fine: "pass", skipped: "skip", unset: "error" });
  expect(record.cases.map(({ error }) => error)).toEqual([
    undefined,
    "needs TOKEN, which is not set",
    expect.stringContaining("OTHER"),
  ]);

  const some = await project.cli(["run", "--skip-tag", "slow"]);
  expect([some.status, some.stdout.split("\n").find((line) => line.includes("MCP evals"))]).toEqual([
    0,
    expect.stringContaining("1 skipped"),
  ]);
  expect((await project.run(["--skip-tag", "slow,quick"])).status).toBe(1);
  expect(statuses((await project.run(["--tag", "quick"])).record)).toEqual({ fine: "pass" });
  expect(await project.cli(["run", "--tag", "quik"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "quick"'),
  });
});

describe("against a baseline", () => {
  const table = (...queries) => ({
    name: "find {{row.q}}",
    each: queries.map((q) => ({ q })),
    steps: [echo({ q: "{{row.q}}" }, { snapshot: true })],
  });
  const [one, two, three] = [1, 2, 3].map((n) => echo({ n }, { snapshot: true }));

  test("rows and steps without ids keep their partners and their snapshots", async () => {
    const project = projectWith({
      rows: table("a", "b", "c"),
      steps: { steps: [one, two] },
      later: { steps: [echo({})] },
    });
    const base = (await project.run()).record.run_id;
    expect(readdirSync(project.path("evals/__snapshots__"))).toHaveLength(5);

    project.write({
      "evals/rows.yaml": table("d", "c", "a"),
      "evals/steps.yaml": { name: "steps", steps: [three, two, one] },
      "evals/later.yaml": { name: "later", needs_env: "TOKEN", steps: [echo({})] },
    });
    const { cases, edits } = (await project.run(["--baseline", base])).record.comparison;
    expect(
      Object.fromEntries(
        cases.map(({ case_name, change, steps }) => [
          case_name,
          [change, ...steps.map((step) => `${step.step_id} ${step.change}`)].join(),
        ]),
      ),
    ).toEqual({
      "find a": "unchanged",
      "find b": "removed",
      "find c": "unchanged",
      "find d": "new",
      steps: "unchanged,echo new",
      later: "removed",
    });
    expect(edits.map(({ case_name }) => case_name).sort()).toEqual(["find b", "later"]);
    expect(readdirSync(project.path("evals/__snapshots__"))).toHaveLength(7);
  });

  test("rows that differ in no step are told apart, and survive a new name", async () => {
    const seeded = (name, ...texts) => ({
      name: `${name} {{row.text}}`,
      each: texts.map((text) => ({ text })),
      files: { a: "{{row.text}}" },
      steps: [echo({})],
    });
    const project = projectWith({ rows: seeded("old", "a", "b") });
    const base = (await project.run(["evals"])).record.run_id;
    project.write({ "evals/rows.yaml": seeded("new", "c", "a") });
    const { cases } = (await project.run(["evals", "--baseline", base])).record.comparison;
    expect(cases.map(({ case_name, change, renamed_from }) => [case_name, renamed_from ?? change])).toEqual([
      ["new c", "new"],
      ["new a", "old a"],
      ["old b", "removed"],
    ]);
  });

  test("a tag that takes a case out of the same filter removes it", async () => {
    const project = projectWith({ a: { steps: [echo({})] }, b: { steps: [echo({ b: 1 })] } });
    const base = (await project.run(["--skip-tag", "slow"])).record.run_id;
    project.write({ "evals/b.yaml": { name: "b", tags: ["slow"], steps: [echo({ b: 1 })] } });
    const { record } = await project.run(["--skip-tag", "slow", "--baseline", base]);
    expect(record.gate.reasons.map(({ rule }) => rule)).toContain("removed");
  });
});
