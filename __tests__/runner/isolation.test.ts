import { expect, test } from "@jest/globals";
import { createProject, faulty } from "../helpers/project.ts";
import { calling, pidsIn, scripted, statuses } from "../helpers/servers.ts";

const TOOLS = `
  import { existsSync, writeFileSync } from "node:fs";
  const readOnly = { annotations: { readOnlyHint: true } };
  let calls = 0;
  export default {
    read: { ...readOnly, run: () => String(process.pid) },
    write: { run: () => String(process.pid) },
    count: { ...readOnly, run: () => String(++calls) },
    crash: { run: () => process.exit(9) },
    meet: {
      ...readOnly,
      async run({ leave, awaiting }) {
        writeFileSync(leave, "");
        while (!existsSync(awaiting)) await new Promise((done) => setTimeout(done, 10));
        return "met";
      },
    },
  };`;

function suite(cases) {
  const server = scripted({ env: { START_LOG: "starts" } });
  const files = Object.entries(cases).map(([name, call]) => [`evals/${name}.yaml`, calling(name, server, ...call)]);
  return createProject({ "tools.mjs": TOOLS, ...Object.fromEntries(files) });
}

const outputs = (record) => record.cases.map(({ steps }) => steps[0].output);
const meet = (leave, awaiting) => ["meet", undefined, { leave, awaiting }];

test.each([
  ["fresh", [0, 1, 2, 3]],
  ["shared", [0, 0, 0, 0]],
  ["auto", [0, 1, 0, 2]],
])("%s gives the cases these processes: %j", async (isolation, expected) => {
  const project = suite({ a: ["read"], b: ["write"], c: ["read"], d: ["write"] });
  const { record } = await project.run(["evals", "--isolation", isolation]);
  const started = pidsIn(project.read("starts"));
  expect(outputs(record).map((pid) => started.indexOf(Number(pid)))).toEqual(expected);
  expect(started).toHaveLength(Math.max(...expected) + 1);
});

test("auto starts no extra process when no case only reads", async () => {
  const project = suite({ a: ["write"], b: ["write"] });
  const { record } = await project.run(["evals", "--isolation", "auto"]);
  expect(outputs(record).map(Number)).toEqual(pidsIn(project.read("starts")));
});

test("auto runs readers side by side", async () => {
  const { record } = await suite({ a: meet("a", "b"), b: meet("b", "a") }).run(["--isolation", "auto"]);
  expect([outputs(record), record.servers[0].starts]).toEqual([["met", "met"], 1]);
});

test("auto judges a failure by a fresh rerun, and reports the difference", async () => {
  const first = ["count", { output_equals: "1" }];
  const { status, record } = await suite({ a: first, b: first, c: ["count", { output_equals: "9" }] }).run([
    "--isolation",
    "auto",
  ]);
  expect([status, statuses(record)]).toEqual([1, { a: "pass", b: "pass", c: "fail" }]);
  expect(record.cases.map(({ notes }) => notes)).toEqual([
    undefined,
    [expect.stringContaining('"fail" on a shared process')],
    undefined,
  ]);
});

test("shared replaces a process that crashed", async () => {
  const { record } = await suite({ a: ["crash"], b: ["read"], c: ["read"] }).run(["--isolation", "shared"]);
  expect([statuses(record), record.servers[0].starts]).toEqual([{ a: "error", b: "pass", c: "pass" }, 2]);
});

test("concurrency is a pool: the third case starts while the first still runs", async () => {
  const { record } = await suite({ a: meet("a", "c"), b: ["read"], c: meet("c", "a") }).run(["--concurrency", "2"]);
  expect(statuses(record)).toEqual({ a: "pass", b: "pass", c: "pass" });
});

test("by default one case runs at a time", async () => {
  const project = suite({ b: meet("b", "a") });
  const waits = calling("a", scripted(), ...meet("a", "b"));
  project.write({ "evals/a.yaml": { ...waits, steps: [{ ...waits.steps[0], timeout: 1000 }] } });
  expect(statuses((await project.run()).record)).toEqual({ a: "error", b: "pass" });
});

test("trials pass by min_passes, and are reported as k of n", async () => {
  const trials = (name, min_passes) => ({
    ...calling(name, faulty("counter"), "probe", { output_matches: "count=[12]" }),
    repeat: 3,
    min_passes,
  });
  const project = createProject({ "evals/a.yaml": trials("a", 2), "evals/b.yaml": trials("b", 3) });
  const run = async (name) => (await project.run([name, "--isolation", "shared"])).record.cases[0];
  expect(await run("a")).toMatchObject({ status: "pass", trials: { passed: 2, total: 3, required: 2 } });
  expect(await run("b")).toMatchObject({ status: "fail", steps: [{ output: "count=3" }] });
});
