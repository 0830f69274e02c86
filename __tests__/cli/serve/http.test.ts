import { request } from "node:http";
import { expect, test } from "@jest/globals";
import { createProject, until } from "../../helpers/project.ts";
import { connect, HANGING, hangingPid, isAlive, serveHttp, simulated } from "./clients.ts";

const KEY = "a-key-for-tests";
const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });

/** Not `fetch`, which will not send another Host. */
function statusOf({ port }, { headers = {}, method = "POST", path = "/mcp", body = PING } = {}) {
  const usual = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, method, path, headers: { ...usual, ...headers }, agent: false }, (response) =>
      response.resume().on("end", () => resolve(response.statusCode)),
    )
      .on("error", reject)
      .end(method === "POST" ? body : undefined);
  });
}

async function expectStatuses(server, table) {
  for (const [sent, status] of table) expect([sent, await statusOf(server, sent)]).toEqual([sent, status]);
}

test("listens on loopback, needs no session, and checks Host and Origin", async () => {
  const server = await serveHttp(createProject());
  expect(server.printed.stderr).toContain("http://127.0.0.1:");
  server.child.stdin.end();
  await expectStatuses(server, [
    [{}, 200],
    [{ headers: { host: `localhost:${server.port}`, origin: "http://localhost:6274" } }, 200],
    [{ headers: { host: "rebound.example" } }, 403],
    [{ headers: { origin: "https://page.example" } }, 403],
    [{ headers: { origin: "null" } }, 403],
    [{ headers: { "content-type": "text/plain" } }, 415],
    [{ body: "{not json" }, 400],
    [{ body: "" }, 400],
    [{ method: "GET" }, 405],
    [{ method: "DELETE" }, 405],
    [{ path: "/" }, 404],
    [{}, 200],
  ]);
  expect(server.printed.stdout).toBe("");
});

test("with MCP_API_KEY, every request needs it", async () => {
  const project = createProject();
  const server = await serveHttp(project, [], { MCP_API_KEY: KEY });
  await expectStatuses(server, [
    [{}, 401],
    [{ headers: { "x-api-key": "" } }, 401],
    [{ headers: { "x-api-key": KEY.slice(0, -1) } }, 401],
    [{ headers: { "x-api-key": KEY.toUpperCase() } }, 401],
    [{ headers: { "x-api-key": KEY } }, 200],
    [{ headers: { authorization: `Bearer ${KEY}` } }, 200],
  ]);
  const { tools } = await connect(project, { sdk: "2.x modern", url: server.url, headers: { "X-API-Key": KEY } });
  expect(tools).toHaveLength(10);
});

test("beyond loopback, any name may be used with the key, but not from another origin", async () => {
  const server = await serveHttp(createProject(), ["--http-host", "0.0.0.0"], { MCP_API_KEY: KEY });
  const headers = { host: "evals.example:8080", "x-api-key": KEY };
  await expectStatuses(server, [
    [{ headers }, 200],
    [{ headers: { host: headers.host } }, 401],
    [{ headers: { ...headers, origin: "https://evals.example" } }, 200],
    [{ headers: { ...headers, origin: "https://page.example" } }, 403],
  ]);
});

test.each([
  [["--http-port", "0", "--http-host", "0.0.0.0"], "set MCP_API_KEY"],
  [["--http-port", "70000"], "--http-port must be a port from 0 to 65535"],
  [["--http-host", "localhost"], "--http-host needs --http-port"],
  [["--format", "xml"], "--format must be one of"],
])("refuses to start with %j", async (args, message) => {
  const result = await createProject().cli(["serve", ...args], { MCP_API_KEY: " " });
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("says when the port is taken", async () => {
  const project = createProject();
  const { port } = await serveHttp(project);
  const { status, stderr } = await project.cli(["serve", "--http-port", port]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Cannot listen on port ${port}`)]);
});

test("discover_fixtures shows a remote caller only the configured folders", async () => {
  const project = createProject({ "shared/a.yaml": simulated("shared"), "private/b.yaml": simulated("private") });
  const { call } = await connect(project, { over: "http", env: { FIXTURE_LIBRARY_DIRS: "shared" } });
  expect((await call("discover_fixtures", { dirs: ["./shared/"] })).data.fixtures).toMatchObject([{ name: "shared" }]);
  const answers = new Set();
  for (const dir of ["private", "missing", "shared/../private", ".", project.path("private")]) {
    const { isError, text } = await call("discover_fixtures", { dirs: ["shared", dir] });
    expect(isError).toBe(true);
    answers.add(text);
  }
  expect([...answers]).toEqual([expect.stringContaining("Over HTTP, dirs may name only")]);
});

test.each(["1.x", "2.x modern"])("an SDK %s client that goes away stops the server under test", async (sdk) => {
  const project = createProject({ "evals/hangs.yaml": HANGING });
  const { client, call } = await connect(project, { sdk, over: "http" });
  const lost = call("run_suite").catch(() => "lost");
  const pid = await hangingPid(project);
  await client.close();
  await until(() => !isAlive(pid), 10_000);
  expect(await lost).toBe("lost");
});

test("one client's cancellation leaves another's call of the same id alone, and a signal ends all", async () => {
  const project = createProject({ "evals/hangs.yaml": HANGING, "evals/quick.yaml": simulated("quick") });
  const server = await serveHttp(project);
  const [first, second] = [await connect(project, { url: server.url }), await connect(project, { url: server.url })];
  first.call("run_case", { name: "hangs" }).catch(() => {});
  const pid = await hangingPid(project);

  const cancel = new AbortController();
  const waiting = second.call("run_case", { name: "quick" }, { signal: cancel.signal }).catch(() => "cancelled");
  expect((await second.call("list_cases")).data.total).toBe(2);
  cancel.abort();
  expect(await waiting).toBe("cancelled");
  expect((await second.call("list_cases")).data.total).toBe(2);
  expect(isAlive(pid)).toBe(true);

  server.child.kill("SIGTERM");
  expect((await server.finished).status).toBe(143);
  expect(isAlive(pid)).toBe(false);
});
