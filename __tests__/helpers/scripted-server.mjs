// A stdio server whose tools are written in a test: node scripted-server.mjs MODULE
// The module's default export maps each tool's name to its definition, with a `run` that gives text or a result.
import { appendFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

if (process.env.START_LOG) appendFileSync(process.env.START_LOG, `${process.pid}\n`);
const { default: tools } = await import(pathToFileURL(resolve(process.argv[2])));

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "scripted", version: "1" },
  }),
  "tools/list": () => ({
    tools: Object.entries(tools).map(([name, tool]) => ({
      name,
      inputSchema: { type: "object", properties: {} },
      ...tool,
    })),
  }),
  async "tools/call"({ name, arguments: args }) {
    const result = await tools[name].run(args);
    return typeof result === "string" ? { content: [{ type: "text", text: result }] } : result;
  },
};

createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const answer = await (async () => ({ result: await methods[method](params) }))().catch(({ message }) => ({
    error: { code: -32603, message },
  }));
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, ...answer })}\n`);
});
