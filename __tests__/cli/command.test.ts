import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { createProject, faulty, ROOT } from "../helpers/project.ts";
import { calling, scripted, statuses } from "../helpers/servers.ts";

const simulated = (name, output = "ok") => ({
  name,
  steps: [{ id: "a", tool: "t", expected_output: output, expect: { output_equals: "ok" } }],
});
const halfFailing = () =>
  createProject({ "evals/good.yaml": simulated("good"), "evals/deep/bad-file.yaml": simulated("bad", "wrong") });

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(await createProject().cli(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  [[], "Usage"],
  [["rnu"], "Did you mean run"],
  [["run", "--timout", "5"], "Did you mean --timeout"],
  [["run", "--timeout", "5s"], 'milliseconds from 1 to 2147483646, not "5s"'],
  [["run", "--concurrency", "0"], "concurrency must be"],
  [["run", "--isolation", "shard"], 'Did you mean "shared"'],
  [["run", "--min-pass-rate", "95"], "such as 0.95"],
  [["run", "--fail-on", "regresion"], 'Did you mean "regression"'],
  [["run", "--fail-on", ","], "fail-on must be one of"],
  [["run", "--base", ""], "--base is empty"],
  [["run", "--format", "xml"], "--format must be one of"],
  [["run", "--report", "out.html"], "FORMAT=FILE"],
  [["run", "--shard", "0/2"], "i from 1 to n"],
  [["run", "--setup", "make"], "needs --base"],
  [["run", "--baseline", "nothing"], "neither a record's path nor the id"],
  [["run", "--baseline", "evals/good.yaml"], "not a run record"],
  [["run", "--fixtures", "nowhere"], "nowhere"],
  [["run", "--config", "nothing.yaml"], "nothing.yaml"],
  [["run", "good", "god"], 'No fixture matches "god". Did you mean "good"?'],
  [["compare", "one"], "missing required argument"],
  [["report"], "No run is stored"],
])("%j exits 2 and says why, with no stack trace", async (args, message) => {
  const { status, stdout, stderr } = await halfFailing().cli(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("    at ");
});

test("no fixtures, or only drafts, is not a pass", async () => {
  expect(await createProject({ "evals/data.json": { rows: [] } }).cli(["run"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("No fixtures"),
  });
  expect((await createProject({ "evals/a.yaml": { ...simulated("a"), draft: true } }).cli(["run"])).status).toBe(2);
});

test("every problem is listed before any server starts", async () => {
  const project = createProject({
    "tools.mjs": "export default {};",
    "evals/a.yaml": calling("a", scripted({ env: { START_LOG: "starts" } }), "t"),
    "evals/b.yaml": "name: b\nsteps:\n  - id: a\n    tool: t\n    expect: { output_contain: x }\n",
    "evals/c.yaml": "name: c\nsteps: []\n",
  });
  for (const command of ["run", "validate", "list"]) {
    const { status, stderr } = await project.cli([command]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/evals\/b\.yaml:5.*output_contains.*\nevals\/c\.yaml:2/),
    ]);
  }
  expect(existsSync(project.path("starts"))).toBe(false);
});

test("validate and list start nothing and need no variables", async () => {
  const project = createProject({
    "evals/a.yaml": calling("live", faulty("exit-at-start", { env: { KEY: "${UNSET}" } }), "probe"),
    "evals/b.yaml": { ...simulated("later"), draft: true },
    "evals/data.json": { rows: [] },
  });
  expect(await project.cli(["validate"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 fixtures are valid (1 draft)"),
  });
  expect((await project.cli(["list"])).stdout).toBe(
    "live   evals/a.yaml (1 step)\nlater  evals/b.yaml (1 step, draft, simulated)\nPassed over evals/data.json: it is not a fixture.\n",
  );
  expect(JSON.parse((await project.cli(["list", "--format", "json"])).stdout).cases[0].steps).toEqual([
    { id: "call", tool: "probe" },
  ]);
});

test.each(["bad", "bad-file", "evals/deep", "./evals/deep/bad-file.yaml"])("run %s selects that case", async (name) => {
  const { record } = await halfFailing().run([name]);
  expect([statuses(record), record.suite_name, record.partial]).toEqual([{ bad: "fail" }, name, true]);
});

test("a flag beats the config, which beats the default", async () => {
  const project = halfFailing();
  expect((await project.run()).status).toBe(1);
  project.write({ "mcp-eval.yaml": { min_pass_rate: 0.5 } });
  expect((await project.run()).status).toBe(0);
  expect((await project.run(["--min-pass-rate", "51%"])).status).toBe(1);
});

test("~ is the home folder, and mcp-eval-runner's flag names work", async () => {
  const home = createProject({ "suite/a.yaml": simulated("a") });
  const { status } = await createProject().run(["--fixtures-dir=~/suite", "--history-dir=~/history"], {
    HOME: home.dir,
  });
  expect([status, home.read("history/.gitignore")]).toEqual([0, "*\n"]);
});

test("an unknown lint rule is an error", async () => {
  const project = createProject({
    "evals/a.yaml": simulated("a"),
    "mcp-eval.yaml": { lint: { "no-such-rule": "off" } },
  });
  expect(await project.cli(["run"])).toMatchObject({ status: 2, stderr: expect.stringContaining("no-such-rule") });
});

test("--report writes each file, also when the gate fails", async () => {
  const project = halfFailing();
  const { status } = await project.cli(["run", "--report", "junit=out/deep/junit.xml", "--report", "markdown=a=b.md"]);
  expect([status, project.read("out/deep/junit.xml"), project.read("a=b.md")]).toEqual([
    1,
    expect.stringContaining("<failure"),
    expect.stringContaining("```diff"),
  ]);
});

test("a reader that closes the pipe early does not change the verdict", async () => {
  const { child, finished } = halfFailing().start(["run"]);
  child.stdout.destroy();
  expect((await finished).status).toBe(1);
});
