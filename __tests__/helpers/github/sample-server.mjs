// The server of the sample repository: a tool for each key of answers.json, which answers with that key's value.
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const answers = JSON.parse(readFileSync("answers.json", "utf8"));

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "sample", version: "1.0.0" },
  }),
  "tools/list": () => ({
    tools: Object.keys(answers).map((name) => ({ name, description: "Answers.", inputSchema: { type: "object" } })),
  }),
  "tools/call"({ name }) {
    if (answers[name] === "<hang>") return void writeFileSync("server.pid", String(process.pid));
    const text = answers[name] === "<env>" ? JSON.stringify(process.env) : answers[name];
    return { content: [{ type: "text", text }] };
  },
};

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const reply = METHODS[method] ? { result: METHODS[method](params) } : { error: { code: -32601, message: method } };
  if (reply.result || reply.error) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
});
