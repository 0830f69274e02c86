import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { CLI, createProject, ROOT, startNode } from "../../helpers/project.ts";
import { connect, live, serveHttp, simulated } from "./clients.ts";

const INSTALLED = join(ROOT, ".ci/server/node_modules/@modelcontextprotocol");

/** The Inspector is kept away from the keychain, the browser and the real home folder. */
async function inspect(project, args) {
  const env = { HOME: createProject().dir, MCP_INSPECTOR_SECRET_STORE: "memory", MCP_AUTO_OPEN_ENABLED: "false" };
  const launcher = join(INSTALLED, "inspector/clients/launcher/build/index.js");
  const result = await startNode([launcher, "--cli", ...args, "--stored-auth-only"], { cwd: project.dir, env })
    .finished;
  expect(result).toMatchObject({ status: 0 });
  return JSON.parse(result.stdout);
}

test.each([
  ["stdio", "legacy"],
  ["stdio", "modern"],
  ["http", "legacy"],
  ["http", "modern"],
])("the Inspector lists and calls the tools over %s, %s", async (over, era) => {
  const project = createProject({ "evals/a.yaml": live("a") });
  const target = over === "http" ? [(await serveHttp(project)).url] : [process.execPath, CLI, "serve"];
  const ask = (...args) => inspect(project, [...target, "--protocol-era", era, "--method", ...args]);
  // --strict also fails on a schema that some model providers would refuse.
  expect((await ask("tools/list", "--strict")).tools).toHaveLength(10);
  const run = await ask("tools/call", "--tool-name", "run_case", "--tool-arg", "name=a");
  expect(run.structuredContent).toMatchObject({ passed: 1, failed: 0 });
});

test("the Inspector calls every other tool", async () => {
  const project = createProject({ "evals/a.yaml": simulated("a") });
  const { url } = await serveHttp(project);
  const call = (name, input) =>
    inspect(project, [url, "--method", "tools/call", "--tool-name", name, "--tool-args-json", JSON.stringify(input)]);
  const { run_id } = (await call("run_suite", {})).structuredContent;
  for (const [name, input, expected] of [
    ["create_test_case", simulated("b"), { path: "evals/b.yaml" }],
    ["scaffold_fixture", { name: "c", tool_names: ["probe"] }, { path: "evals/c.yaml" }],
    ["list_cases", {}, { total: 3 }],
    ["discover_fixtures", {}, { total: 3 }],
    ["regression_report", {}, { counts: { new: 1, unchanged: 1 } }],
    ["compare_results", { run_id_a: run_id, run_id_b: run_id }, { counts: { unchanged: 1 } }],
    ["generate_html_report", { run_id }, { run_id }],
    ["evaluate_deployment_gate", { min_pass_rate: 1 }, { passed: true, runs: 2 }],
  ]) {
    expect((await call(name, input)).structuredContent).toMatchObject(expected);
  }
});

// The other scenarios need the tools, resources and prompts of the suite's sample server, subscriptions or resumable streams.
test.each([
  "server-initialize",
  "ping",
  "logging-set-level",
  "tools-list",
  "resources-list",
  "prompts-list",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
])("conformance: %s", async (scenario) => {
  const project = createProject({ "evals/a.yaml": simulated("a") });
  const { url } = await serveHttp(project);
  const args = [join(INSTALLED, "conformance/dist/index.js"), "server", "--url", url, "--scenario", scenario];
  expect(await startNode(args, { cwd: project.dir }).finished).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/),
  });
});

test("with --db, runs are kept in SQLite, where the command finds them", async () => {
  const project = createProject({ "evals/a.yaml": simulated("a") });
  const { call, seen } = await connect(project, { args: ["--db-path", "~/evals.db"], env: { HOME: project.dir } });
  const [first] = await Promise.all([call("run_suite"), call("evaluate_deployment_gate"), call("list_cases")]);
  project.write({ "evals/a.yaml": simulated("a", "wrong") });
  expect((await call("regression_report")).data).toMatchObject({
    base_run_id: first.data.run_id,
    counts: { regression: 1 },
  });
  expect((await call("generate_html_report", { run_id: first.data.run_id })).text).toContain("MCP evals passed");
  expect(seen.errors).toEqual([]);

  const gate = await project.cli(["gate", "--db", "evals.db", "--format", "json"]);
  expect(JSON.parse(gate.stdout)).toMatchObject({ passed: false, runs: 2 });
  expect(readdirSync(project.dir).sort()).toEqual(["evals", "evals.db"]);
});
