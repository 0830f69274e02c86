import { expect, test } from "@jest/globals";
import { answering, BREAKING, createRepository, REGRESSING } from "../helpers/github/repository.ts";
import { runAction } from "../helpers/github/runner.ts";
import { FORK } from "../helpers/github/state.ts";
import { jsonIn, store, zipOf } from "../helpers/github/stored.ts";
import { createProject } from "../helpers/project.ts";

/** With no checkout at all. */
const relay = (repo, { run }) =>
  runAction(repo, repo.onMain("workflow_run", { workflow_run: run }), {
    inputs: { mode: "comment" },
    workspace: createProject(),
  });

test("a fork's verdict stands without a comment, which workflow_run then posts from the record", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  const bystander = repo.openPull({}, { branch: "main" });
  const pull = repo.openPull(BREAKING, { from: FORK, branch: "main" });
  const event = pull.event();
  const result = await runAction(repo, event);
  expect(result).toMatchObject({ status: 1, warnings: [expect.stringContaining("read-only token")] });
  expect(result.summary).toMatch(/^❌.*1 breaking change/);
  expect(pull.comments()).toEqual([]);

  // What the artifact says of its own verdict counts for nothing.
  const artifact = repo.github.artifacts.at(-1);
  const record = jsonIn(artifact);
  const files = {
    "record.json": { ...record, comparison: undefined, gate: { ...record.gate, passed: true, reasons: [] } },
    "baseline.json": { ...jsonIn(artifact, "baseline.json"), note: "<img src=x>" },
  };
  repo.github.addArtifact(event.run, artifact.name, zipOf(files));
  expect(await relay(repo, event)).toMatchObject({ status: 0, warnings: [] });
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌.*1 breaking change[\s\S]*\\<img/)]);

  const fix = pull.push(answering());
  expect((await runAction(repo, fix, { inputs: { history: "none", setup: "true" } })).status).toBe(0);
  await relay(repo, fix);
  await relay(repo, event);
  expect(pull.comments()).toEqual([expect.stringMatching(/^✅/)]);
  expect(bystander.comments()).toEqual([]);

  const crashed = pull.push(REGRESSING);
  crashed.run.conclusion = "failure";
  await relay(repo, crashed);
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌[\s\S]*before it had any results/)]);
});

test("an artifact that is no record is refused", async () => {
  const repo = await createRepository();
  const pull = repo.openPull({}, { from: FORK });
  const event = pull.event();
  repo.github.addArtifact(event.run, "mcp-eval-results", zipOf({ "record.json": { gate: { passed: true } } }));
  expect(await relay(repo, event)).toMatchObject({
    status: 1,
    errors: [{ message: expect.stringContaining("could not be used") }],
  });
  expect(pull.comments()).toEqual([]);
});

test.each([
  ["pull_request_target", "run"],
  ["workflow_run", "merge"],
])("nothing is started under %s, in mode %s", async (name, mode) => {
  const repo = await createRepository();
  const { payload } = repo.openPull({}).event();
  const result = await runAction(repo, repo.onMain(name, payload), { inputs: { mode } });
  expect(result).toMatchObject({
    status: 1,
    requests: [],
    errors: [{ message: expect.stringContaining(`not started under ${name}`) }],
  });
});
