// Notes in memory, files in a folder and issues behind an API. BUGS names the faults to have.
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { McpServer, ResourceTemplate } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const has = (bug) => (process.env.BUGS ?? "").split(",").includes(bug);
const folder = process.argv[2];
const server = new McpServer({ name: "probed", version: "1.0.0" });
const notes = new Map();

function tool(name, inputSchema, run, more = {}) {
  server.registerTool(name, { description: name, inputSchema, ...more }, async (input) => {
    const result = await run(input);
    const content = [{ type: "text", text: typeof result === "string" ? result : JSON.stringify(result) }];
    return { content };
  });
}

function noteOf(id) {
  if (!notes.has(id)) throw new Error(`No note ${id}`);
  return notes.get(id);
}

function inFolder(path) {
  if (!resolve(folder, path).startsWith(`${folder}/`)) throw new Error(`${path} is outside the folder`);
  return resolve(folder, path);
}

async function api(method, path, body) {
  const agent = has("agent") ? "probed/2" : "probed/1";
  const headers = { authorization: `Bearer ${process.env.API_TOKEN}`, "user-agent": agent };
  const response = await fetch(`https://api.tracker.example${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok && !(has("swallow") && method === "DELETE")) throw new Error(`HTTP ${response.status}`);
  return response.json();
}

tool("create_note", { title: z.string(), pinned: z.boolean().optional() }, ({ title, pinned = false }) => {
  const id = randomUUID();
  notes.set(id, { id, title: has("title") ? title.toLowerCase() : title, pinned, created: new Date().toISOString() });
  return { id };
});
tool("get_note", { id: z.string() }, ({ id }) => noteOf(id));
tool("list_notes", { limit: z.number().int().optional() }, ({ limit }) =>
  [...notes.values()].slice(0, has("limit") ? undefined : limit).map(({ id, title }) => ({ id, title })),
);
tool("archive_note", { id: z.string(), reason: z.string().optional() }, ({ id, reason = "none" }) => {
  if (noteOf(id).archived) throw new Error("It is archived already");
  noteOf(id).archived = true;
  return `Archived for: ${has("reason") ? "none" : reason}`;
});
tool("delete_note", { id: z.string() }, ({ id }) => (notes.delete(noteOf(id).id) ? "Deleted" : ""));

tool(
  "read_file",
  { path: z.string() },
  ({ path }) => {
    if (has("writes")) writeFileSync(join(folder, "last-read.txt"), "read");
    return readFileSync(inFolder(path), "utf8");
  },
  { annotations: { readOnlyHint: true } },
);
tool("write_file", { path: z.string(), text: z.string() }, ({ path, text }) => {
  writeFileSync(inFolder(path), has("upper") ? text.toUpperCase() : text);
  return "Written";
});

tool("get_status", {}, () => ({
  now: new Date().toString(),
  took: `${Math.round(Math.random() * 3)} ms`,
  coin: Math.random() < 0.5 ? "heads" : "tails",
  session: Math.random().toString(36).slice(2),
  folder: process.cwd(),
  ...(!has("field") && { healthy: true }),
  ...(has("leak") && { token: process.env.API_TOKEN }),
}));
tool("ping", {}, () => (has("crash") ? process.exit(3) : has("hang") ? new Promise(() => {}) : "pong"));
tool("unlock", { code: z.string() }, ({ code }) => {
  if (code !== "sesame") throw new Error("Wrong code");
  return "Open";
});
tool("reboot", {}, () => process.exit(4));

const issueShape = z.object({ number: z.number(), reporter: z.object({ handle: z.string() }), kind: z.enum(["bug"]) });
tool("create_issue", { title: z.string(), draft: z.boolean().optional() }, async ({ title, draft }) =>
  issueShape.parse(await api("POST", "/v1/issues", { title, ...(!has("draft") && { draft }) })),
);
tool("list_issues", {}, async () => {
  const first = await api("GET", "/v1/issues");
  const second = first.next_cursor && !has("page") ? await api("GET", `/v1/issues?cursor=${first.next_cursor}`) : {};
  const line = (ticket) => {
    const mark = ticket.stage === "parked" && !has("stage") ? "(parked) " : "";
    return `${mark}${ticket.fields.headline} by ${ticket.fields.opener.nick}${has("board") ? ticket.board.key : ""}`;
  };
  const lines = (page) => page.tickets.map(line);
  return [...lines(first), ...(second.tickets ? lines(second) : [])].join("\n");
});
tool("delete_issue", { number: z.number() }, ({ number }) => api("DELETE", `/v1/issues/${number}`).then(() => "Gone"));

server.registerResource(
  "greeting",
  new ResourceTemplate("greet://{name}", { list: undefined }),
  {},
  (uri, { name }) => ({
    contents: [{ uri: uri.href, text: `${has("template") ? "Bye" : "Hello"}, ${name}` }],
  }),
);
server.registerPrompt(
  "review",
  { argsSchema: { topic: z.string(), tone: z.string().optional() } },
  ({ topic, tone }) => ({
    messages: [
      { role: "user", content: { type: "text", text: `Review ${topic}, ${(!has("tone") && tone) || "kindly"}` } },
    ],
  }),
);

await server.connect(new StdioServerTransport());
