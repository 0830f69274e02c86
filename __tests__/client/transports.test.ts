import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, expect, test } from "@jest/globals";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CreateMessageResultSchema, ElicitResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { createProject, faulty, packaged, serverScript } from "../helpers/project.ts";
import { calling } from "../helpers/servers.ts";

const runOne = (...call) => createProject({ "evals/a.yaml": calling("a", ...call) }).run();

const listeners = [];
afterAll(() => {
  for (const listener of listeners) listener.close().closeAllConnections();
});

async function listen(handle) {
  const listener = createServer(handle).listen(0, "127.0.0.1");
  listeners.push(listener);
  await once(listener, "listening");
  return `127.0.0.1:${listener.address().port}`;
}

/** A remote server on the 1.x SDK, with one session. */
async function remote(tool) {
  const server = new McpServer({ name: "remote", version: "1" });
  server.registerTool("tool", {}, async (extra) => ({ content: [{ type: "text", text: await tool(extra) }] }));
  const session = { ended: false };
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: () => "one",
    onsessionclosed: () => Object.assign(session, { ended: true }),
  });
  await server.connect(transport);
  return { host: await listen((request, response) => transport.handleRequest(request, response)), session };
}

const everything = (mode, path) => ({
  ...packaged("@modelcontextprotocol/server-everything", mode),
  ...(path && { env: { PORT: "{{port}}" }, url: `http://127.0.0.1:{{port}}/${path}` }),
});

test.each([
  ["stdio", everything("stdio")],
  ["Streamable HTTP", everything("streamableHttp", "mcp")],
  ["SSE", { ...everything("sse", "sse"), transport: "sse" }],
  ["SSE, known by its path", everything("sse", "sse")],
])("server-everything over %s", async (_name, server) => {
  const steps = [
    { id: "tool", tool: "get-sum", input: { a: 1, b: 2 }, expect: { output_contains: "is 3" } },
    { id: "prompt", prompt: "simple-prompt", expect: { output_contains: "simple prompt" } },
    {
      id: "resource",
      resource: "demo://resource/dynamic/blob/1",
      expect: { output_matches: "^\\[blob .*\\d+ bytes, sha256 \\w{16}\\]$" },
    },
  ];
  const { status, record } = await createProject({ "evals/a.yaml": { name: "a", server, steps } }).run();
  expect([status, record.cases[0].error]).toEqual([0, undefined]);
  expect(record.servers[0].contract.resource_templates).toHaveLength(2);
});

const modern = (...args) => ({
  command: process.execPath,
  args: [serverScript("__tests__/helpers/modern-server.mjs"), ...args],
  env: { START_LOG: "starts" },
});

test.each([
  ["stdio", modern()],
  ["stdio, when told", { ...modern(), protocol: "modern" }],
  ["HTTP, with an argument mirrored in a header", { ...modern("{{port}}"), url: "http://127.0.0.1:{{port}}/mcp" }],
])("a server that speaks only 2026-07-28 is started once, over %s", async (_name, server) => {
  const project = createProject({
    "evals/a.yaml": calling("a", server, "greet", { json_match: { greeting: "Hello, Ada" } }, { name: "Ada" }),
  });
  const { status, record } = await project.run(["a"]);
  expect([status, record.cases[0].error, project.read("starts")]).toEqual([0, undefined, "start\n"]);
  expect(record.servers[0]).toMatchObject({
    protocol_version: "2026-07-28",
    contract: { instructions: "Greet people." },
  });
});

test("a pinned protocol is the one spoken, or an error", async () => {
  expect((await runOne(faulty("ok", { protocol: "2025-03-26" }), "probe")).record.servers[0].protocol_version).toBe(
    "2025-03-26",
  );
  expect((await runOne(faulty("ok", { protocol: "modern" }), "probe")).status).toBe(1);
  expect((await runOne({ ...modern(), protocol: "legacy" }, "greet")).record.cases[0].error).toMatch(
    /protocol version/i,
  );
});

test("headers are sent and kept out of the record, and the session is ended", async () => {
  const { host, session } = await remote(({ requestInfo }) => requestInfo.headers.authorization);
  const server = { url: `http://${host}/mcp`, headers: { Authorization: "Bearer s3cr3t-value" } };
  const { status, stdout } = await runOne(server, "tool", { output_equals: "Bearer s3cr3t-value" });
  expect([status, session.ended]).toEqual([0, true]);
  expect(stdout).not.toContain("s3cr3t");
});

test("credentials in the URL become Basic authentication", async () => {
  const { host } = await remote(({ requestInfo }) => atob(requestInfo.headers.authorization.slice(6)));
  const { status, record } = await runOne({ url: `http://ada:p%40ssword@${host}/mcp` }, "tool", {
    output_matches: "^ada:p@s+word$",
  });
  expect([status, record.cases[0].steps[0].output]).toEqual([0, "ada:***"]);
});

test("a request for sampling or elicitation is refused, never left waiting", async () => {
  const { host } = await remote(async ({ sendRequest }) => {
    const sampling = sendRequest(
      { method: "sampling/createMessage", params: { messages: [], maxTokens: 1 } },
      CreateMessageResultSchema,
    );
    const params = { message: "Sure?", requestedSchema: { type: "object", properties: {} } };
    const elicitation = sendRequest({ method: "elicitation/create", params }, ElicitResultSchema);
    return (await Promise.allSettled([sampling, elicitation])).map(({ reason }) => reason.code).join();
  });
  expect((await runOne({ url: `http://${host}/mcp` }, "tool")).record.cases[0].steps[0].output).toBe("-32601,-32601");
});

test("an HTTP refusal names its status", async () => {
  const host = await listen((_request, response) => response.writeHead(401).end("sign in"));
  expect((await runOne({ url: `http://${host}/mcp` }, "tool")).record.cases[0].error).toContain("HTTP 401");
});

test.each([
  [200, "application/json", ""],
  [500, "text/plain", ""],
  [200, "text/event-stream", "\ndata: "],
])("an endless HTTP %s of %s is refused at the size limit", async (status, type, lineStart) => {
  const host = await listen((_request, response) => {
    const megabyte = Buffer.from(lineStart.padEnd(2 ** 20, "x"));
    response.writeHead(status, { "content-type": type }).on("drain", () => response.write(megabyte));
    response.write(megabyte);
  });
  expect((await runOne({ url: `http://${host}/mcp` }, "tool")).record.cases[0].error).toContain("size limit");
});

const ANSWERING = `({ id, method, params }) => '{"jsonrpc": "2.0", "id": ' + id + ', "result": ' + ({
  initialize: JSON.stringify({ protocolVersion: params?.protocolVersion, capabilities: {}, serverInfo: { name: "a", version: "1" } }),
  "tools/call": '{"content": [], "structuredContent": {"id": 1915883588174806057, "size": 1.50}}',
}[method] ?? '{"tools": []}') + "}"`;

test("a big integer keeps its digits over every transport", async () => {
  const answer = new Function(`return ${ANSWERING}`)();
  const streams = [];
  const host = await listen(async (request, response) => {
    const asStream = () => response.writeHead(200, { "content-type": "text/event-stream" });
    if (request.url === "/sse") return streams.push(asStream()) && response.write("event: endpoint\ndata: /post\n\n");
    if (request.method !== "POST") return response.writeHead(405).end();
    const message = await json(request);
    if (message.id === undefined || request.url === "/post") response.writeHead(202).end();
    if (message.id === undefined) return;
    if (request.url === "/json") response.writeHead(200, { "content-type": "application/json" }).end(answer(message));
    else (request.url === "/post" ? streams.at(-1) : asStream()).write(`data: ${answer(message)}\n\n`);
  });
  const overStdio = `require("readline").createInterface(process.stdin).on("line", (line) =>
    line.includes('"id"') && console.log((${ANSWERING})(JSON.parse(line))))`;
  const servers = [
    { command: process.execPath, args: ["server.cjs"] },
    ...["json", "stream", "sse"].map((path) => ({ url: `http://${host}/${path}` })),
  ];
  const files = servers.map((server, index) => [`evals/${index}.yaml`, calling(`case ${index}`, server, "id")]);
  const { record } = await createProject({ "server.cjs": overStdio, ...Object.fromEntries(files) }).run(["evals"]);
  const exact = '{"id":1915883588174806057,"size":1.5}';
  expect(record.cases.map(({ steps: [step] }) => [step.output, step.structured])).toEqual(
    Array(4).fill([exact, exact]),
  );
});

test("an HTTP error is a result only for a step that expects a status", async () => {
  const answer = new Function(`return ${ANSWERING}`)();
  const host = await listen(async (request, response) => {
    const message = request.method === "POST" ? await json(request) : {};
    if (message.method === "tools/call") return response.writeHead(503).end("Down for repairs");
    response
      .writeHead(message.id === undefined ? 202 : 200, { "content-type": "application/json" })
      .end(answer(message));
  });
  const steps = [{ http_status: 503, error: "repairs" }, { error: true }].map((wanted) => ({
    tool: "a",
    expect: wanted,
  }));
  const { record } = await createProject({
    "evals/a.yaml": { name: "a", server: { url: `http://${host}/` }, steps },
  }).run(["a"]);
  expect(record.cases[0].steps).toMatchObject([{ status: "pass" }, { status: "error", error_kind: "protocol" }]);
});

test("a stale server on the port is not tested in place of the one to start", async () => {
  const { host } = await remote(() => "stale");
  const { status, record } = await runOne({ ...faulty(), url: `http://${host}/mcp` }, "tool");
  expect([status, record.cases[0].error]).toEqual([1, expect.stringContaining("already listens")]);
});

test("an HTTP server that exits before it listens gives its exit code and log", async () => {
  const { record } = await runOne({ ...faulty("exit-at-start"), url: "http://127.0.0.1:{{port}}/mcp" }, "tool");
  expect(record.cases[0]).toMatchObject({
    error: expect.stringContaining("code 3"),
    stderr: expect.stringContaining("DATABASE_URL"),
  });
});

test("a remote server that hangs up mid-call is an error at once", async () => {
  const { host } = await remote(() => new Promise(() => setTimeout(() => listeners.at(-1).closeAllConnections(), 100)));
  const project = createProject({
    "evals/a.yaml": calling("a", { url: `http://${host}/mcp` }, "tool", { error: true }),
  });
  expect((await project.run(["--timeout", "60000"])).record.cases[0].error).toBe(
    "The server hung up without answering during tools/call tool",
  );
});
