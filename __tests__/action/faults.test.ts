import { existsSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { refuse } from "../helpers/github/http.ts";
import { answering, BREAKING, createRepository, fixture, SAMPLE } from "../helpers/github/repository.ts";
import { runAction, startAction } from "../helpers/github/runner.ts";
import { jsonIn, store } from "../helpers/github/stored.ts";
import { until } from "../helpers/project.ts";

/** The next requests to matching routes get this reply. */
function failing({ github }, pattern, reply, times = Number.POSITIVE_INFINITY) {
  let left = times;
  github.interceptors.push(({ route }) => (pattern.test(route) && left-- > 0 ? reply : undefined));
}

async function withBaseline() {
  const repo = await createRepository();
  await store(repo, repo.tip());
  return repo;
}

// These mostly wait for retries, so they wait together.
test.concurrent("a passing fault and a short rate limit are retried", async () => {
  const repo = await withBaseline();
  failing(repo, /actions\/artifacts$/, refuse(502, "Bad Gateway"), 1);
  failing(
    repo,
    /^POST .*comments$/,
    { ...refuse(403, "You have exceeded a secondary rate limit"), headers: { "retry-after": "1" } },
    1,
  );
  const pull = repo.openPull(BREAKING);
  expect(await runAction(repo, pull.event())).toMatchObject({ warnings: [], outputs: { breaking: "1" } });
  expect(pull.comments()).toHaveLength(1);
});

test.concurrent("an outage of the download fails the gate, and no older run stands in", async () => {
  const repo = await withBaseline();
  await store(repo, repo.advance());
  failing(repo, /GET \/account\/blob/, refuse(503, "Service Unavailable"), 4);
  const result = await runAction(repo, repo.openPull({}).event());
  expect(result).toMatchObject({
    status: 1,
    errors: [{ message: expect.stringMatching(/baseline could not be read.*503/) }],
  });
});

test.concurrent("a download that breaks off is retried, and is never taken for a damaged record", async () => {
  const repo = await withBaseline();
  const broken = { headers: { "content-type": "application/zip" }, body: Buffer.from("PK"), breaksOff: true };
  failing(repo, /GET \/account\/blob/, broken, 5);
  const pull = repo.openPull(BREAKING);
  expect((await runAction(repo, pull.event())).summary).toMatch(/^❌.*baseline could not be read/);
  expect((await runAction(repo, pull.event())).summary).toMatch(/^❌.*1 breaking change/);
});

test.concurrent("a long rate limit is named, not waited for", async () => {
  const repo = await withBaseline();
  const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + 3000) };
  failing(repo, /actions\//, { ...refuse(403, "API rate limit exceeded"), headers });
  const { status, errors } = await runAction(repo, repo.openPull({}).event());
  expect(status).toBe(1);
  expect(errors[0].message).toMatch(/rate limit exceeded\)\.$/);
});

test.concurrent("a lost comment or upload only warns on a pull request, but a lost baseline fails its push", async () => {
  const repo = await withBaseline();
  failing(repo, /comments$/, refuse(422, "Validation Failed"));
  failing(repo, /CreateArtifact/, refuse(403, "Forbidden"));
  expect(await runAction(repo, repo.openPull({}).event())).toMatchObject({
    status: 0,
    warnings: [expect.stringContaining("could not be uploaded"), expect.stringContaining("could not be posted")],
  });
  expect(await runAction(repo, repo.push())).toMatchObject({
    status: 1,
    errors: [{ message: expect.stringContaining("could not be stored as the baseline for main") }],
  });
  expect(await runAction(repo, repo.push(), { inputs: { setup: "true" } })).toMatchObject({
    status: 0,
    warnings: [expect.stringContaining("could not be stored")],
  });
});

test("GitHub Enterprise Server is told to use the cache", async () => {
  const repo = await createRepository();
  const { status, errors } = await runAction(repo, repo.firstPush(), {
    env: { GITHUB_SERVER_URL: "https://git.example.com" },
  });
  expect({ status, message: errors[0].message }).toEqual({
    status: 1,
    message: expect.stringContaining("history: cache"),
  });
});

test.each(["SIGINT", "SIGTERM"])("%s stops the server, and nothing is stored or posted", async (signal) => {
  const repo = await createRepository({ ...SAMPLE, ...answering({ count: "<hang>" }) });
  const { child, workspace, finished } = startAction(repo, repo.openPull({}).event());
  await until(() => existsSync(workspace.path("server.pid")) && workspace.read("server.pid"));
  child.kill(signal);
  expect(await finished).toMatchObject({ status: 1, errors: [{ message: "The run was cancelled." }] });
  expect(() => process.kill(Number(workspace.read("server.pid")), 0)).toThrow("ESRCH");
  expect([...repo.github.comments, ...repo.github.artifacts]).toEqual([]);
});

test("servers get no token or control file, and a token that one finds elsewhere is never published", async () => {
  const repo = await createRepository({
    ...SAMPLE,
    ...answering({ env: "<env>" }),
    "evals/env.yaml": fixture("env", "absent"),
  });
  const pull = repo.openPull({});
  const token = repo.github.addToken();
  const { log, summary } = await runAction(repo, pull.event(), { token, env: { COPY: token, GITHUB_TOKEN: token } });
  const record = jsonIn(repo.github.artifacts[0]);
  const inherited = JSON.parse(record.cases.find(({ case_name }) => case_name === "env").steps[0].output);
  expect(inherited.COPY).toBe("***");
  expect(
    Object.keys(inherited).filter((name) => /^(INPUT_|ACTIONS_|GITHUB_(TOKEN|OUTPUT|ENV|STEP_SUMMARY))/.test(name)),
  ).toEqual([]);
  expect(JSON.stringify([log, summary, record, pull.comments()])).not.toContain(token);
});
