import { expect, test } from "@jest/globals";
import { answering, BREAKING, createRepository, fixture, rerun } from "../helpers/github/repository.ts";
import { runAction } from "../helpers/github/runner.ts";
import { FORK } from "../helpers/github/state.ts";
import { store } from "../helpers/github/stored.ts";

const WEAKER = { "evals/greet.yaml": fixture("greet", "hello").replace(/ {4}expect:[\s\S]*/, "") };

test.each([
  ["the comment", {}, { history: "none", setup: "true" }, { contents: "read", "pull-requests": "write" }],
  ["a fork's artifact", { from: FORK }, {}, undefined],
])("the label covers what its first run found, as %s remembers", async (_name, origin, inputs, permissions) => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  const pull = repo.openPull(BREAKING, origin);
  const run = (event) => runAction(repo, event, { inputs, permissions });
  expect((await run(pull.accept())).status).toBe(0);

  const later = pull.push(WEAKER);
  expect((await run(later)).summary).toMatch(/^❌.*1 weakened test \(greet\), new since.*add it again. Waived.*spare/);
  expect((await run(rerun(later))).status).toBe(1);
  pull.accept();
  expect((await run(rerun(later))).status).toBe(0);
});

test("a push or a manual run on a topic branch is judged as its pull request is; one on a release branch is not", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  const pull = repo.openPull({ ...BREAKING, "mcp-eval.yaml": { fail_on: ["regression"] } });
  repo.advance(answering({ added: "since" }));
  expect((await runAction(repo, pull.onBranch("push"))).summary).toMatch(/^❌.*: 1 breaking change \(spare\);/);
  pull.state = "closed";
  expect((await runAction(repo, pull.onBranch("workflow_dispatch"))).status).toBe(1);

  Object.assign(repo.openPull({}), {
    state: "closed",
    merged_at: "2027-01-01T00:00:00Z",
    base: { ref: pull.head.ref },
  });
  expect((await runAction(repo, pull.onBranch("push"))).status).toBe(0);
});
