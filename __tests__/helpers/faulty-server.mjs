// A stdio MCP server that misbehaves on request: node faulty-server.mjs <mode>
// The `probe` tool shows the chosen behaviour; `echo` always returns its arguments as JSON.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const MEGABYTE = Buffer.alloc(1_000_000, "x");
const COUNT_SCHEMA = {
  type: "object",
  required: ["count"],
  properties: { count: { type: "integer" } },
};

const write = (stream, data) => new Promise((resolve) => stream.write(data, resolve));
const frame = (message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
const send = (message) => write(process.stdout, frame(message));
const text = (value) => ({ content: [{ type: "text", text: value }] });
const reply = (id, result) => send({ id, result });
const ok = (id) => reply(id, text("ok"));
const tool = (name, extra) => ({ name, inputSchema: { type: "object", properties: {} }, ...extra });

async function flood(stream, megabytes) {
  for (let i = 0; i < megabytes; i++) await write(stream, MEGABYTE);
}

async function die(reason, code) {
  await write(process.stderr, `${reason}\n`);
  process.exit(code);
}

const awaitingAnswer = new Map();
function ask(id, method) {
  return new Promise((resolve) => {
    awaitingAnswer.set(id, resolve);
    void send({ id, method });
  });
}

let calls = 0;

// A mode may override: start(), initialize(id), list(id, cursor), call(id), outputSchema.
const modes = {
  // Behaves correctly: `probe` returns "ok".
  ok: {},
  // Exits with code 3 before the handshake, giving its reason on stderr.
  "exit-at-start": { start: () => die("fatal: DATABASE_URL is not set", 3) },
  // Stays alive but never answers `initialize`.
  "never-initializes": { initialize() {} },
  // Exits with code 7 while a call is in flight.
  "crash-mid-call": { call: () => die("panic: index out of range", 7) },
  // Accepts a call and never answers it.
  "hang-mid-call": { call() {} },
  // Prints log lines on stdout around otherwise valid messages.
  "noise-on-stdout": {
    start: () => write(process.stdout, "Server listening on stdio\n"),
    call: (id) => write(process.stdout, "[debug] handling call\n{oops\n").then(() => ok(id)),
  },
  // Writes 50 MB to stderr before answering, so it stalls unless the client drains the pipe.
  "stderr-flood": { call: (id) => flood(process.stderr, 50).then(() => ok(id)) },
  // It and its child outlive EOF and SIGTERM for 60 s; both pids go to $PID_FILE, one per line.
  "ignores-sigterm-with-grandchild": {
    start() {
      const linger = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 60000)";
      const child = spawn(process.execPath, ["-e", linger], { stdio: "inherit" });
      process.on("SIGTERM", () => {});
      setTimeout(() => process.exit(), 60_000);
      if (process.env.PID_FILE) writeFileSync(process.env.PID_FILE, `${process.pid}\n${child.pid}\n`);
    },
  },
  // Reports a tool failure in the result, with `isError: true`.
  "is-error": { call: (id) => reply(id, { ...text("could not look up the book"), isError: true }) },
  // Answers the call with a JSON-RPC error.
  "jsonrpc-error": { call: (id) => send({ id, error: { code: -32603, message: "backend is down" } }) },
  // Sends "héllo 世界 🎉" with a pause inside every multibyte character.
  "split-multibyte": {
    async call(id) {
      for (const byte of Buffer.from(frame({ id, result: text("héllo 世界 🎉") }))) {
        await write(process.stdout, Buffer.of(byte));
        if (byte > 0x7f) await sleep(10);
      }
    },
  },
  // Lists its tools over three pages, with `probe` on the last.
  "paginated-tools": {
    list(id, cursor) {
      if (!cursor) return reply(id, { tools: [tool("echo")], nextCursor: "2" });
      if (cursor === "2") return reply(id, { tools: [], nextCursor: "3" });
      return reply(id, { tools: [tool("probe")] });
    },
  },
  // Returns the same `nextCursor` on every page, for ever.
  "cursor-loop": { list: (id) => reply(id, { tools: [tool("probe")], nextCursor: "again" }) },
  // Sends `ping` and `roots/list` under the id of the call in flight, and waits for both answers.
  "colliding-request-id": {
    async call(id) {
      await ask(id, "ping");
      await ask(id, "roots/list");
      await ok(id);
    },
  },
  // Returns valid `structuredContent` and no text.
  "structured-only": {
    outputSchema: COUNT_SCHEMA,
    call: (id) => reply(id, { content: [], structuredContent: { count: 3 } }),
  },
  // Returns `structuredContent` that breaks the tool's own `outputSchema`.
  "structured-violates-schema": {
    outputSchema: COUNT_SCHEMA,
    call: (id) => reply(id, { ...text('{"count":"three"}'), structuredContent: { count: "three" } }),
  },
  // Answers with 600 MB and no newline, more than a V8 string can hold.
  "endless-line": { call: () => flood(process.stdout, 600) },
  // Repeats $SECRET_TOKEN in its result and on stderr.
  "echoes-secret": {
    call(id) {
      const line = `token=${process.env.SECRET_TOKEN ?? "unset"}`;
      return write(process.stderr, `${line}\n`).then(() => reply(id, text(line)));
    },
  },
  // Counts its calls, which shows whether a process was reused or a call repeated.
  counter: { call: (id) => reply(id, text(`count=${++calls}`)) },
};

const name = process.argv[2] ?? "ok";
if (!Object.hasOwn(modes, name)) await die(`modes: ${Object.keys(modes).join(", ")}`, 2);

const mode = {
  start() {},
  initialize: (id, protocolVersion) =>
    reply(id, {
      protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "faulty-server", version: "1.0.0" },
    }),
  list: (id) => reply(id, { tools: [tool("echo"), tool("probe", { outputSchema: mode.outputSchema })] }),
  call: ok,
  ...modes[name],
};

function handle({ id, method, params = {} }) {
  if (method === undefined) return awaitingAnswer.get(id)?.();
  if (id === undefined) return;
  if (method === "initialize") return mode.initialize(id, params.protocolVersion);
  if (method === "ping") return reply(id, {});
  if (method === "tools/list") return mode.list(id, params.cursor);
  if (method !== "tools/call") return send({ id, error: { code: -32601, message: "Method not found" } });
  if (params.name === "probe") return mode.call(id);
  if (params.name === "echo") return reply(id, text(JSON.stringify(params.arguments ?? {})));
  return send({ id, error: { code: -32602, message: `Unknown tool: ${params.name}` } });
}

process.stdout.on("error", () => process.exit());
await mode.start();
createInterface({ input: process.stdin }).on("line", (line) => line && handle(JSON.parse(line)));
