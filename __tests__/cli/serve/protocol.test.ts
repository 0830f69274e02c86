import { describe, expect, test } from "@jest/globals";
import { createProject, until } from "../../helpers/project.ts";
import { connect, EVERY_CLIENT, HANGING, hangingPid, isAlive, live, simulated, start } from "./clients.ts";

const TOOLS = [
  "run_suite",
  "run_case",
  "list_cases",
  "create_test_case",
  "scaffold_fixture",
  "regression_report",
  "compare_results",
  "generate_html_report",
  "evaluate_deployment_gate",
  "discover_fixtures",
];

describe.each(EVERY_CLIENT)("SDK $sdk over $over", (kind) => {
  test("uses everything, follows progress and logs, and cancels", async () => {
    const project = createProject({ "evals/a.yaml": live("a"), "evals/b.json": simulated("Bé/ta 100%", "wrong") });
    const { client, call, tools, seen } = await connect(project, kind);
    expect(tools.map(({ name }) => name)).toEqual(TOOLS);

    const progress = [];
    const logLevel = kind.sdk === "2.x modern" ? { "io.modelcontextprotocol/logLevel": "info" } : undefined;
    const run = await call("run_suite", {}, { onprogress: (event) => progress.push(event) }, logLevel);
    expect(run.data).toMatchObject({ total_cases: 2, passed: 1, failed: 1, gate: { passed: false } });
    expect(run.text).toContain(run.data.run_id);
    expect(progress.map((event) => `${event.progress}/${event.total}`)).toEqual(["0/2", "1/2", "2/2"]);
    const logs = seen.notifications.filter(({ method }) => method === "notifications/message");
    expect(logs.map(({ params }) => [params.level, params.data.passed])).toEqual([
      ["info", true],
      ["info", false],
    ]);

    const { run_id } = run.data;
    for (const [name, input] of Object.entries({
      run_case: { name: "b" },
      list_cases: {},
      create_test_case: simulated("c"),
      scaffold_fixture: { name: "d", tool_names: ["probe"] },
      regression_report: {},
      compare_results: { run_id_a: run_id, run_id_b: run_id },
      generate_html_report: { run_id },
      evaluate_deployment_gate: { min_pass_rate: 0.5 },
      discover_fixtures: {},
    })) {
      expect([name, await call(name, input)]).toMatchObject([name, { isError: false, data: expect.any(Object) }]);
    }

    const { resources } = await client.listResources();
    expect(resources.map(({ name }) => name)).toEqual(["a", "Bé/ta 100%", "c", "d"]);
    expect((await client.readResource({ uri: resources[1].uri })).contents).toMatchObject([
      { mimeType: "application/json", text: project.read("evals/b.json") },
    ]);
    const { messages } = await client.getPrompt({ name: "write-test-case", arguments: { fixture_description: "tea" } });
    expect(messages).toMatchObject([{ role: "user", content: { text: expect.stringContaining("tests this: tea") } }]);
    expect(seen.errors).toEqual([]);

    project.write({ "evals/hangs.yaml": HANGING });
    const cancel = new AbortController();
    const cancelled = call("run_suite", {}, { signal: cancel.signal }).catch(() => "cancelled");
    const pid = await hangingPid(project);
    cancel.abort();
    expect(await cancelled).toBe("cancelled");
    await until(() => !isAlive(pid), 10_000);
    expect((await call("run_case", { name: "c" })).data.passed).toBe(1);
    // The runs before the cancelled one say nothing about it.
    expect((await call("evaluate_deployment_gate", { min_pass_rate: 0 })).data).toMatchObject({
      passed: false,
      reasons: [{ message: expect.stringContaining("did not finish") }],
    });
  });
});

test.each(["stdio", "http"])("a log level above info silences the assertions over %s", async (over) => {
  const { client, call, seen } = await connect(createProject({ "evals/a.yaml": simulated("a") }), { over });
  await client.setLoggingLevel("warning");
  await call("run_suite");
  expect(seen.notifications).toEqual([]);
  await client.setLoggingLevel("debug");
  await call("run_suite");
  expect(seen.notifications).toHaveLength(1);
});

describe("on stdio", () => {
  function startCall(project, _meta) {
    const server = start(project, ["serve"]);
    const clientInfo = { name: "test", version: "1" };
    for (const message of [
      { id: 1, method: "initialize", params: { protocolVersion: "2025-03-26", capabilities: {}, clientInfo } },
      { method: "notifications/initialized" },
      { id: 2, method: "tools/call", params: { name: "run_suite", _meta } },
    ]) {
      server.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    }
    return server;
  }

  test.each([
    [{ progressToken: "mine" }, ["mine", "mine"]],
    [{ progressToken: 0 }, [0, 0]],
    [undefined, []],
  ])("stdout is all protocol, and progress carries the client's token: %j", async (meta, tokens) => {
    const project = createProject({ "evals/a.yaml": live("a", "noise-on-stdout"), "evals/data.json": { rows: [] } });
    const server = startCall(project, meta);
    await until(() => server.printed.stdout.includes("structuredContent"));
    server.child.stdin.end();
    const { stdout, stderr, status } = await server.finished;
    const messages = stdout.trimEnd().split("\n").map(JSON.parse);
    const progress = messages.filter(({ method }) => method === "notifications/progress");
    expect(progress.map(({ params }) => params.progressToken)).toEqual(tokens);
    expect(messages.at(-1).result.structuredContent.notices).toEqual([expect.stringContaining("data.json")]);
    expect(stderr).toContain("Passed over");
    expect(status).toBe(0);
  });

  test.each([
    ["the end of input", (child) => child.stdin.end(), 0],
    ["SIGTERM", (child) => child.kill("SIGTERM"), 143],
    ["SIGINT", (child) => child.kill("SIGINT"), 130],
  ])("%s ends the process and the server under test", async (_how, stop, status) => {
    const project = createProject({ "evals/hangs.yaml": HANGING });
    const server = startCall(project);
    const pid = await hangingPid(project);
    stop(server.child);
    expect((await server.finished).status).toBe(status);
    expect(isAlive(pid)).toBe(false);
  });
});
