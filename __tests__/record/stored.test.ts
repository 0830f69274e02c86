// What users stored with a release must open whole in every later one. Never edit the files of a released format.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { createProject, ROOT } from "../helpers/project.ts";

const FOLDER = join(ROOT, "__tests__/record/stored/format-1");

function copyOfFormat1() {
  const project = createProject();
  cpSync(FOLDER, project.dir, { recursive: true });
  return project;
}

test.each(["base.json", "head.json"])("the format 1 record %s is read without loss", async (file) => {
  const { stdout } = await copyOfFormat1().cli(["report", file, "--format", "json"]);
  expect(JSON.parse(stdout)).toEqual(JSON.parse(readFileSync(join(FOLDER, file), "utf8")));
});

test("format 1 records still compare", async () => {
  const { status, stdout } = await copyOfFormat1().cli(["compare", "base.json", "head.json", "--format", "json"]);
  const { reasons, cases, contract } = JSON.parse(stdout);
  expect([status, reasons.map(({ rule }) => rule)]).toEqual([1, ["regression", "breaking", "pass_rate"]]);
  expect(cases.map(({ case_name, change }) => `${case_name}: ${change}`)).toEqual([
    "chat: unchanged",
    "price: regression",
    "stamp: unchanged",
  ]);
  expect(contract.map(({ severity }) => severity)).toEqual(["breaking"]);
});

test("a format 1 snapshot still matches, and its model answers are still reused", async () => {
  const { record } = await copyOfFormat1().run(["--baseline", "base.json", "--model-calls", "none"], { CI: "true" });
  expect(record.cases).toMatchObject([{ status: "pass", reused: true }, { status: "pass" }, { status: "pass" }]);
});
