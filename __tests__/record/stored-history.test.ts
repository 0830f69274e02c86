// What else 1.0.0 stores: a history folder, shards, a truncated output and a masked snapshot. Never edit those files.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { parseRecord } from "../../src/record/format.ts";
import { recordShape } from "../../src/record/run.ts";
import { createProject, ROOT } from "../helpers/project.ts";

const FOLDER = join(ROOT, "__tests__/record/stored/format-1-history");
const RECORDS = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith(".json"));
const read = (file) => readFileSync(join(FOLDER, file), "utf8");
const idOf = (folder) => JSON.parse(read(RECORDS.find((file) => file.startsWith(join("history", folder))))).run_id;
const changes = (record) => record.comparison.cases.map(({ case_name, change }) => `${case_name}: ${change}`);

function copy(files = {}) {
  const project = createProject();
  cpSync(FOLDER, project.dir, { recursive: true });
  project.write(files);
  return project;
}

const OTHER_TOTAL = { "mcp-eval.yaml": read("mcp-eval.yaml").replace("args:", 'env: { TOTAL: "99" }, args:') };

test.each(RECORDS)("%s opens whole, and the shapes know its every field", (file) => {
  const stored = JSON.parse(read(file));
  expect(parseRecord(read(file))).toEqual(stored);
  expect(recordShape.parse(stored)).toEqual(stored);
});

test("the history's whole runs are pooled, without its partial run or its base", async () => {
  const { status, stdout, stderr } = await copy().cli(["gate"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/\b2 runs\b/);
});

test.each(["runs", "bases"])("as a baseline, one of the %s shows no change, and the snapshot matches", async (kind) => {
  const { status, record } = await copy().run(["--baseline", idOf(kind)], { CI: "true" });
  expect([status, changes(record)]).toEqual([0, ["price: unchanged", "receipt: unchanged"]]);
  expect(record.comparison).toMatchObject({ base_run_id: idOf(kind), contract: [], edits: [] });
});

test("the masked snapshot still catches a real change", async () => {
  const { status, record } = await copy(OTHER_TOTAL).run(["--baseline", idOf("runs")], { CI: "true" });
  expect([status, changes(record)]).toEqual([1, ["price: unchanged", "receipt: regression"]]);
});

test("the shards merge", async () => {
  const { status, stdout } = await copy().cli(["merge", "shard-1.json", "shard-2.json", "--format", "json"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).cases).toEqual([1, 2].flatMap((index) => JSON.parse(read(`shard-${index}.json`)).cases));
});

test.each([
  ["unchanged", {}],
  ["changed", OTHER_TOTAL],
])("a truncated output is compared past its cut: %s", async (change, files) => {
  const { record } = await copy(files).run(["--fixtures", "huge", "--baseline", "truncated.json"]);
  expect(record.cases[0].steps[0].truncated).toBeDefined();
  expect(changes(record)).toEqual([`ledger: ${change}`]);
});
