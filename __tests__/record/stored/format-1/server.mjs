import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";

const isBroken = Boolean(process.env.BROKEN);
const schema = { type: "object", properties: { item: { type: "string" } }, required: isBroken ? ["item"] : [] };
const answers = {
  price: () => ({ cents: isBroken ? 99 : 100 }),
  stamp: () => ({ id: randomUUID(), at: new Date().toISOString(), folder: process.argv[2] }),
};
const results = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "shop", version: "1" },
  }),
  "tools/list": () => ({
    tools: [
      { name: "price", inputSchema: schema },
      { name: "stamp", inputSchema: { type: "object" } },
    ],
  }),
  "tools/call": ({ name }) => ({ content: [], structuredContent: answers[name]() }),
};

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined)
    process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result: results[method](params) })}\n`);
});
