import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import {
  answering,
  BREAKING,
  createRepository,
  fixture,
  REGRESSING,
  rerun,
  SAMPLE,
} from "../helpers/github/repository.ts";
import { runAction } from "../helpers/github/runner.ts";
import { jsonIn, store } from "../helpers/github/stored.ts";

test("push, breaking pull request, still broken, fixed: red, red, green, in one comment", async () => {
  const repo = await createRepository();
  const first = await runAction(repo, repo.firstPush());
  expect(first).toMatchObject({ status: 0, errors: [], warnings: [], outputs: { passed: "true", total: "2" } });
  expect(first.summary).toContain("No baseline");
  expect(repo.github.comments).toEqual([]);

  const pull = repo.openPull(answering({ greet: "goodbye", spare: undefined }));
  const broken = await runAction(repo, pull.event());
  expect(broken).toMatchObject({ status: 1, warnings: [] });
  expect(broken.outputs).toMatchObject({
    passed: "false",
    "pass-rate": "0.5",
    failed: "1",
    regressions: "1",
    breaking: "1",
  });
  expect(broken.errors).toMatchObject([
    { file: "evals/greet.yaml", line: "7", title: "greet: call", message: expect.stringContaining("hello") },
    { message: expect.stringMatching(/^MCP evals failed: 1 regression/) },
  ]);
  expect(pull.comments()).toEqual([
    expect.stringMatching(/^❌.*1 regression[\s\S]*```diff[\s\S]*- ?hello\n\+ ?goodbye/),
  ]);
  expect(pull.comments()[0]).toContain(repo.tip().slice(0, 7));
  expect(broken.summary).toContain("```diff");
  const report = (name) => readFileSync(broken.outputs[`${name}-report`], "utf8");
  expect(JSON.parse(report("json"))).toMatchObject({ run_id: broken.outputs["run-id"], gate: { passed: false } });
  expect(report("html")).toContain("goodbye");
  expect(report("junit")).toContain("<failure");

  // Against the pull request's own earlier push, this would be no regression.
  const stillBroken = await runAction(repo, pull.push(answering({ greet: "farewell" })));
  expect(stillBroken).toMatchObject({ status: 1, outputs: { regressions: "1", breaking: "0" } });
  expect(pull.comments()).toEqual([expect.stringContaining("farewell")]);

  const fixed = await runAction(repo, pull.push(answering()));
  expect(fixed).toMatchObject({ status: 0, errors: [], warnings: [], outputs: { passed: "true", regressions: "0" } });
  expect(pull.comments()).toEqual([expect.stringMatching(/^✅/)]);
  expect(fixed.workspace.git("status", "--porcelain")).toBe("");
});

test("the label accepts a change on a re-run, in the merge queue, and on the push that merges it", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  const pull = repo.openPull(BREAKING);
  const event = pull.event();
  const queued = pull.enqueue();
  expect(await runAction(repo, queued)).toMatchObject({ status: 1, outputs: { breaking: "1" } });

  pull.labels.push("mcp-eval:accept");
  expect((await runAction(repo, rerun(queued))).status).toBe(0);
  expect(pull.comments()).toEqual([]);
  expect((await runAction(repo, rerun(event))).status).toBe(0);
  expect(pull.comments()).toEqual([expect.stringMatching(/^✅.*mcp-eval:accept.*spare/)]);

  const merged = await runAction(repo, pull.merge());
  expect(merged).toMatchObject({ status: 0, outputs: { breaking: "1" } });
  expect(merged.summary).toContain("spare");
});

test("the label waives neither the pass rate, nor anything when it cannot be read", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  const pull = repo.openPull(REGRESSING);
  pull.labels.push("mcp-eval:accept");
  expect((await runAction(repo, pull.event())).status).toBe(1);

  const blind = await runAction(repo, pull.push(BREAKING), { permissions: { actions: "read", contents: "read" } });
  expect(blind.status).toBe(1);
  expect(blind.warnings[0]).toMatch(/labels could not be read.*pull-requests: read/);
});

test("invalid fixtures are annotated, replace a green comment, and fail the job", async () => {
  const repo = await createRepository();
  const pull = repo.openPull({});
  await runAction(repo, pull.event(), { inputs: { history: "none", setup: "true" } });
  expect(pull.comments()).toEqual([expect.stringMatching(/^✅/)]);

  const typo = fixture("greet", "hello").replace("output_contains", "output_contans");
  const result = await runAction(repo, pull.push({ "evals/greet.yaml": typo }));
  expect(result).toMatchObject({ status: 1, outputs: { passed: "false" } });
  expect(result.errors[0]).toMatchObject({
    file: "evals/greet.yaml",
    line: "7",
    message: expect.stringContaining("Did you mean"),
  });
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌[\s\S]*evals\/greet.yaml:7/)]);
  expect(result.log).not.toMatch(/^\s+at /m);
});

test("packages of a monorepo each get their own history, comment and annotations", async () => {
  const within = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
  const repo = await createRepository({ ...within("packages/a", SAMPLE), ...within("packages/b", SAMPLE) });
  const inPackage = (name) => ({ inputs: { "working-directory": `./packages/${name}/` } });
  await runAction(repo, repo.firstPush(), inPackage("a"));

  const pull = repo.openPull({ ...within("packages/a", REGRESSING), ...within("packages/b", BREAKING) });
  const event = pull.event();
  const a = await runAction(repo, event, inPackage("a"));
  expect(a).toMatchObject({ outputs: { regressions: "1" }, errors: [{ file: "packages/a/evals/greet.yaml" }, {}] });
  expect((await runAction(repo, event, inPackage("b"))).summary).toContain("No baseline");
  expect(pull.comments()).toEqual([
    expect.stringMatching(/^❌ \*\*MCP evals failed\*\* for `packages\/a`: 1 regression/),
    expect.stringMatching(/^❌.* for `packages\/b`: there is no baseline/),
  ]);

  const sharingAKey = await runAction(repo, event, {
    inputs: { "working-directory": "packages/b", key: "packages/a" },
  });
  expect(sharingAKey).toMatchObject({ status: 1, errors: [{ message: expect.stringContaining("its own `key`") }] });
});

test("history carries forward through red runs and schedules, and feeds lookback-runs", async () => {
  const repo = await createRepository();
  const older = Array.from({ length: 100 }, (_, index) => ({
    run_id: `older-${index}`,
    suite_name: "default",
    fixtures: "evals",
    partial: false,
    commit: null,
    started_at: 0,
    ended_at: 0,
    total_cases: 2,
    passed: 2,
    failed: 0,
    failing_cases: [],
  }));
  await store(repo, repo.tip(), { record: { history: older } });
  const red = await runAction(repo, repo.push(REGRESSING));
  expect(red.status).toBe(1);
  const nightly = await runAction(repo, repo.onMain("schedule"));
  expect(nightly).toMatchObject({ status: 1, outputs: { regressions: "0" } });
  const { history } = jsonIn(repo.github.artifacts.at(-1));
  expect(history).toHaveLength(100);
  expect(history[0]).toMatchObject({ run_id: red.outputs["run-id"], failing_cases: ["greet"] });

  const pooled = await runAction(repo, repo.openPull(answering()).event(), {
    inputs: { "lookback-runs": 3, "min-pass-rate": 0.9 },
  });
  expect(pooled).toMatchObject({ status: 1, errors: [{ message: expect.stringContaining("last 3 runs is 66.6%") }] });
});
