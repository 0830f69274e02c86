import { expect, test } from "@jest/globals";
import { runsFromCheckout } from "../../src/action/baseline/unbuilt.ts";
import { openProject } from "../../src/project/project.ts";
import { answering, BREAKING, createRepository } from "../helpers/github/repository.ts";
import { runAction } from "../helpers/github/runner.ts";
import { store } from "../helpers/github/stored.ts";
import { createProject } from "../helpers/project.ts";

test("with no setup, what the base has gained or dropped since its ancestor's run is not the change's", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  repo.advance(answering({ spare: undefined, since: "added" }));
  const { summary } = await runAction(repo, repo.openPull(BREAKING).enqueue());
  expect(summary).toMatch(/^❌.*: 1 breaking change \(since\)\.\n/);
});

test.each([
  { command: "docker", args: ["run", "shop"] },
  { command: "node", args: ["/opt/shop/main.js"] },
  { command: "node", args: ["proxy.js", "http://localhost:3000"] },
  { url: "http://localhost:3000" },
])("%j may be the head's in any checkout", async (server) => {
  const { dir } = createProject({ "evals/a.yaml": { name: "a", server, steps: [{ tool: "greet" }] } });
  expect(await runsFromCheckout(await openProject({ cwd: dir, env: {} }))).toBe(false);
});
