import { existsSync, readdirSync } from "node:fs";
import { hostname } from "node:os";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { sampleInputs } from "../../../src/cli/init/sample.ts";
import { schemaViolations } from "../../../src/json-schema/validate.ts";
import { createProject, faulty, packaged } from "../../helpers/project.ts";
import { scripted } from "../../helpers/servers.ts";

const init = (project, { command, args }, env = {}) => project.cli(["init", "--", command, ...args], env);
const fixturesOf = (project) =>
  readdirSync(project.path("evals"))
    .map((file) => project.read(`evals/${file}`))
    .join("\n");
const workflowOf = (project) => parse(project.read(".github/workflows/mcp-eval.yml"));

test("server-everything: green with no editing, and nothing of this machine is copied", async () => {
  const project = createProject();
  const env = { SHOP_TOKEN: "tok-123456789", plain: "mauve" };
  expect((await init(project, packaged("@modelcontextprotocol/server-everything"), env)).status).toBe(0);
  for (const own of ["SHOP_TOKEN", "tok-123456789", "mauve", "PATH", project.dir])
    expect(fixturesOf(project)).not.toContain(own);
  expect(parse(project.read("evals/get-sum.yaml")).steps[0]).toMatchObject({
    input: { a: 1, b: 1 },
    expect: { output_contains: "The sum of 1 and 1 is" },
  });
  const { status, record } = await project.run(["--no-probe"], { CI: "true" });
  expect([status, record.coverage.tools_covered]).toEqual([0, 8]);
  // Its answers tell the time to the second.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  expect(
    (await project.run(["--no-probe", "--baseline", record.run_id, "--fail-on", "changed"], { CI: "true" })).record.gate
      .reasons,
  ).toEqual([]);
});

test("server-filesystem: green with no editing, with its folder made relative", async () => {
  const project = createProject({ "README.md": "hello" });
  await init(project, packaged("@modelcontextprotocol/server-filesystem", project.dir));
  expect(project.read("mcp-eval.yaml") + fixturesOf(project)).not.toContain(project.dir);
  expect(await project.run(["--no-probe"])).toMatchObject({ status: 0, record: { passed: 10 } });
});

test("only read-only tools are called, and only plain, steady words are copied", async () => {
  const project = createProject({
    "tools.mjs": `import { writeFileSync } from "node:fs";
      import { hostname } from "node:os";
      const reads = (run) => ({ annotations: { readOnlyHint: true }, run });
      export default {
        wipe: { run: () => writeFileSync("wiped", "") },
        "../up": reads(() => "Running on " + hostname()),
        config: reads(() => "The password is swordfish"),
        today: reads(() => "Today is Saturday"),
        process: reads(() => JSON.stringify({ pid: process.pid, ["p" + process.pid]: 1 })),
        refuses: reads(() => ({ isError: true, content: [{ type: "text", text: "bad key swordfish" }] })),
      };`,
  });
  await init(project, scripted());
  expect(existsSync(project.path("wiped"))).toBe(false);
  for (const own of ["swordfish", "Saturday", `on ${hostname()}`, "pid"])
    expect(fixturesOf(project)).not.toContain(own);
  const { status, record } = await project.run(["--no-probe"]);
  expect([status, record.cases.length, record.not_run.map(({ case_name }) => case_name)]).toEqual([
    0,
    4,
    ["refuses", "wipe"],
  ]);
});

test("a server with no read-only tool still gets a live, passing suite", async () => {
  const project = createProject();
  await init(project, faulty());
  expect(await project.run(["--no-probe"])).toMatchObject({
    status: 0,
    record: { cases: [{ mode: "live" }], coverage: { tools: 2 } },
  });
});

test("nothing is overwritten, and a server missing from the config is spelt out in the fixtures", async () => {
  const mine = {
    "mcp-eval.yaml": "timeout: 9000\n",
    "evals/mine.yaml": "name: probe\nserver: simulated\nsteps: [{ id: a, tool: t }]\n",
    ".github/workflows/mcp-eval.yml": "mine\n",
  };
  const project = createProject(mine);
  expect((await init(project, faulty())).stdout).toContain("kept  mcp-eval.yaml");
  for (const [file, content] of Object.entries(mine)) expect(project.read(file)).toBe(content);
  expect((await project.run(["--no-probe"])).record).toMatchObject({ passed: 2, servers: [{ starts: 1 }] });
});

test("--server takes one from a client config", async () => {
  const project = createProject({ ".mcp.json": { mcpServers: { mine: faulty(), other: faulty("exit-at-start") } } });
  await project.cli(["init", "--server", "mine"]);
  expect((await project.run(["--no-probe"])).record).toMatchObject({ passed: 1, servers: [{ name: "mine" }] });
});

test("a secret on the command line is written as a variable, and the workflow passes it", async () => {
  const project = createProject();
  const server = faulty();
  const env = { SHOP_KEY: "k-123456789" };
  await init(project, { ...server, args: [...server.args, "--api-key", env.SHOP_KEY] }, env);
  expect(Object.values(parse(project.read("mcp-eval.yaml")).servers)[0].args.at(-1)).toBe("${SHOP_KEY}");
  expect(workflowOf(project).jobs.evals.steps.at(-1).env).toEqual({ SHOP_KEY: "${{ secrets.SHOP_KEY }}" });
  expect((await project.run(["--no-probe"], env)).status).toBe(0);
});

test.each([
  [
    { "package.json": { scripts: { build: "tsc" } }, "package-lock.json": {} },
    "actions/setup-node",
    "npm ci && npm run build",
  ],
  [{ "package.json": {}, "pnpm-lock.yaml": "" }, "pnpm/action-setup", "pnpm install"],
  [{ "pyproject.toml": "", "uv.lock": "" }, "astral-sh/setup-uv", "uv sync --locked"],
])("the workflow fits the project: %j", async (files, installer, setup) => {
  const project = createProject(files);
  project.commit();
  project.git("branch", "--move", "trunk");
  await init(project, faulty());
  const { on, permissions, jobs } = workflowOf(project);
  expect(on).toMatchObject({
    pull_request: { types: expect.arrayContaining(["labeled", "unlabeled"]) },
    merge_group: null,
    push: { branches: ["trunk"] },
  });
  expect(permissions).toEqual({ actions: "read", contents: "read", "pull-requests": "write" });
  expect(jobs.evals.steps[1].uses).toContain(installer);
  expect([jobs.evals.steps.at(-2).run, parse(project.read("mcp-eval.yaml")).setup]).toEqual([setup, setup]);
});

test("a server that will not start is explained, and nothing is written", async () => {
  const project = createProject();
  expect(await init(project, faulty("exit-at-start"))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/code 3.*\nfatal: DATABASE_URL/),
  });
  expect(readdirSync(project.dir)).toEqual([]);
});

test("sampled inputs satisfy their schema", async () => {
  const properties = {
    when: { type: "string", format: "date-time" },
    size: { type: "integer", exclusiveMinimum: 10, maximum: 20 },
    code: { type: "string", minLength: 12 },
    tags: { type: "array", minItems: 2, items: { enum: ["a", "b"] } },
    owner: { anyOf: [{ type: "null" }, { $ref: "#/$defs/person" }] },
  };
  const person = { type: "object", required: ["email"], properties: { email: { type: "string", format: "email" } } };
  const schema = { type: "object", properties, required: Object.keys(properties), $defs: { person } };
  expect(await schemaViolations(schema, sampleInputs(schema)[0])).toEqual([]);
});

test("a secret inside an argument is not written either", async () => {
  const project = createProject();
  const extra = [
    "https://mcp.example/fc-0123456789ab/v2",
    "--conn=Server=db;Password=swordfish",
    "https://a.example/?api_key=ab%2Bcd+ef12",
    `--root=${project.dir}/data`,
  ];
  await project.cli(["init", process.execPath, ...faulty().args, ...extra], { CRAWL_API_KEY: "fc-0123456789ab" });
  expect(Object.values(parse(project.read("mcp-eval.yaml")).servers)[0].args.slice(2)).toEqual([
    "https://mcp.example/${CRAWL_API_KEY}/v2",
    "--conn=Server=db;Password=${SERVER_SECRET_2}",
    "https://a.example/?api_key=${SERVER_SECRET_3}",
    "--root=./data",
  ]);
});

test("a crash or an unsteady type costs only that tool's assertions", async () => {
  const project = createProject({
    "tools.mjs": `import { existsSync, writeFileSync } from "node:fs";
      const reads = (run) => ({ annotations: { readOnlyHint: true }, run });
      export default {
        crashes: reads(() => process.exit(1)),
        cached: reads(() => JSON.stringify({ hit: existsSync("cache") ? {} : writeFileSync("cache", "") ?? false })),
      };`,
  });
  await init(project, scripted());
  expect(project.read("evals/crashes.yaml")).toContain("crashed");
  expect(await project.run(["--no-probe"])).toMatchObject({ status: 0, record: { cases: [{ case_name: "cached" }] } });
});
