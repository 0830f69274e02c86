// A GitHub, or a checkout, that differs from the usual in ways that must not cost the baseline.
import { expect, test } from "@jest/globals";
import { NOT_FOUND, refuse } from "../helpers/github/http.ts";
import { answering, BREAKING, createRepository, REGRESSING, SAMPLE } from "../helpers/github/repository.ts";
import { checkOut, runAction } from "../helpers/github/runner.ts";
import { ROUTES } from "../helpers/github/server.ts";
import { HISTORY, recordOf, store, zipOf } from "../helpers/github/stored.ts";

const CAUGHT = /^❌ \*\*MCP evals failed\*\*: 1 breaking change \(spare\)\.\n/;

const refusing = (pattern) => (github) =>
  github.interceptors.push(({ route }) => (pattern.test(route) ? refuse(403, "Unavailable") : undefined));

/** Leaves these fields and headers out of every reply. */
const omitting =
  (...names) =>
  (github) =>
    github.interceptors.push((request) => {
      if (request.route.includes("twirp") || !request.route.startsWith("GET")) return undefined;
      const reply = ROUTES.find(([route]) => route === request.route)[2](github, request);
      const strip = (value) =>
        JSON.parse(JSON.stringify(value, (name, part) => (names.includes(name) ? undefined : part)));
      const body = Buffer.isBuffer(reply.body) ? reply.body : reply.body && strip(reply.body);
      return { ...reply, body, headers: strip(reply.headers ?? {}) };
    });

test.each([
  ["no head repository or digest", omitting("head_repository", "head_repository_id", "digest")],
  ["no run on an artifact", omitting("workflow_run")],
  ["no content type on a download", omitting("content-type")],
  ["no listing of the repository's artifacts", refusing(/actions\/artifacts$/)],
  ["no single run", refusing(/runs\/\{run_id\}$/)],
])("the base commit's run is found with %s", async (_name, vary) => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  vary(repo.github);
  expect((await runAction(repo, repo.openPull(BREAKING).event())).summary).toMatch(CAUGHT);
});

test("an ancestor's run is found with no run on an artifact", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  repo.advance();
  repo.advance();
  omitting("workflow_run")(repo.github);
  expect((await runAction(repo, repo.openPull(BREAKING).event())).summary).toMatch(CAUGHT);
});

test("without the list of commits, an ancestor is found by comparing or in the checkout, or the gate fails", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  repo.advance();
  const pull = repo.openPull(BREAKING);
  refusing(/commits$/)(repo.github);
  expect((await runAction(repo, pull.event())).summary).toMatch(CAUGHT);

  repo.github.interceptors.push(({ route }) => (route.includes("/compare/") ? NOT_FOUND : undefined));
  expect((await runAction(repo, pull.event())).summary).toMatch(/^❌.*could not be read/);
  const event = pull.event();
  const workspace = checkOut(repo, event.sha);
  workspace.git("fetch", "--unshallow", "origin", event.sha);
  expect((await runAction(repo, event, { workspace })).summary).toMatch(CAUGHT);
});

test("a fault in the search for an ancestor does not stop the wait for the base commit's run", async () => {
  const repo = await createRepository();
  await store(repo, repo.tip());
  const { run, sha } = repo.push();
  const zip = zipOf({ "record.json": await recordOf(sha) });
  refusing(/commits$|compare/)(repo.github);
  repo.github.interceptors.push(({ route }) => {
    if (route.endsWith("/actions/runs")) repo.github.addArtifact(run, HISTORY, zip);
  });
  expect((await runAction(repo, repo.openPull(BREAKING).event())).summary).toMatch(CAUGHT);
});

test("an ancestor stands in for a base that cannot be checked out", async () => {
  const repo = await createRepository({ ...SAMPLE, ".gitattributes": "answers.json filter=absent\n" });
  await store(repo, repo.tip());
  repo.advance();
  const event = repo.openPull(BREAKING).event();
  const workspace = checkOut(repo, event.sha);
  workspace.git("config", "filter.absent.clean", "cat");
  workspace.git("config", "filter.absent.required", "true");
  const { summary } = await runAction(repo, event, { workspace, inputs: { setup: "true" } });
  expect(summary).toMatch(CAUGHT);
  expect(summary).toContain("could not be checked out");
});

test("lookback-runs pools no base that was built here, and says when there is nothing to pool", async () => {
  const repo = await createRepository({ ...SAMPLE, ...REGRESSING });
  const inputs = { history: "none", setup: "true", "lookback-runs": 5 };
  const fix = await runAction(repo, repo.openPull(answering()).event(), { inputs });
  expect(fix).toMatchObject({ status: 0, summary: expect.stringContaining("1 fixed case") });
  const tag = await runAction(repo, { ...repo.firstPush(), ref: "refs/tags/v1" }, { inputs });
  expect(tag.summary).toContain("no earlier runs to pool");
});

test("a secret that the workflow spliced into setup is not quoted when setup fails", async () => {
  const repo = await createRepository();
  const setup = 'export NPM_TOKEN="spliced-secret" && echo "refused $NPM_TOKEN" && exit 1';
  const { summary } = await runAction(repo, repo.openPull({}).event(), { inputs: { setup } });
  expect(summary).toContain("refused ***");
  expect(summary).not.toContain("spliced-secret");
});
