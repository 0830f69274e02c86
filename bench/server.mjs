// A server with as many tools, and as large an answer, as its variables ask for. VARIANT changes each of them.
import { createInterface } from "node:readline";

const { TOOLS = "1", ROWS = "1", VARIANT = "" } = process.env;
const times = (amount, make) => Array.from({ length: Number(amount) }, (_, index) => make(index));

const $defs = {
  person: {
    type: "object",
    properties: { name: { type: "string", maxLength: VARIANT ? 50 : 99 }, boss: { $ref: "#/$defs/person" } },
  },
  team: {
    type: "object",
    properties: { lead: { $ref: "#/$defs/person" }, members: { type: "array", items: { $ref: "#/$defs/person" } } },
  },
};
const tool = (index) => ({
  name: `tool_${index}`,
  description: `Tool number ${index}`,
  annotations: { readOnlyHint: true },
  inputSchema: { type: "object", $defs, properties: { [`team_${index}`]: { $ref: "#/$defs/team" } } },
});
const row = (index) => ({ id: index, text: `${index % 100 === 50 ? VARIANT : ""} row `.padEnd(80, "lorem ipsum ") });

const results = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "bench", version: "1" },
  }),
  ping: () => ({}),
  "tools/list": () => ({ tools: times(TOOLS, tool) }),
  "tools/call": () => ({ content: [{ type: "text", text: JSON.stringify(times(ROWS, row)) }] }),
};

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const answer =
    method in results ? { result: results[method](params) } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, ...answer })}\n`);
});
