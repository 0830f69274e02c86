import { readdirSync, rmSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { openFolderStore } from "../../src/record/stores/folder-store.ts";
import { KEPT_RUNS } from "../../src/record/stores/store.ts";
import { createProject, faulty } from "../helpers/project.ts";
import { aRun } from "../helpers/records.ts";
import { calling } from "../helpers/servers.ts";

const answering = (output, name = "a") => ({
  [`evals/${name}.yaml`]: {
    name,
    steps: [{ id: "a", tool: "t", expected_output: output, expect: { output_contains: "ok" } }],
  },
});
const stored = (project) => readdirSync(project.path(".mcp-eval/runs"));

test("runs are compared by id, the start of one, or path", async () => {
  const project = createProject(answering("ok"));
  const base = await project.run(["--report", "json=base.json"]);
  project.write(answering("wrong"));
  const head = await project.run(["--baseline", base.record.run_id, "--min-pass-rate", "0"]);
  expect(head).toMatchObject({
    status: 1,
    record: { gate: { reasons: [{ rule: "regression" }] }, comparison: { base_run_id: base.record.run_id } },
  });

  const compared = await project.cli(["compare", "base.json", head.record.run_id.slice(0, 8), "--format", "json"]);
  expect(compared.status).toBe(1);
  expect(JSON.parse(compared.stdout)).toMatchObject({
    passed: false,
    cases: [{ case_name: "a", change: "regression" }],
    contract: [],
  });
  expect((await project.cli(["compare", head.record.run_id, "base.json"])).status).toBe(0);

  const reported = await project.cli(["report", "--format", "markdown"]);
  expect([reported.status, reported.stdout]).toEqual([
    0,
    expect.stringMatching(/failed.*1 regression[\s\S]*-ok\n\+wrong/),
  ]);
});

test("--fail-on chooses the rules, and may be repeated", async () => {
  const project = createProject(answering("ok"));
  const { run_id } = (await project.run()).record;
  project.write(answering("ok!"));
  const status = async (...args) => (await project.run(["--baseline", run_id, ...args])).status;
  expect([
    await status(),
    await status("--fail-on", "changed", "--fail-on", "lint"),
    await status("--fail-on", "none"),
  ]).toEqual([0, 1, 0]);
});

test("gate pools the last ten runs of the whole suite, and never a filtered one", async () => {
  const project = createProject({ ...answering("wrong"), ...answering("ok", "b") });
  const gate = async (...args) => (await project.cli(["gate", ...args])).status;
  expect(await gate()).toBe(1);
  await project.run();
  await project.run(["b"]);
  expect([await gate(), await gate("--workflow-name", "b")]).toEqual([1, 0]);
  project.write(answering("ok"));
  await project.run();
  expect([await gate(), await gate("--lookback-runs", "1"), await gate("--min-pass-rate", "0.75")]).toEqual([1, 0, 0]);
  expect(JSON.parse((await project.cli(["gate", "--format", "json"])).stdout)).toMatchObject({
    pass_rate: 0.75,
    runs: 2,
  });
  expect((await project.run(["--lookback-runs", "3"])).record.gate.reasons).toMatchObject([{ rule: "lookback" }]);
});

test("a passing case named default does not stand for the suite", async () => {
  const project = createProject({ ...answering("wrong"), ...answering("ok", "default") });
  await project.run();
  await project.run(["default"]);
  expect((await project.cli(["gate"])).status).toBe(1);
});

test("history ignores itself in git, and nothing else", async () => {
  const project = createProject({ ...answering("ok"), "mine/keep.txt": "" });
  const commit = project.commit();
  expect((await project.run()).record).toMatchObject({ commit, dirty: false });
  await project.run(["--history-dir", "mine"]);
  project.write({ "mine/new.txt": "" });
  expect(project.git("status", "--porcelain")).toBe("?? mine/new.txt");
  expect((await project.run()).record.dirty).toBe(true);
});

test("runs at the same time are all stored whole", async () => {
  const project = createProject(answering("ok"));
  const runs = await Promise.all([1, 2, 3, 4].map(() => project.run()));
  const ids = stored(project).map((file) => JSON.parse(project.read(`.mcp-eval/runs/${file}`)).run_id);
  expect(ids.sort()).toEqual(runs.map(({ record }) => record.run_id).sort());
});

test.each([
  ["cut short", (text) => text.slice(0, 50), "not a run record"],
  ["missing a field", (text) => text.replace('"steps"', '"stops"'), "cases.0.steps"],
  ["with false totals", (text) => text.replace('"failed":0', '"failed":2'), "totals disagree"],
  ["of a newer format", (text) => text.replace('"format_version":1', '"format_version":99'), "needs a newer mcp-eval"],
])("a stored run %s is named, skipped and left alone", async (_name, damage, why) => {
  const project = createProject(answering("ok"));
  await project.run();
  const file = `.mcp-eval/runs/${stored(project)[0]}`;
  const damaged = damage(project.read(file));
  project.write({ [file]: damaged });
  await project.run();
  const { status, stderr } = await project.cli(["gate"]);
  expect([status, project.read(file)]).toEqual([0, damaged]);
  expect(stderr).toMatch(new RegExp(`${file}.*${why}`));
});

test("retention drops the oldest, counts partial runs apart, and spares damaged files", async () => {
  const project = createProject({ ".mcp-eval/runs/0-damaged.json": "{" });
  const store = openFolderStore(project.path(".mcp-eval"), "runs", () => {});
  const runs = Array.from({ length: KEPT_RUNS + 2 }, (_, ended_at) => aRun({ ended_at }));
  for (const run of [...runs, aRun({ partial: true, ended_at: 9000 })]) await store.save(run);
  expect(stored(project)).toHaveLength(KEPT_RUNS + 2);
  expect([await store.find(runs[1].run_id), await store.find(runs[2].run_id)]).toEqual([undefined, runs[2]]);
});

test("a run that cannot be stored is still judged", async () => {
  const project = createProject({ ...answering("ok"), ".mcp-eval": "a file in the way" });
  expect(await project.run()).toMatchObject({ status: 0, stderr: expect.stringContaining("could not be stored") });
});

test("--db keeps history in SQLite, or says which Node it needs", async () => {
  const project = createProject(answering("ok"));
  const { status, stderr } = await project.run(["--db", "runs.db"]);
  if (!process.getBuiltinModule("node:sqlite"))
    return expect([status, stderr]).toEqual([2, expect.stringContaining("Node 22.13")]);
  expect([
    status,
    (await project.cli(["gate", "--db-path", "runs.db"])).status,
    (await project.cli(["gate"])).status,
  ]).toEqual([0, 0, 1]);
  expect((await createProject().cli(["gate", "--db", project.path("runs.db")])).stdout).toContain("no run");
});

test("shards run every case once, and merge into the record of a whole run", async () => {
  const names = ["a", "b", "c", "d"];
  const project = createProject(
    Object.fromEntries(
      names.map((name) => [`evals/${name}.yaml`, calling(name, faulty(name === "d" ? "is-error" : "ok"), "probe")]),
    ),
  );
  const shard = async (text) => (await project.run(["--shard", text])).record.run_id;
  const ids = [await shard("1/3"), await shard("2/3"), await shard("3/3")];
  const merged = await project.cli(["merge", ...ids.toReversed(), "--format", "json"]);
  const record = JSON.parse(merged.stdout);
  expect([merged.status, record.cases.map(({ case_name }) => case_name)]).toEqual([1, names]);
  expect(record).toMatchObject({
    partial: false,
    failed: 1,
    not_run: [],
    servers: [{ starts: 3 }, { starts: 1 }],
    coverage: { tools_covered: 2 },
  });
  const { comparison } = (await project.run(["--baseline", record.run_id])).record;
  expect([comparison.contract, comparison.cases.filter(({ change }) => change !== "unchanged")]).toEqual([[], []]);

  const refusal = async (...given) =>
    project.cli(["merge", ...given]).then(({ status, stderr }) => `${status} ${stderr}`);
  expect(await refusal(ids[0], ids[2])).toMatch(/^2 Missing shard 2\/3/);
  expect(await refusal(...ids, ids[0])).toMatch(/^2 .*twice/);
  expect(await refusal(record.run_id)).toMatch(/^2 Only the shards/);
  project.write(answering("ok", "e"));
  expect(await refusal(ids[0], ids[1], await shard("3/3"))).toMatch(/^2 .*other fixtures/);
  expect((await project.run(["--shard", "9/9"])).status).toBe(0);
});

test("gate judges the project's own folder, and what its newest run was compared with", async () => {
  const project = createProject({
    ...answering("ok"),
    ...answering("ok", "b"),
    "smoke/a.yaml": answering("ok")["evals/a.yaml"],
  });
  await project.run(["--report", "json=base.json", "--history-dir", "elsewhere"]);
  rmSync(project.path("evals/b.yaml"));
  const { run_id } = (await project.run(["--baseline", "base.json"])).record;
  await project.run(["--fixtures", "smoke"]);
  expect(await project.cli(["gate"])).toMatchObject({ status: 1, stdout: expect.stringContaining("1 removed case") });
  expect((await project.cli(["report", run_id])).stdout).toMatch(/b is gone[\s\S]*Compared with run/);
});

test("a filtered baseline is said to be one, and a case that it names is still missed", async () => {
  const project = createProject({ ...answering("ok"), ...answering("ok", "b") });
  const { run_id } = (await project.run(["a"])).record;
  rmSync(project.path("evals/b.yaml"));
  expect(await project.cli(["run", "--baseline", run_id])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("only a part of the suite"),
  });
});
