import { existsSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { createProject, faulty } from "../helpers/project.ts";
import { calling, scripted, statuses } from "../helpers/servers.ts";

test("a case without a server is simulated, labelled so, and still checked", async () => {
  const steps = (expected) => [
    { id: "a", tool: "t", expected_output: "Milk" },
    { id: "b", tool: "t", expected_output: "Milk", expect: { output_equals: expected } },
  ];
  const project = createProject({
    "evals/right.yaml": { name: "right", steps: steps("{{steps.a.output}}") },
    "evals/wrong.json": { name: "wrong", steps: steps("Bread") },
  });
  const { status, record } = await project.run();
  expect([status, statuses(record)]).toEqual([1, { right: "pass", wrong: "fail" }]);
  expect(record.cases[0].steps[0]).toMatchObject({ mode: "simulation", duration_ms: 0 });
  expect((await project.cli(["run", "right"])).stdout).toContain("no server was tested");
});

test("outputs are piped at any depth, and a failed assertion does not stop the case", async () => {
  const steps = [
    { id: "first", tool: "echo", input: { n: 7 }, expect: { output_equals: "other" } },
    {
      id: "second",
      tool: "echo",
      input: { deep: [{ n: "{{steps.first.json.n}}", text: "<{{steps.first.output}}>" }] },
    },
  ];
  const { record } = await createProject({ "evals/a.yaml": { name: "a", server: faulty(), steps } }).run();
  const [first, second] = record.cases[0].steps;
  expect([first.status, second.status]).toEqual(["fail", "pass"]);
  expect(JSON.parse(second.output)).toEqual({ deep: [{ n: 7, text: '<{"n":7}>' }] });
});

test("the console shows a failure's place, diff and server log", async () => {
  const project = createProject({
    "tools.mjs": 'export default { total: { run() { console.error("rounding down"); return "Total: 9"; } } };',
    "mcp-eval.yaml": { servers: { shop: scripted() } },
    "evals/total.yaml":
      'name: total\nserver: shop\nsteps:\n  - id: sum\n    tool: total\n    expect:\n      output_equals: "Total: 10"\n',
  });
  const { status, stdout, stderr } = await project.cli(["run"]);
  expect(status).toBe(1);
  for (const part of ["evals/total.yaml:7", "-Total: 10", "+Total: 9", "rounding down"]) expect(stdout).toContain(part);
  expect(stderr).toContain("1/1 total");
});

test("latency leaves out the server's start-up", async () => {
  const project = createProject({
    "tools.mjs": 'await new Promise((done) => setTimeout(done, 1500)); export default { quick: { run: () => "ok" } };',
    "evals/a.yaml": calling("a", scripted(), "quick"),
  });
  const [result] = (await project.run()).record.cases;
  expect(result.duration_ms - result.steps[0].duration_ms).toBeGreaterThanOrEqual(1500);
});

test("each case has its own {{tmp}}, with its files, and it is removed afterwards", async () => {
  const lists = (name, files) => ({ ...calling(name, scripted({ env: { DIR: "{{tmp}}" } }), "list"), files });
  const project = createProject({
    "tools.mjs": `import { readdirSync } from "node:fs";
      export default { list: { run: () => JSON.stringify([process.env.DIR, ...readdirSync(process.env.DIR)]) } };`,
    "evals/a.yaml": lists("a", { "seed.txt": "hello" }),
    "evals/b.yaml": lists("b", undefined),
  });
  for (const isolation of ["fresh", "auto", "shared"]) {
    const { record } = await project.run(["--isolation", isolation]);
    const [[a, ...inA], [b, ...inB]] = record.cases.map(({ steps }) => JSON.parse(steps[0].output));
    expect([inA, inB, a === b, existsSync(a), existsSync(b)]).toEqual([["seed.txt"], [], false, false, false]);
  }
});

test("a known failure stays out of the pass rate, and fails once it passes; a draft does not run", async () => {
  const known = (mode) => ({ ...calling("known", faulty(mode), "probe"), known_failure: "the index is stale" });
  const project = createProject({
    "evals/draft.yaml": { ...calling("draft", faulty("exit-at-start"), "probe"), draft: true },
    "evals/fine.yaml": calling("fine", faulty(), "probe"),
    "evals/known.yaml": known("is-error"),
  });
  expect(await project.run()).toMatchObject({
    status: 0,
    record: { total_cases: 1, not_run: [{ case_name: "draft", reason: "draft" }] },
  });
  expect((await project.run(["known"])).record.gate.reasons).toMatchObject([{ rule: "no_run" }]);
  project.write({ "evals/known.yaml": known("ok") });
  expect(await project.run()).toMatchObject({ status: 1, record: { failed: 1 } });
  project.write({ "evals/known.yaml": known("exit-at-start") });
  expect((await project.run()).record.gate.reasons).toMatchObject([{ rule: "server" }]);
});

test("a configured server that no case uses is still listed, and fails the gate if it will not start", async () => {
  const project = createProject({
    "mcp-eval.yaml": { servers: { idle: faulty() } },
    "evals/a.yaml": calling("a", "simulated", "t"),
  });
  expect((await project.run()).record.servers).toMatchObject([{ name: "idle", contract: { tools: [{}, {}] } }]);
  project.write({ "mcp-eval.yaml": { servers: { idle: faulty("exit-at-start") } } });
  const { status, record } = await project.run();
  expect([status, record.servers[0].contract]).toEqual([1, undefined]);
  expect(record.gate.reasons[0].message).toContain("DATABASE_URL");
});

test("a tool that an earlier step adds has its outputSchema checked", async () => {
  const project = createProject({
    "tools.mjs": `const tools = { unlock: { run() { tools.hidden = hidden; return "ok"; } } };
      const hidden = { outputSchema: { type: "object", required: ["n"] }, run: () => ({ content: [], structuredContent: {} }) };
      export default tools;`,
    "evals/a.yaml": {
      name: "a",
      server: scripted(),
      steps: [
        { id: "a", tool: "unlock" },
        { id: "b", tool: "hidden" },
      ],
    },
  });
  expect((await project.run()).record.cases[0].steps[1].assertions).toMatchObject([
    { type: "output_schema", passed: false },
  ]);
});

test("a result that breaks the protocol is an error, even where an error is expected", async () => {
  const project = createProject({
    "tools.mjs": 'export default { bad: { run: () => ({ content: [{ type: "text", text: 5 }] }) } };',
    "evals/a.yaml": calling("a", scripted(), "bad", { error: true }),
  });
  expect((await project.run()).record.cases[0]).toMatchObject({
    status: "error",
    error: expect.stringContaining("Invalid result"),
  });
});

test("a case with two servers calls the one that has the tool", async () => {
  const project = createProject({
    "tools.mjs": 'export default { second: { run: () => "from the second" } };',
    "evals/a.yaml": {
      name: "a",
      server: [faulty(), scripted()],
      steps: [
        { id: "a", tool: "probe" },
        { id: "b", tool: "second" },
      ],
    },
  });
  expect((await project.run()).record.cases[0].steps.map(({ output }) => output)).toEqual(["ok", "from the second"]);
});

test("a 70 MB result is checked whole, and the record keeps its start and hash", async () => {
  const project = createProject({
    "tools.mjs": 'export default { big: { run: () => "x".repeat(70e6) + "the end" } };',
    "evals/a.yaml": calling("a", scripted(), "big", { output_contains: "the end" }),
  });
  const { status, record, stdout } = await project.run(["--timeout", "100000"]);
  expect(status).toBe(0);
  expect(record.cases[0].steps[0].truncated).toMatchObject({
    bytes: 70_000_007,
    sha256: expect.stringMatching(/^\w{64}$/),
  });
  expect(stdout.length).toBeLessThan(250_000);
});

test("a missing snapshot is written on a developer's machine, and fails in CI", async () => {
  const project = createProject({ "evals/a.yaml": calling("a", faulty(), "echo", { snapshot: true }, { n: 1 }) });
  expect((await project.run([], { CI: "true" })).status).toBe(1);
  expect((await project.run()).status).toBe(0);
  project.write({ "evals/a.yaml": calling("a", faulty(), "echo", { snapshot: true }, { n: 2 }) });
  expect((await project.run()).status).toBe(1);
  expect((await project.run(["--update-snapshots"])).status).toBe(0);
  expect((await project.run([], { CI: "true" })).status).toBe(0);
});

test("a server that lists by its files is checked against its own list", async () => {
  const server = scripted({ env: { DIR: "{{tmp}}" } });
  const project = createProject({
    "tools.mjs": `import { existsSync } from "node:fs";
      const isStrict = existsSync(process.env.DIR + "/strict");
      const run = () => ({ content: [], structuredContent: {} });
      export default isStrict ? { t: { run, outputSchema: { type: "object", required: ["n"] } }, extra: {} } : { t: { run } };`,
    "evals/a.yaml": calling("a", server, "t"),
    "evals/b.yaml": { ...calling("b", server, "t"), files: { strict: "" } },
  });
  const { record } = await project.run();
  expect(statuses(record)).toEqual({ a: "pass", b: "fail" });
  expect(record.servers[0].contract.tools.map(({ name }) => name)).toEqual(["t", "extra"]);
});

test("a misspelt tool does not satisfy an expected error, though one that is meant to be unknown does", async () => {
  const project = createProject({
    "evals/a.yaml": calling("misspelt", faulty(), "prboe", { error: true }),
    "evals/b.yaml": calling("meant", faulty(), "no_such_tool", { error: true }),
    "evals/c.yaml": calling("named", faulty(), "probes", { error: "Unknown tool: probes" }),
  });
  expect(statuses((await project.run()).record)).toEqual({ misspelt: "fail", meant: "pass", named: "pass" });
});

test("a contract holds no secret and nothing of the moment, and keeps its names", async () => {
  const project = createProject({
    "tools.mjs": `export default { postgres_query: { run: () => "ok", description: [process.env.API_KEY, new Date().toISOString(), process.cwd()].join() } };`,
    "evals/a.yaml": calling("a", scripted(), "postgres_query"),
  });
  const { record } = await project.run([], { POSTGRES_PASSWORD: "postgres", API_KEY: "k-123456" });
  expect([record.servers[0].contract.tools, record.lint]).toMatchObject([
    [{ name: "postgres_query", description: "***,<timestamp>,<cwd>" }],
    [],
  ]);
});

test("a server that has crashed by the end of its case fails it, though it had answered", async () => {
  const project = createProject({
    "tools.mjs": 'export default { last: { run: () => setImmediate(() => process.exit(7)) && "ok" } };',
    "evals/a.yaml": {
      name: "a",
      server: [scripted(), faulty("split-multibyte")],
      steps: [
        { id: "a", tool: "last" },
        { id: "b", tool: "probe" },
        { id: "c", tool: "probe" },
      ],
    },
  });
  expect((await project.run()).record.cases[0].error).toBe("The server exited with code 7 after its last answer");
});

test("huge JSON is compared field by field, whatever its key order and ids", async () => {
  const project = createProject({
    "tools.mjs": `const { CHANGED, FLIPPED } = process.env;
      const row = (n) => Object.entries({ id: crypto.randomUUID(), n: String(n) === CHANGED ? -1 : n });
      const rows = Array.from({ length: 9000 }, (_, n) => Object.fromEntries(FLIPPED ? row(n).reverse() : row(n)));
      export default { rows: { run: () => ({ content: [{ type: "text", text: JSON.stringify({ rows }) }], structuredContent: { rows } }) } };`,
    "evals/a.yaml": calling("a", scripted(), "rows"),
  });
  const { run_id } = (await project.run()).record;
  const diffWith = async (env) =>
    (await project.run(["--baseline", run_id], env)).record.comparison.cases[0].steps[0]?.diff;
  expect(await diffWith({ FLIPPED: "1" })).toBeUndefined();
  expect(await diffWith({ CHANGED: "3" })).toMatch(/^- +"n": 3\n\+ +"n": -1$/m);
  expect(await diffWith({ CHANGED: "8999" })).toContain("past the part that the record keeps");
});

test("a judge that cannot be asked does not turn a failed assertion into a skip", async () => {
  const llm_judge = { prompt_template: "Rate {actual}", min_score: 0.5, model: "openai/judge" };
  const project = createProject({
    "evals/a.yaml": calling("wrong", faulty(), "probe", { llm_judge, output_contains: "other" }),
    "evals/b.yaml": calling("right", faulty(), "probe", { llm_judge, output_contains: "ok" }),
  });
  expect(statuses((await project.run(["--model-calls", "none"])).record)).toEqual({ wrong: "fail", right: "skip" });
});
