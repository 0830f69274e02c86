import { expect, test } from "@jest/globals";
import { answering, createRepository, fixture, REGRESSING, rerun, SAMPLE } from "../helpers/github/repository.ts";
import { checkOut, runAction } from "../helpers/github/runner.ts";
import { jsonIn, store, zipOf } from "../helpers/github/stored.ts";

const shard = (index, more = {}) => ({ inputs: { shard: `${index}/2` }, ...more });
const merge = (inputs = {}) => ({ inputs: { mode: "merge", ...inputs } });

test("shards give one record, verdict and comment; a missing, failed or superseded shard is never a pass", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  const pull = repo.openPull(answering());
  const event = pull.event();

  expect(await runAction(repo, event, shard(1))).toMatchObject({ status: 0, outputs: {}, summary: "" });
  expect(pull.comments()).toEqual([]);
  expect((await runAction(repo, event, merge())).status).toBe(1);
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌[\s\S]*missing/i)]);

  // "Re-run failed jobs": the first shard's artifact is an earlier attempt's, as are those of strangers.
  repo.github.addArtifact(event.run, "mcp-eval-shard-3-of-3", zipOf({}));
  await runAction(repo, rerun(event), shard(2));
  repo.github.addArtifact(event.run, "mcp-eval-shard-other-key-1-of-2", zipOf({}));
  const merged = await runAction(repo, event, merge({ "shard-result": "success" }));
  expect(merged).toMatchObject({ status: 0, outputs: { total: "2" } });
  expect(pull.comments()).toEqual([expect.stringMatching(/^✅[\s\S]*Compared with/)]);

  expect((await runAction(repo, rerun(event), merge({ "shard-result": "cancelled" }))).status).toBe(1);
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌[\s\S]*cancelled/)]);

  const flaky = checkOut(repo, event.sha);
  flaky.write(REGRESSING);
  expect((await runAction(repo, rerun(event), shard(2, { workspace: flaky }))).status).toBe(0);
  expect(await runAction(repo, event, merge())).toMatchObject({ status: 1, outputs: { regressions: "1" } });
});

test("the merging job reports the invalid fixture that stopped the shards", async () => {
  const repo = await createRepository({ ...SAMPLE, "evals/bad.yaml": `${fixture("bad", "x")}stepz: []\n` });
  const result = await runAction(repo, repo.firstPush(), merge({ "shard-result": "failure" }));
  expect(result).toMatchObject({ status: 1, errors: [{ file: "evals/bad.yaml", line: "8" }, {}] });
  expect(repo.github.artifacts).toEqual([]);
});

test("a re-run replaces its artifact where GitHub refuses the name", async () => {
  const repo = await createRepository();
  repo.github.refusesNamesOfEarlierAttempts = true;
  const event = repo.firstPush();
  await runAction(repo, event);
  const { status, outputs } = await runAction(repo, rerun(event));
  expect(status).toBe(0);
  expect(repo.github.artifacts.map((artifact) => jsonIn(artifact).run_id)).toEqual([outputs["run-id"]]);
});
