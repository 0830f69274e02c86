// A server that is sound until changes.json, in its working directory, says otherwise: node changing-server.mjs [port]
import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";

appendFileSync("starts", "start\n");
const changes = JSON.parse(readFileSync("changes.json", "utf8"));
const { revisions = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"], view = "ui://card" } = changes;
const capabilities = { tools: {}, resources: {} };
const tool = (name, extra) => ({ name, description: name, inputSchema: { type: "object" }, ...extra });
const refuse = (message, code = -32601) => {
  throw Object.assign(new Error(message), { code });
};

function result(session, { method, params = {} }) {
  const modernClient = params._meta?.["io.modelcontextprotocol/clientCapabilities"];
  if (method === "initialize") {
    if (revisions.length === 0) refuse("Unsupported protocol version", -32022);
    if (session.client && changes.initializesOnce) refuse("Already initialized");
    session.client = params.capabilities;
    const protocolVersion = revisions.includes(params.protocolVersion) ? params.protocolVersion : revisions.at(-1);
    return { protocolVersion, capabilities, serverInfo: { name: "changing", version: "1" } };
  }
  if (method === "server/discover" && changes.diesOfDiscover) process.exit(1);
  if (method === "server/discover" && changes.modern) return { supportedVersions: ["2026-07-28"], capabilities };
  if (method === "tools/list") {
    if (modernClient && changes.modern === "broken") refuse("The list is broken", -32603);
    const asks = (modernClient ?? session.client).elicitation && !changes.lacksConfirm;
    const card = tool("card", { _meta: { ui: { resourceUri: view } } });
    return { tools: [tool("echo"), changes.lacksCard ? [] : card, asks ? tool("confirm") : []].flat() };
  }
  if (method === "resources/list") return { resources: [] };
  if (method === "resources/read" && params.uri === "ui://card")
    return { contents: [{ uri: params.uri, mimeType: "text/html;profile=mcp-app", text: "" }] };
  if (method === "tools/call") return { content: [{ type: "text", text: "ok" }] };
  return refuse("Not found");
}

function answer(session, request) {
  try {
    const isModern = request.params?._meta?.["io.modelcontextprotocol/protocolVersion"];
    const envelope = isModern && { resultType: "complete", ttlMs: 0, cacheScope: "private" };
    return JSON.stringify({ jsonrpc: "2.0", id: request.id, result: { ...result(session, request), ...envelope } });
  } catch ({ code, message }) {
    return JSON.stringify({ jsonrpc: "2.0", id: request.id, error: { code, message } });
  }
}

const sessions = new Map();
async function serve(request, response) {
  const isOpen = changes.open === true || (changes.open === "modern" && request.headers["mcp-method"]);
  if (request.headers.authorization !== "Bearer letmein" && !isOpen) return response.writeHead(401).end();
  if (request.method !== "POST") return response.writeHead(405).end();
  const message = await json(request);
  if (message.id === undefined) return response.writeHead(202).end();
  if (message.method === "initialize" && changes.oneSession && sessions.size > 0)
    return response.writeHead(400).end("Server already initialized");
  const id = request.headers["mcp-session-id"] ?? randomUUID();
  if (message.method === "initialize") sessions.set(id, {});
  response.writeHead(200, { "content-type": "application/json", "mcp-session-id": id });
  response.end(answer(sessions.get(id), message));
}

if (process.argv[2]) createServer(serve).listen(Number(process.argv[2]), "127.0.0.1");
else {
  const session = {};
  if (changes.lingers) setInterval(() => {}, 1000);
  createInterface({ input: process.stdin }).on("line", (line) => {
    const request = JSON.parse(line);
    const isIgnored = request.id === undefined || (changes.ignoresDiscover && request.method === "server/discover");
    if (!isIgnored) console.log(answer(session, request));
  });
}
