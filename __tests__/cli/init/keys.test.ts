import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { createProject } from "../../helpers/project.ts";
import { testInSandbox } from "../../helpers/sandbox.ts";
import { scripted } from "../../helpers/servers.ts";

const KEY = "real-key-12345678";
const { command, args } = scripted();

/** `check` runs at the start. `list` answers as an API does without the key. */
const wrapping = (check) =>
  createProject({
    "tools.mjs": `import "./api.mjs"; export { default } from "./api.mjs";`,
    "api.mjs": `const key = process.env.TRACKER_TOKEN;
      ${check}
      const answer = () => (key === "${KEY}" ? "Found no issues" : '{"status": 401, "code": "unauthorized"}');
      export default { list: { annotations: { readOnlyHint: true }, run: answer }, close: { run: answer } };`,
  });
const NAMES_IT = 'if (!key) { console.error("TRACKER_TOKEN environment variable is required"); process.exit(1); }';

const serverOf = (project) => Object.values(parse(project.read("mcp-eval.yaml")).servers)[0];
const envOfWorkflow = (project) => parse(project.read(".github/workflows/mcp-eval.yml")).jobs.evals.steps.at(-1).env;

test("with no key at hand, the server gets a made-up one, and a draft quotes its answer", async () => {
  const project = wrapping(NAMES_IT);
  expect((await project.cli(["init", "--", command, ...args])).status).toBe(0);
  expect(parse(project.read("mcp-eval.yaml"))).toMatchObject({
    probe: true,
    server: expect.any(String),
    setup: "true",
  });
  expect(serverOf(project).env).toEqual({ TRACKER_TOKEN: expect.stringMatching(/^\$\{TRACKER_TOKEN:-.+\}$/) });
  expect(project.read("evals/list.yaml")).toMatch(
    /^# The server answered: \{"status": 401, "code": "unauthorized"\}\n/,
  );
  expect(project.read("evals/list.yaml")).not.toMatch(/input/);
  expect(await project.run(["--no-probe"])).toMatchObject({ status: 0, record: { passed: 1 } });
});

test.each([
  ["names it", NAMES_IT],
  ["exits without a word", "if (!key) process.exit(1);"],
  ["needs it only in a call", ""],
])("a key in the environment becomes a variable when the server %s", async (_name, check) => {
  const [project, env] = [wrapping(check), { TRACKER_TOKEN: KEY, OTHER_TOKEN: "other-12345678" }];
  await project.cli(["init", "--", command, ...args], env);
  expect(serverOf(project).env).toEqual({ TRACKER_TOKEN: "${TRACKER_TOKEN}" });
  expect(envOfWorkflow(project)).toEqual({ TRACKER_TOKEN: "${{ secrets.TRACKER_TOKEN }}" });
  expect(parse(project.read("evals/list.yaml"))).toMatchObject({ needs_env: ["TRACKER_TOKEN"] });
  expect(await project.run(["--no-probe"], env)).toMatchObject({
    status: 0,
    record: { cases: [{ case_name: "list", status: "pass" }] },
  });
});

testInSandbox("without the key, as on a fork, the run is green and probes every tool", async () => {
  const project = wrapping(NAMES_IT);
  await project.cli(["init", "--", command, ...args], { TRACKER_TOKEN: KEY });
  const { status, record } = await project.run([], { CI: "true", TRACKER_TOKEN: "" });
  expect([status, record.probes.tools]).toEqual([0, 2]);
});

test("--header reaches the server, and its secret is written as a variable", async () => {
  const http = createServer(async (request, response) => {
    if (request.headers.authorization !== `Bearer ${KEY}`) return response.writeHead(401).end();
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method, params } = JSON.parse(Buffer.concat(await request.toArray()));
    if (id === undefined) return response.writeHead(202).end();
    const hello = {
      protocolVersion: params?.protocolVersion,
      capabilities: {},
      serverInfo: { name: "s", version: "1" },
    };
    const answer = method === "initialize" ? { result: hello } : { error: { code: -32601, message: "Unknown" } };
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
  });
  await new Promise((resolve) => http.listen(0, "127.0.0.1", resolve));
  const project = createProject();
  const headers = ["--header", `Authorization: Bearer ${KEY}`, "--header", "X-Team: blue"];
  const { status } = await project.cli(["init", "--url", `http://127.0.0.1:${http.address().port}/mcp`, ...headers]);
  const run = await project.run([], { SERVER_SECRET_1: KEY, CI: "true" });
  http.close().closeAllConnections();
  expect([status, run.status, run.record.passed, readdirSync(project.path("evals")).length]).toEqual([0, 0, 1, 1]);
  expect(serverOf(project).headers).toEqual({ Authorization: "Bearer ${SERVER_SECRET_1}", "X-Team": "blue" });
});
