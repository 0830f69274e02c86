import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { createProject, faulty } from "../../helpers/project.ts";
import { isJudging, startProvider } from "../../helpers/provider.ts";
import { connect, live, simulated } from "./clients.ts";

const changesOf = ({ data }) => Object.fromEntries(data.cases.map(({ case_name, change }) => [case_name, change]));

test("starts with no fixtures, and sees each edit to them and to the config", async () => {
  const project = createProject();
  const { call, client } = await connect(project);
  expect(await call("run_suite")).toMatchObject({
    text: expect.stringMatching(/Nothing was tested/),
    data: { gate: { passed: false } },
  });
  expect(await call("regression_report")).toMatchObject({ isError: false, data: { passed: false } });
  expect((await call("list_cases")).text).toContain("no fixtures in evals");
  expect((await client.listResources()).resources).toEqual([]);

  project.write({ "evals/a.yaml": simulated("a"), "evals/b.yaml": "name: b\nsteps: [" });
  for (const tool of ["run_suite", "regression_report", "list_cases"]) {
    expect(await call(tool)).toMatchObject({ isError: true, text: expect.stringMatching(/^evals\/b.yaml:\d/) });
  }
  expect((await client.listResources()).resources).toMatchObject([{ uri: "eval://a" }]);

  project.write({ "mcp-eval.yaml": "fixturs: other" });
  expect((await call("run_suite")).text).toContain('Did you mean "fixtures"');
  project.write({ "mcp-eval.yaml": { fixtures: "other" }, "other/c.yaml": simulated("c") });
  const { text, data } = await call("run_suite");
  expect(data.cases).toMatchObject([{ case_name: "c", mode: "simulation" }]);
  expect(text).toContain("no server was tested");
});

test("runs each case once, and outlives a server that cannot start", async () => {
  const counting = live("counted");
  counting.server.args.unshift(
    "--import",
    "data:text/javascript,import('fs').then(fs=>fs.appendFileSync('starts','x'))",
  );
  const project = createProject({
    "evals/a.yaml": counting,
    "evals/b.yaml": { ...live("missing"), server: { command: "no-such-command" } },
    "evals/c.yaml": live("slow", "hang-mid-call"),
  });
  const { call } = await connect(project, { args: ["--timeout", "3000", "--concurrency", "3"] });
  expect((await call("run_suite")).data.cases).toMatchObject([
    { case_name: "missing", status: "error", error: expect.stringContaining("command not found") },
    { case_name: "slow", status: "error", error: expect.stringContaining("3000") },
    { case_name: "counted", status: "pass" },
  ]);
  // Once for its case, and once to be met as other kinds of client.
  expect(project.read("starts")).toBe("xx");
  expect(await call("run_case", { name: "countd" })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/Did you mean/),
  });
});

test("regression_report runs now, and compares with the last run of the whole suite", async () => {
  const project = createProject({
    "evals/breaks.yaml": simulated("breaks"),
    "evals/default.yaml": simulated("default"),
    "evals/mends.yaml": simulated("mends", "wrong"),
  });
  const { call } = await connect(project);
  const first = await call("regression_report");
  expect(first.text).toContain("first stored run");
  expect(first.data.counts).toEqual({ new: 3 });

  project.write({ "evals/breaks.yaml": simulated("breaks", "wrong"), "evals/mends.yaml": simulated("mends") });
  await call("run_case", { name: "breaks" });
  await call("run_case", { name: "default" });
  const second = await call("regression_report");
  expect(second.data).toMatchObject({ passed: false, base_run_id: first.data.run_id });
  expect(changesOf(second)).toEqual({ breaks: "regression", mends: "fixed", default: "unchanged" });
  expect(second.data.cases[0]).toMatchObject({
    failures: [expect.stringMatching(/^probe: /)],
    steps: [{ diff: expect.stringMatching(/\+wrong/) }],
  });

  const ids = { run_id_a: second.data.run_id.slice(0, 8), run_id_b: first.data.run_id };
  expect(changesOf(await call("compare_results", ids))).toMatchObject({ breaks: "fixed", mends: "regression" });
});

test("the gate pools runs of one suite, and the newest must pass by itself", async () => {
  const project = createProject({ "evals/a.yaml": simulated("a"), "evals/stem.yaml": simulated("b") });
  const { call } = await connect(project);
  const gate = (input) => call("evaluate_deployment_gate", input);
  expect(await gate({ min_pass_rate: 0 })).toMatchObject({ isError: true, data: { runs: 0 } });
  for (let run = 0; run < 3; run++) await call("run_suite");
  project.write({ "evals/a.yaml": simulated("a", "wrong") });
  await call("run_suite");
  await call("run_case", { name: "stem" });
  expect(await gate({ min_pass_rate: 0.8 })).toMatchObject({ isError: true, data: { runs: 4, pass_rate: 7 / 8 } });
  expect(await gate({ workflow_name: "stem" })).toMatchObject({ isError: false, data: { runs: 1 } });

  project.write({ "evals/a.yaml": simulated("a") });
  await call("run_suite");
  expect(await gate({})).toMatchObject({ isError: true, data: { reasons: [{ rule: "lookback" }] } });
  expect(await gate({ lookback_runs: 1 })).toMatchObject({ isError: false, data: { pass_rate: 1 } });
  expect(await gate({ min_pass_rate: 90 })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/min_pass_rate/),
  });
});

test("a run id is never a path", async () => {
  const project = createProject({ "evals/a.yaml": simulated("a") });
  const { stdout } = await project.run(["--history-dir", "elsewhere"]);
  project.write({ "record.json": stdout, "abcd-": stdout, "beef-": "private words" });
  const { call } = await connect(project);
  const { run_id } = (await call("run_suite")).data;
  for (const id of ["record.json", project.path("record.json"), "abcd-", "beef-", "", run_id[0]]) {
    const refusal = { isError: true, text: `No stored run has the id "${id}". The newest is ${run_id}.` };
    expect(await call("generate_html_report", { run_id: id })).toMatchObject(refusal);
    expect(await call("compare_results", { run_id_a: id, run_id_b: run_id })).toMatchObject(refusal);
  }
});

test("runs that are asked for together take turns", async () => {
  const exclusive = live("a");
  const lock =
    "import('fs').then(fs=>{fs.mkdirSync('lock');process.on('SIGTERM',()=>process.exit()).on('exit',()=>fs.rmdirSync('lock'))})";
  exclusive.server.args.unshift("--import", `data:text/javascript,await ${lock}`);
  const project = createProject({ "evals/a.yaml": exclusive });
  const { call } = await connect(project);
  const runs = await Promise.all([call("run_suite"), call("run_suite"), call("run_case", { name: "a" })]);
  expect(runs.map(({ data }) => data.passed)).toEqual([1, 1, 1]);
  expect(readdirSync(project.path(".mcp-eval/runs"))).toHaveLength(3);
});

test("the command's flags apply, with ~ expanded", async () => {
  const steps = [{ id: "probe", tool: "probe", expected_output: "new", expect: { snapshot: true } }];
  const home = createProject({
    "mine/a.yaml": { name: "a", server: "simulated", steps },
    "mine/b.yaml": { ...simulated("b", "wrong"), server: "simulated" },
  });
  const args = ["--fixtures=~/mine", "--history-dir=~/runs", "--format=json", "--report=junit=~/a=b.xml"];
  const { call } = await connect(createProject(), {
    args: [...args, "--update-snapshots", "--min-pass-rate=50%"],
    env: { HOME: home.dir, USERPROFILE: home.dir, CI: "true" },
  });
  expect(JSON.parse((await call("run_suite")).text)).toMatchObject({ passed: 1, gate: { passed: true } });
  expect(home.read("a=b.xml")).toContain("<testsuites");
  expect(readdirSync(home.path("runs/runs"))).toHaveLength(1);
});

test("results stay small whatever the suite, and failures are never what is left out", async () => {
  const names = Array.from({ length: 300 }, (_, index) => `case-${String(index).padStart(3, "0")}`);
  const long = (id, expected) => ({
    id,
    tool: "t",
    expected_output: "x".repeat(5000),
    expect: { output_contains: expected },
  });
  const project = createProject({
    ...Object.fromEntries(names.map((name) => [`evals/${name}.yaml`, simulated(name)])),
    "evals/z.yaml": { name: "z", steps: [...names.slice(0, 50).map((id) => long(id, "x")), long("last", "y")] },
  });
  const { call } = await connect(project);
  const run = await call("run_suite");
  expect(run.data.cases[0].steps.at(-1)).toMatchObject({ step_id: "last", status: "fail" });
  expect(run.data.cases.length + run.data.cases_omitted).toBe(301);

  project.write(Object.fromEntries(names.map((name) => [`evals/${name}.yaml`, simulated(name, "wrong ".repeat(500))])));
  const report = await call("regression_report");
  expect(report.data.counts.regression).toBe(300);
  expect(report.text).toMatch(/MCP evals failed[\s\S]*left out[\s\S]*Run id/);
  for (const result of [run, report]) expect(JSON.stringify(result).length).toBeLessThan(50_000);

  const listed = [];
  for (let offset = 0; offset !== undefined; ) {
    const page = await call("list_cases", { offset });
    expect(JSON.stringify(page).length).toBeLessThan(50_000);
    listed.push(...page.data.cases.map(({ name }) => name));
    offset = page.data.next_offset;
  }
  expect(listed).toEqual([...names, "z"]);
});

test("no secret reaches a result, a log, a resource or an error", async () => {
  const env = {
    SECRET_TOKEN: "written-in-the-file",
    OTHER_KEY: "${OTHER_KEY:-a-default-secret}",
    API_KEY: "${SET_KEY}",
  };
  const project = createProject({
    "evals/a.yaml": {
      ...live("a"),
      description: "uses from-the-environment",
      server: faulty("echoes-secret", { env }),
      judge_model: { provider: "openai", name: "m", api_key: "a-model-secret" },
      model: { provider: "openai", name: "m", api_key: "${MODEL_KEY:-a-spare-secret}" },
    },
  });
  const { call, client, seen } = await connect(project, { env: { SET_KEY: "from-the-environment", OTHER_KEY: "set" } });
  const run = await call("run_suite");
  const { contents } = await client.readResource({ uri: "eval://a" });
  const shown = [run, contents, await client.listResources(), await call("list_cases")];
  shown.push(await call("generate_html_report", { run_id: run.data.run_id }));
  project.write({
    "evals/b.yaml": { ...live("b"), server: "from-the-environment" },
    "evals/c.yaml": { ...live("c"), server: { url: "ftp://me:a-url-secret@localhost", env: { API_KEY: 987654321 } } },
    "evals/d.yaml": 'name: d\nserver: { command: x, env: { API_KEY: "an-unclosed-secret } }\n',
  });
  shown.push(await call("run_suite"), await call("discover_fixtures"), seen);

  expect(run.text).toContain("token=***");
  expect(contents[0].text).toContain("API_KEY: ${SET_KEY}");
  expect(JSON.stringify(shown)).not.toMatch(/written-in-the-file|from-the-environment|an?-\w+-secret|987654321/);
  await expect(client.readResource({ uri: "eval://..%2Fevals%2Fa.yaml" })).rejects.toThrow("not found");
});

test("discover_fixtures searches the libraries after the project's folder", async () => {
  const home = createProject({ "library/a.yaml": simulated("a"), "library/b.yaml": simulated("b") });
  const project = createProject({ "evals/mine.yaml": simulated("a"), "more/c.yaml": simulated("c") });
  const { call } = await connect(project, { env: { HOME: home.dir, FIXTURE_LIBRARY_DIRS: "~/library::gone" } });
  expect((await call("discover_fixtures")).data).toMatchObject({
    fixtures: [{ name: "a", path: "evals/mine.yaml", steps: 1 }, { name: "b" }],
    problems: [expect.stringContaining("gone does not exist")],
  });
  expect((await call("discover_fixtures", { dirs: ["more"] })).data.fixtures).toMatchObject([{ name: "c" }]);
  expect((await call("run_suite")).data.total_cases).toBe(1);
});

test("a conversation's scores are reported, a judge's failure included", async () => {
  let verdict = { json: { score: 0.2, reason: "It should have probed." } };
  const { model } = await startProvider((request) => (isJudging(request) ? verdict : "Hello"));
  const steps = [{ id: "ask", say: "Probe it" }];
  const project = createProject({
    "evals/a.yaml": { name: "a", server: faulty(), model, steps, metrics: { mcp_use: 0.7 } },
  });
  const { call } = await connect(project);
  expect((await call("regression_report")).data.cases[0].failures).toEqual(["mcp_use: scored 0.2, needs 0.7"]);
  verdict = "No idea";
  expect((await call("run_suite")).data).toMatchObject({ failed: 1, gate: { passed: false } });
});
