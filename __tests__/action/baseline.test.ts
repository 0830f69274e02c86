import { expect, test } from "@jest/globals";
import { waitForRun } from "../../src/action/baseline/wait.ts";
import { answering, BREAKING, createRepository, fixture, REGRESSING, SAMPLE } from "../helpers/github/repository.ts";
import { checkOut, runAction } from "../helpers/github/runner.ts";
import { FORK, WRITE } from "../helpers/github/state.ts";
import { HISTORY, recordOf, store, zipOf } from "../helpers/github/stored.ts";
import { startProvider } from "../helpers/provider.ts";
import { aServer } from "../helpers/records.ts";

const comparedWith = (commit) => `Compared with commit \`${commit.slice(0, 7)}\``;
const WITHOUT_ACTIONS = { ...WRITE, actions: "none" };
/** A record against which nothing can be found broken. */
const EMPTY = { cases: [], servers: [], total_cases: 0, passed: 0 };

test("only the base branch's own runs of this workflow count, whatever an artifact is called", async () => {
  const repo = await createRepository();
  const base = repo.tip();
  await store(repo, base, { run: { conclusion: "failure" } });
  for (const run of [
    { event: "pull_request", head_repository: FORK },
    { head_repository: FORK },
    { event: "pull_request" },
    { event: "workflow_run" },
    { head_branch: "topic" },
    { path: ".github/workflows/other.yml" },
  ]) {
    await store(repo, base, { run, record: EMPTY });
  }
  const result = await runAction(repo, repo.openPull(BREAKING).event());
  expect(result).toMatchObject({ status: 1, outputs: { breaking: "1" } });
  expect(result.summary).not.toContain("passed over");
});

test.each([
  [
    { artifact: { expired: true }, said: "has expired" },
    { artifact: { zip: Buffer.from("not a zip") }, said: "is damaged" },
    { artifact: { digest: "sha256:0" }, record: EMPTY, said: "digest differs" },
    { record: { format_version: 2 }, said: "format" },
  ],
  [
    { record: { ...EMPTY, partial: true, shard: { index: 1, total: 2 } }, said: "only a part" },
    { record: { ...EMPTY, commit: "f".repeat(40) }, said: "another commit" },
    { artifact: { zip: zipOf({ "other.json": {} }) }, said: "has no record.json" },
    { record: { cases: "none" }, said: "cases" },
  ],
])("unusable records are said and passed over, for the nearest ancestor (%#)", async (...unusable) => {
  const repo = await createRepository();
  const older = repo.tip();
  const ancestor = repo.advance();
  await store(repo, ancestor);
  await store(repo, older, { record: EMPTY });
  repo.advance();
  const base = repo.advance();
  for (const changes of unusable) await store(repo, base, changes);
  const event = repo.openPull(BREAKING).event();
  await store(repo, repo.advance(), { record: EMPTY });

  const { status, summary } = await runAction(repo, event);
  expect(status).toBe(1);
  expect(summary).toContain(comparedWith(ancestor));
  expect(summary).toMatch(/2 commits behind.*a re-run may help/);
  for (const { said } of unusable) expect(summary).toMatch(new RegExp(`passed over.*${said}`));
});

test("the base is the merge commit's first parent, and its run is found however long the history", async () => {
  const repo = await createRepository();
  const pull = repo.openPull(BREAKING);
  await store(repo, repo.tip(), { record: EMPTY });
  const parent = repo.advance();
  await store(repo, parent);
  const event = pull.event();
  const later = repo.advance();
  const zip = zipOf({});
  for (let index = 0; index < 1000; index++) await store(repo, later, { artifact: { zip } });

  const { status, summary, requests } = await runAction(repo, event);
  expect(status).toBe(1);
  expect(summary).toContain(comparedWith(parent));
  expect(requests.filter((route) => route.includes("/repos/"))).toHaveLength(7);
});

test("a checkout of the branch itself is compared with where it left the base", async () => {
  const repo = await createRepository();
  const parting = repo.tip();
  await store(repo, parting);
  const pull = repo.openPull({});
  pull.base.sha = repo.advance({ "evals/spare.yaml": fixture("spare", "unused") });
  await store(repo, pull.base.sha);
  const { summary } = await runAction(repo, pull.event(), { workspace: checkOut(repo, pull.head.sha) });
  expect(summary).toContain(comparedWith(parting));
});

test("a run that is over a hundred commits behind is used, and one that is no ancestor is not", async () => {
  const repo = await createRepository();
  const { git } = repo.origin;
  const before = repo.openPull(BREAKING).event();
  const stored = repo.advance();
  await store(repo, stored);
  expect((await runAction(repo, before)).summary).toContain("No baseline");

  let tip = stored;
  for (let index = 0; index < 105; index++) tip = git("commit-tree", "-p", tip, "-m", "empty", `${tip}^{tree}`);
  git("reset", "--hard", tip);
  const { status, summary } = await runAction(repo, repo.openPull(BREAKING).event());
  expect(status).toBe(1);
  expect(summary).toContain("105 commits behind");
});

test("the base commit's unfinished run is waited for, after the suite", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip(), { record: EMPTY });
  const { run, sha } = repo.push();
  run.status = "in_progress";
  const zip = zipOf({ "record.json": await recordOf(sha) });
  let polls = 0;
  repo.github.interceptors.push(({ route }) => {
    if (route.endsWith("/actions/runs") && ++polls === 2) repo.github.addArtifact(run, HISTORY, zip);
  });
  const { status, summary, log } = await runAction(repo, repo.openPull(BREAKING).event());
  expect(status).toBe(1);
  expect(summary).toContain(comparedWith(sha));
  expect(summary).not.toContain("behind");
  expect(log).toMatch(/greet[\s\S]*Waiting up to/);
});

test("the wait ends at its limit, though the run has not", async () => {
  const { run, sha } = (await createRepository()).push();
  const api = async () => ({ data: { workflow_runs: [{ ...run, status: "queued" }] } });
  const job = { api, run: { id: 1, workflow: run.path } };
  let looks = 0;
  const look = async () => void looks++;
  expect(await waitForRun(job, { branch: "main", commit: sha, since: Date.now() - 60_000 }, look)).toBeUndefined();
  expect(looks).toBe(1);
});

test("a run whose server did not start fails the gate, unless setup or an ancestor gives a better one", async () => {
  const repo = await createRepository();
  const ancestor = repo.tip();
  await store(repo, repo.advance(), { record: { servers: [aServer({ contract: undefined, error: "exited" })] } });
  const pull = repo.openPull(BREAKING);
  expect((await runAction(repo, pull.event())).summary).toMatch(/^❌.*has no contract of server/);
  expect((await runAction(repo, pull.event(), { inputs: { setup: "true" } })).outputs.breaking).toBe("1");
  await store(repo, ancestor);
  expect((await runAction(repo, pull.event())).outputs.breaking).toBe("1");
});

test("a pull request reuses the baseline's model answers, and a schedule asks again", async () => {
  const provider = await startProvider(() => "Hello!");
  const chat = {
    name: "chat",
    server: { command: "node", args: ["server.mjs"] },
    model: { provider: "openai-compatible", base_url: provider.url, name: "scripted" },
    steps: [{ id: "ask", say: "Hi", expect: { said: "hello" } }],
  };
  const repo = await createRepository({ ...SAMPLE, "evals/chat.yaml": chat });
  const asked = [];
  for (const event of [repo.firstPush(), repo.openPull({}).event(), repo.onMain("schedule")]) {
    expect((await runAction(repo, event)).status).toBe(0);
    asked.push(provider.requests.splice(0).length);
  }
  expect(asked).toEqual([1, 0, 1]);
});

test("a missing permission fails a pull request and names itself; on a push only the pass rate gates", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  const pull = repo.openPull({});
  pull.labels.push("mcp-eval:accept");
  const options = { permissions: WITHOUT_ACTIONS };
  expect((await runAction(repo, pull.event(), options)).status).toBe(1);
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌.*could not be read.*403.*actions: read/)]);

  const pushed = await runAction(repo, repo.push(), options);
  expect(pushed).toMatchObject({ status: 0, warnings: [expect.stringContaining("actions: read")] });
  expect((await runAction(repo, repo.push(), { ...options, inputs: { "lookback-runs": 5 } })).status).toBe(1);
});

test("setup builds the base, fetched with the token from a private remote, and stands in for the store", async () => {
  const { "server.mjs": source, ...rest } = SAMPLE;
  const repo = await createRepository({ ...rest, "source.mjs": source, ".gitignore": "server.mjs" });
  const event = repo.openPull(BREAKING).event();
  const workspace = checkOut(repo, event.sha);
  workspace.write({ "server.mjs": source });
  workspace.git("remote", "set-url", "origin", `${repo.github.url}/acme/app`);
  const { status, summary, outputs } = await runAction(repo, event, {
    workspace,
    permissions: WITHOUT_ACTIONS,
    env: { GITHUB_SERVER_URL: repo.github.url },
    inputs: { setup: "REGISTRY=a1b2c3d4 cp source.mjs server.mjs" },
  });
  expect({ status, breaking: outputs.breaking }).toEqual({ status: 1, breaking: "1" });
  expect(summary).toContain(comparedWith(repo.tip()));
  expect(summary).not.toContain("a1b2c3d4");
  expect(workspace.read(".git/config")).not.toContain("extraheader");
});

test("a base that does not build fails its fix until the label is given, unless the store could not be read", async () => {
  const repo = await createRepository({ ...SAMPLE, ...REGRESSING });
  const pull = repo.openPull(answering());
  const inputs = { setup: "exit 3" };
  const unbuilt = await runAction(repo, pull.event(), { inputs });
  expect(unbuilt).toMatchObject({ status: 1, summary: expect.stringMatching(/^❌.*did not build. Give a setup/) });
  expect((await runAction(repo, pull.accept(), { inputs })).status).toBe(0);
  expect((await runAction(repo, pull.event(), { inputs, permissions: WITHOUT_ACTIONS })).status).toBe(1);
});

test("of two attempts the later one's record is used, though its id is lower", async () => {
  const repo = await createRepository();
  const { run } = await store(repo, repo.tip());
  const zip = zipOf({ "record.json": await recordOf(repo.tip(), EMPTY) });
  repo.github.addArtifact(run, HISTORY, zip, { created_at: "2020-01-01T00:00:00Z" });
  expect((await runAction(repo, repo.openPull(BREAKING).event())).outputs.breaking).toBe("1");
});

test("an expired run of a base that has a suite fails the gate, with the fix", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip(), { artifact: { expired: true } });
  expect((await runAction(repo, repo.openPull({}).event())).summary).toMatch(/^❌.*no baseline.*`setup`[\s\S]*expired/);
});
