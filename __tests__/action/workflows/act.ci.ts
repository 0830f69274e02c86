import { expect, jest, test } from "@jest/globals";
import { answering, BREAKING, createRepository, REGRESSING, SAMPLE } from "../../helpers/github/repository.ts";
import { WORKFLOW } from "../../helpers/github/state.ts";
import { jsonIn } from "../../helpers/github/stored.ts";
import { createProject } from "../../helpers/project.ts";
import { act } from "./act.ts";

jest.setTimeout(600_000);

async function withWorkflow(evals, files = SAMPLE) {
  const on = { push: null, pull_request: null, pull_request_target: null };
  const repo = await createRepository({ ...files, [WORKFLOW]: { name: "Evals", on, jobs: { evals } } });
  const home = createProject();
  return { ...repo, act: (event) => act(repo, event, home) };
}

const direct = (inputs) => ({
  "runs-on": "ubuntu-latest",
  steps: [{ uses: "actions/checkout@v7" }, { uses: "org/mcp-eval-action@v1", with: inputs }],
});

const reusable = (inputs, secrets) => ({
  uses: "org/mcp-eval-action/.github/workflows/evals.yml@v1",
  with: inputs,
  secrets,
});

/** A repository whose server exists only once `setup` has run. */
const { "server.mjs": source, ...rest } = SAMPLE;
const UNBUILT = { ...rest, "source.mjs": source, ".gitignore": "server.mjs\n" };
const setup = "cp source.mjs server.mjs";

// act's cache speaks the protocol that GitHub Enterprise Server does.
test.each([{}, { history: "cache" }])("the Action with %j: push, breaking pull request, fix", async (inputs) => {
  const repo = await withWorkflow(direct(inputs));
  expect(await repo.act(repo.firstPush())).toMatchObject({ status: 0, jobs: ["evals: success"] });

  const pull = repo.openPull(BREAKING);
  expect(await repo.act(pull.event())).toMatchObject({ status: 1, jobs: ["evals: failure"] });
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌.*1 breaking change/)]);

  expect(await repo.act(pull.push(answering()))).toMatchObject({ status: 0, jobs: ["evals: success"] });
  expect(pull.comments()).toEqual([expect.stringMatching(/^✅[\s\S]*Compared with/)]);
});

test("the reusable workflow with two shards: push, breaking pull request, fix", async () => {
  const repo = await withWorkflow(reusable({ setup, shards: 2, "node-version": "24" }), UNBUILT);
  const jobsWith = (gate) => [`gate: ${gate}`, "plan: success", "shard 1: success", "shard 2: success"];
  expect(await repo.act(repo.firstPush())).toMatchObject({ status: 0, jobs: jobsWith("success") });
  const caseNames = repo.github.artifacts.map((artifact) => jsonIn(artifact).cases.map(({ case_name }) => case_name));
  expect(caseNames.sort()).toEqual([["count"], ["count", "greet"], ["greet"]]);

  const pull = repo.openPull(REGRESSING);
  const broken = await repo.act(pull.event());
  expect(broken).toMatchObject({ status: 1, jobs: jobsWith("failure") });
  expect(broken.log).not.toContain("temporary worktree");
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌.*1 regression[\s\S]*```diff/)]);

  expect(await repo.act(pull.push(answering()))).toMatchObject({ status: 0, jobs: jobsWith("success") });
  expect(pull.comments()).toEqual([expect.stringMatching(/^✅.*2 of 2 cases/)]);
});

test("the gate job is red, not skipped, when a shard's job fails", async () => {
  const repo = await withWorkflow(reusable({ setup: `${setup} && test "$MCP_EVAL_SHARD" != 2/2`, shards: 2 }), UNBUILT);
  const pull = repo.openPull({});
  const { status, jobs } = await repo.act(pull.event());
  expect(jobs).toEqual(expect.arrayContaining(["gate: failure", "shard 2: failure"]));
  expect(status).toBe(1);
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌[\s\S]*shard/i)]);
});

test("without shards, a build that fails is said in the comment", async () => {
  const repo = await withWorkflow(reusable({ setup: "exit 1" }));
  const pull = repo.openPull({});
  expect(await repo.act(pull.event())).toMatchObject({ status: 1, jobs: ["gate: failure"] });
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌[\s\S]*The build/)]);
});

test("without shards, one job builds the head and the base, and passes variables and secrets", async () => {
  const fixture = {
    name: "env",
    server: { command: "node", args: ["server.mjs"] },
    steps: [{ id: "env", tool: "env", expect: { json_match: { REGION: "eu west" }, output_contains: "shop-secret" } }],
  };
  const files = { ...UNBUILT, ...answering({ env: "<env>" }), "evals/env.yaml": fixture };
  const secrets = { env: "# The shop\nSHOP=${{ secrets.SHOP_TOKEN }}\n" };
  const repo = await withWorkflow(reusable({ setup, env: "REGION=eu west" }, secrets), files);
  const pull = repo.openPull(answering({ env: "<env>", spare: undefined }));
  const result = await repo.act(pull.event());
  expect(result).toMatchObject({ status: 1, jobs: ["gate: failure"] });
  expect(pull.comments()).toEqual([expect.stringMatching(/^❌.*1 breaking change[\s\S]*3 passed/)]);
  expect(JSON.stringify([pull.comments(), result.log, jsonIn(repo.github.artifacts[0])])).not.toContain(
    "shop-secret-value",
  );
});

test("the reusable workflow runs no setup under pull_request_target", async () => {
  const repo = await withWorkflow(reusable({ setup: "echo built-$((1 + 1))" }));
  const event = repo.openPull({}).event();
  event.run.event = "pull_request_target";
  const result = await repo.act(event);
  expect(result).toMatchObject({
    status: 1,
    jobs: ["gate: failure"],
    log: expect.stringContaining("Servers are not started"),
  });
  expect(result.log).not.toContain("built-2");
});
