import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";

const answers = {
  price: () => "100 cents",
  receipt: () =>
    [
      `order ${randomUUID()}`,
      `placed ${new Date().toISOString()}`,
      `sent ${new Date().toUTCString()}`,
      `request req_${randomUUID().slice(0, 8)}`,
      `saved in ${process.argv[2]}`,
      `total ${process.env.TOTAL ?? 100}`,
    ].join("\n"),
  // The id is before the cut and the time after it, so both parts must be masked as they were.
  ledger: () =>
    `${randomUUID()}\n${"sold one\n".repeat(11_200)}${new Date().toISOString()} ${process.env.TOTAL ?? 100}`,
};
const results = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "shop", version: "1" },
  }),
  "tools/list": () => ({ tools: Object.keys(answers).map((name) => ({ name, inputSchema: { type: "object" } })) }),
  "tools/call": ({ name }) => ({ content: [{ type: "text", text: answers[name]() }] }),
};

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined)
    process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result: results[method](params) })}\n`);
});
