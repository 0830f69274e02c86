import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { workflowPath } from "../../src/action/job.ts";
import { historyName, resultsName, shardName, shardOf } from "../../src/action/names.ts";
import { readTrigger } from "../../src/action/trigger.ts";
import { createRepository, REGRESSING, SAMPLE } from "../helpers/github/repository.ts";
import { runAction } from "../helpers/github/runner.ts";
import { ROOT } from "../helpers/project.ts";

const manifest = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));

test("with action.yml's defaults mcp-eval.yaml decides, an input beats it, and every output is declared", async () => {
  const repo = await createRepository({ ...SAMPLE, ...REGRESSING, "mcp-eval.yaml": { min_pass_rate: 0.5 } });
  const { "github-token": _token, ...declared } = manifest.inputs;
  const inputs = Object.fromEntries(Object.entries(declared).map(([name, input]) => [name, input.default ?? ""]));
  const { status, outputs } = await runAction(repo, repo.firstPush(), { inputs, isCold: true });
  expect(status).toBe(0);
  expect(Object.keys(outputs)).toEqual(Object.keys(manifest.outputs));

  const empty = Object.fromEntries(Object.keys(declared).map((name) => [name, ""]));
  const strict = await runAction(repo, repo.onMain("workflow_dispatch"), {
    inputs: { ...empty, "min-pass-rate": "90%" },
  });
  expect(strict).toMatchObject({ status: 1, errors: [{}, { message: expect.stringContaining("needs 90%") }] });
});

test.each([
  [{ history: "artifacts" }, 'Did you mean "artifact"?'],
  [{ "min-pass-rate": "95" }, "min-pass-rate"],
  [{ shard: "1/2", mode: "merge" }, "cannot be used with mode: merge"],
  [{ mode: "comment" }, "works under workflow_run"],
  [{ "working-directory": "absent" }, "working-directory"],
  [{ fixtures: "absent", history: "none" }, "absent"],
])("%j fails, naming the cause", async (inputs, cause) => {
  const repo = await createRepository();
  const result = await runAction(repo, repo.firstPush(), { inputs });
  expect(result).toMatchObject({
    status: 1,
    outputs: { passed: "false" },
    errors: [{ message: expect.stringContaining(cause) }],
  });
});

test.each([
  ["push", "refs/tags/main", { before: "0".repeat(40) }, { kind: "push" }],
  ["push", "refs/heads/release/1", { before: "0a" }, { kind: "push", branch: "release/1", before: "0a" }],
  ["release", "refs/tags/v1", {}, { kind: "standing" }],
  [
    "merge_group",
    "",
    {
      merge_group: {
        base_sha: "a",
        base_ref: "refs/heads/pr-1-a",
        head_ref: "refs/heads/gh-readonly-queue/pr-1-a/pr-22-0f",
      },
    },
    { kind: "merge_group", branch: "pr-1-a", number: 22, baseSha: "a" },
  ],
])("the trigger of %s on %s", (event, ref, payload, trigger) => {
  expect(readTrigger(event, ref, payload)).toEqual(trigger);
});

test.each([
  "acme/app/.github/workflows/a@b.yml@refs/heads/x.yml",
  "acme/.github/.github/workflows/a@b.yml@main",
  ".github/workflows/a@b.yml",
])("the workflow of %s", (reference) => expect(workflowPath(reference)).toBe(".github/workflows/a@b.yml"));

test("names are legal and distinct for any keys, and a shard belongs to one key", () => {
  const keys = ["", "a/b", "a-b", 'é, "*?', "1-of-2", "x".repeat(999), "x".repeat(998)];
  const first = { index: 1, total: 2 };
  const names = keys.flatMap((key) => [
    historyName(key, "w", "main"),
    historyName(key, "w", "next"),
    resultsName(key),
    shardName(key, first),
  ]);
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[\w.-]{1,120}$/);
  for (const key of keys) expect(names.flatMap((name) => shardOf(key, name) ?? [])).toEqual([first]);
});

test("the reusable workflow passes on every input but the token, and the manual lists them all", () => {
  const read = (path) => readFileSync(join(ROOT, path), "utf8");
  const { steps } = parse(read(".github/workflows/evals.yml")).jobs.gate;
  const passed = Object.keys(steps.find(({ id }) => id === "evals").with);
  expect([...passed, "github-token"].sort()).toEqual(Object.keys(manifest.inputs).sort());
  const manual = read("docs/action.md");
  const names = Object.keys({ ...manifest.inputs, ...manifest.outputs });
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
