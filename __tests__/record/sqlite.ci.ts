import { existsSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { openSqliteStore } from "../../src/record/stores/sqlite-store.ts";
import { KEPT_RUNS } from "../../src/record/stores/store.ts";
import { createProject } from "../helpers/project.ts";
import { aRun } from "../helpers/records.ts";

const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
const suite = () =>
  createProject({ "evals/a.yaml": { name: "a", server: "simulated", steps: [{ id: "a", tool: "t" }] } });

test("runs at the same time are all stored, and the file's other tables are left alone", async () => {
  const project = suite();
  const database = new DatabaseSync(project.path("runs.db"));
  database.exec("CREATE TABLE runs (note TEXT); INSERT INTO runs VALUES ('mine')");
  await Promise.all([1, 2, 3].map(() => project.run(["--db", "runs.db"])));
  expect(JSON.parse((await project.cli(["gate", "--db", "runs.db", "--format", "json"])).stdout).runs).toBe(3);
  expect(JSON.stringify(database.prepare("SELECT * FROM runs").all())).toBe('[{"note":"mine"}]');
  database.close();
});

test("reading makes no file, and a file that is no database is refused and kept", async () => {
  const project = suite();
  project.write({ "notes.txt": "not a database, but long enough to be read as one" });
  expect([(await project.cli(["gate", "--db", "typo.db"])).status, existsSync(project.path("typo.db"))]).toEqual([
    1,
    false,
  ]);
  expect(await project.run(["--db", "notes.txt"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Cannot use"),
  });
  expect(project.read("notes.txt")).toMatch(/^not a database/);
});

test("retention drops the oldest run", async () => {
  const project = createProject();
  const store = openSqliteStore(project.path("runs.db"), project.dir, () => {});
  const runs = Array.from({ length: KEPT_RUNS + 1 }, (_, ended_at) => aRun({ ended_at }));
  for (const run of runs) await store.save(run);
  expect([await store.find(runs[0].run_id), await store.find(runs[1].run_id)]).toEqual([undefined, runs[1]]);
  store.close();
});
