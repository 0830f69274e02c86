import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { CLI, createProject, NODE_FLAGS, PATH, ROOT, startNode } from "../../helpers/project.ts";
import { calling, isJudging, startProvider } from "../../helpers/provider.ts";
import { examplesIn, read } from "../docs/pages.ts";
import { copyOfExample, edit } from "./examples.ts";

const sections = read("docs/recipes.md").split(/^## /m);

test.each(examplesIn("docs/recipes.md").filter(({ path }) => !path.startsWith(".github")))(
  "$path is shown as it is in the folder that its recipe links to",
  ({ path, text }) => {
    const [, folder] = sections.find((section) => section.includes(text)).match(/\]\(\.\.\/(examples\/[\w/]+)\)/);
    expect(text).toBe(`# ${path}\n${read(join(folder, path))}`);
  },
);

test("OAuth: the case passes, and fails once the guard is gone", async () => {
  const project = copyOfExample("recipes/oauth");
  expect(await project.run()).toMatchObject({ status: 0, record: { passed: 1, lint: [] } });
  edit(project, "server.mjs", "headers.authorization !== `Bearer ${token}`", "false");
  expect(await project.run(["needs-a-token"])).toMatchObject({ status: 1, record: { failed: 1 } });
});

test("an MCP App: losing the view is breaking, and can be accepted", async () => {
  const project = copyOfExample("recipes/app");
  const base = await project.run();
  expect(base).toMatchObject({ status: 0, record: { passed: 1, lint: [] } });
  edit(project, "server.mjs", "ui: { resourceUri: VIEW }", "");
  const head = await project.run(["--baseline", base.record.run_id]);
  expect(head).toMatchObject({ status: 1, record: { passed: 1, gate: { reasons: [{ rule: "breaking" }] } } });
  const accepted = await project.cli(["compare", base.record.run_id, head.record.run_id, "--fail-on", "none"]);
  expect(accepted).toMatchObject({ status: 0, stdout: expect.stringContaining("breaking change") });
});

test("Azure and Bedrock: each gets Chat Completions at its own path, with its own key", async () => {
  const { origin, requests } = await startProvider((request) => {
    if (isJudging(request)) return { json: { pass: true, reasoning: "It does." } };
    return request.results.length > 0 ? "Yes: Merino Crew." : calling("search-products", { query: "socks" });
  });
  const env = {
    AZURE_OPENAI_ENDPOINT: `${origin}/azure`,
    AZURE_OPENAI_API_KEY: "azure-test-key",
    BEDROCK_ENDPOINT: `${origin}/bedrock`,
    AWS_BEARER_TOKEN_BEDROCK: "bedrock-test-key",
  };
  const args = [CLI, "run", "finds-socks", "--history-dir", createProject().dir];
  expect(await startNode(args, { cwd: join(ROOT, "examples/recipes/models"), env }).finished).toMatchObject({
    status: 0,
  });
  expect([...new Set(requests.map(({ path, headers }) => `${path} ${headers.authorization}`))]).toEqual([
    "/azure/openai/v1/chat/completions Bearer azure-test-key",
    "/bedrock/openai/v1/chat/completions Bearer bedrock-test-key",
  ]);
});

test("GitLab: the job's script fails on a breaking change, and leaves the report that the job names", () => {
  const { script, artifacts } = parse(read("examples/recipes/gitlab/.gitlab-ci.yml")).evals;
  const project = copyOfExample("recipes/app");
  project.write({ "mcp-eval.yaml": { setup: `ln -s "${join(ROOT, "node_modules")}" node_modules` } });
  const env = { PATH, CI: "true", CI_MERGE_REQUEST_DIFF_BASE_SHA: project.commit() };
  edit(project, "server.mjs", "ui: { resourceUri: VIEW }", "");
  const commands = script.join("\n").replaceAll("mcp-eval ", `"${process.execPath}" ${NODE_FLAGS.join(" ")} "${CLI}" `);
  expect(spawnSync("sh", ["-ec", commands], { cwd: project.dir, env }).status).toBe(1);
  expect(project.read(artifacts.reports.junit)).toContain("1 breaking change (show_sales)");
});

test("without a sandbox, as on macOS and Windows, routes still answer and probes are left out", async () => {
  const { status, record } = await copyOfExample("tracker").run(["--sandbox", "false", "--probe"]);
  expect([status, record.passed, record.probes.tools]).toEqual([0, 3, 0]);
});

test("getting started: its case and its two edits give the report that it describes", async () => {
  const page = read("docs/getting-started.md");
  const [{ path, text }] = examplesIn("docs/getting-started.md");
  const project = copyOfExample("shop");
  rmSync(project.path("evals"), { recursive: true });
  project.write({ [path]: text, "mcp-eval.yaml": { server: { command: "node", args: ["server.mjs"] } } });
  const base = await project.run();
  for (const [, before, after] of page.matchAll(/`([^`]+)` to `([^`]+)`/g)) edit(project, "server.mjs", before, after);
  const { status, stdout } = await project.cli(["run", "--baseline", base.record.run_id, "--format", "markdown"]);
  expect([base.status, status]).toEqual([0, 1]);
  expect(stdout).toContain("1 regression (budget-is-inclusive); 1 breaking change (add-to-cart)");
  expect(stdout).toContain(page.match(/``(added .+) ``/)[1]);
});
