// Needs the sandbox.
import { expect, test } from "@jest/globals";
import { answering, createRepository, SAMPLE } from "../helpers/github/repository.ts";
import { runAction } from "../helpers/github/runner.ts";
import { FORK } from "../helpers/github/state.ts";

const servers = { sample: { command: "node", args: ["server.mjs"] } };

test("a fork's shards find what a tool has lost, though the stored base has no probes", async () => {
  const repo = await createRepository({
    "server.mjs": SAMPLE["server.mjs"],
    ...answering({ count: '{"total":3,"unit":"kg"}' }),
    "mcp-eval.yaml": { servers, probe: true },
    "evals/greet.yaml": { name: "greet", server: "sample", steps: [{ tool: "greet" }] },
  });
  await runAction(repo, repo.firstPush(), { inputs: { probe: false } });
  const event = repo.openPull(answering({ count: '{"total":3}' }), { from: FORK }).event();
  expect((await runAction(repo, event)).summary).toMatch(/^✅[\s\S]*baseline has no probes/);

  for (const shard of ["1/2", "2/2"])
    await runAction(repo, event, { inputs: { shard, setup: "true", key: "sharded" } });
  const merged = await runAction(repo, event, { inputs: { mode: "merge", key: "sharded" } });
  expect(merged.summary).toMatch(/^❌.*1 behaviour regression \(count\)/);
});

test("probes alone are a suite", async () => {
  const files = { "server.mjs": SAMPLE["server.mjs"], ...answering(), "mcp-eval.yaml": { servers, probe: true } };
  const repo = await createRepository(files);
  const { summary } = await runAction(repo, repo.openPull(answering({ greet: "hi" })).event(), {
    inputs: { setup: "true" },
  });
  expect(summary).toMatch(/^✅.*: probes reached 3 of 3 tools; 1 behaviour change\./);
});
