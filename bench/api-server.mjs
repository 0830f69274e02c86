// A server with TOOLS tools, five for each kind of thing, over an API that only probes stand in for.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "api", version: "1" });
const id = z.string();
const fields = { title: z.string().max(200), labels: z.array(z.string()).optional(), done: z.boolean().optional() };
const filters = { state: z.enum(["open", "closed"]).optional(), limit: z.number().int().min(1).max(100).optional() };
const VERBS = [
  ["list", "GET", filters],
  ["get", "GET", { id }],
  ["create", "POST", fields],
  ["update", "PATCH", { id, ...fields }],
  ["delete", "DELETE", { id }],
];

async function request(method, kind, { id = "", ...rest }) {
  const isRead = method === "GET";
  const url = `https://api.bench.test/${kind}/${encodeURIComponent(id)}?${new URLSearchParams(isRead ? rest : {})}`;
  const response = await fetch(url, { method, body: isRead ? undefined : JSON.stringify(rest) });
  return { content: [{ type: "text", text: await response.text() }], isError: !response.ok };
}

for (let index = 0; index < Number(process.env.TOOLS); index++) {
  const [verb, method, inputSchema] = VERBS[index % VERBS.length];
  const kind = `thing${Math.floor(index / VERBS.length)}`;
  const annotations = { readOnlyHint: method === "GET" };
  server.registerTool(`${verb}_${kind}`, { description: `${verb} ${kind}`, inputSchema, annotations }, (input) =>
    request(method, kind, input),
  );
}
await server.connect(new StdioServerTransport());
