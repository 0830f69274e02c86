// A stdio MCP server whose ids and timestamps differ in every run. $DESCRIPTION and $BANNER change what a model sees.
import { randomBytes, randomUUID } from "node:crypto";
import { createInterface } from "node:readline";

const notes = new Map();

const tools = {
  create({ title }) {
    const note = { id: randomUUID(), title, created: new Date().toISOString() };
    notes.set(note.id, note);
    return JSON.stringify(note);
  },
  read: ({ id }) => notes.has(id) && `${process.env.BANNER ?? "Note"}: ${notes.get(id).title}`,
  open_ticket() {
    const ticket = randomBytes(6).toString("hex");
    notes.set(ticket, { title: "a ticket" });
    return `ticket=${ticket}`;
  },
  long: () => JSON.stringify(Array.from({ length: 400 }, () => randomUUID())),
};

const results = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "notes", version: "1.0.0" },
  }),
  "tools/list": () => ({
    tools: Object.keys(tools).map((name) => ({
      name,
      description: process.env.DESCRIPTION ?? "Works with notes.",
      inputSchema: { type: "object" },
    })),
  }),
  "tools/call"({ name, arguments: args }) {
    const text = tools[name](args);
    return { content: [{ type: "text", text: text || "No such note" }], isError: !text };
  },
};

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const answer = results[method]
    ? { result: results[method](params) }
    : { error: { code: -32601, message: "Unknown" } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});
