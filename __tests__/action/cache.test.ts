import { expect, test } from "@jest/globals";
import { refuse } from "../helpers/github/http.ts";
import { BREAKING, createRepository, REGRESSING } from "../helpers/github/repository.ts";
import { runAction } from "../helpers/github/runner.ts";

// The cache needs no `actions: read`.
const options = { inputs: { history: "cache" }, permissions: { contents: "read", "pull-requests": "write" } };

test("the cache keeps the base branch's runs only, and a fault in it is never taken for a miss", async () => {
  const repo = await createRepository();
  const { github } = repo;
  expect(await runAction(repo, repo.firstPush(), options)).toMatchObject({ status: 0, warnings: [] });

  const exact = await runAction(repo, repo.openPull(BREAKING).event(), options);
  expect(exact).toMatchObject({ status: 1, warnings: [], outputs: { breaking: "1" } });
  expect(exact.workspace.git("status", "--porcelain")).toBe("");

  repo.advance();
  const behind = await runAction(repo, repo.openPull(REGRESSING).event(), options);
  expect(behind).toMatchObject({ outputs: { regressions: "1" }, summary: expect.stringContaining("1 commit behind") });
  expect(github.caches).toMatchObject([{ scope: "main" }]);
  expect(github.artifacts).toEqual([]);

  github.interceptors.push(({ route }) => (route.includes("CacheService") ? refuse(400, "down") : undefined));
  const blind = await runAction(repo, repo.openPull(BREAKING).event(), options);
  expect(blind).toMatchObject({ status: 1, summary: expect.stringMatching(/^❌.*the cache could not be read/) });
});

test("a cache that may not be read or written says so, and fails the push that it could not store", async () => {
  const repo = await createRepository();
  const result = await runAction(repo, repo.push(), { ...options, env: { ACTIONS_CACHE_MODE: "none" } });
  expect(result).toMatchObject({
    status: 1,
    warnings: [expect.stringContaining("cache-mode")],
    errors: [{ message: expect.stringContaining("could not be stored as the baseline for main") }],
  });
});
