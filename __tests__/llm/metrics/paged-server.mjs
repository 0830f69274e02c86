// A stdio server for both SDK generations, with a tool list in three pages and each way for a call to go wrong.
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const tools = ["echo", "refuse", "throw", "grow", "crash"].map((name) => ({ name, inputSchema: { type: "object" } }));
const text = (value) => ({ type: "text", text: value });

serveStdio(() => {
  const capabilities = { tools: {}, resources: {}, prompts: {} };
  const server = new Server({ name: process.argv[2], version: "1.0.0" }, { capabilities });
  server.setRequestHandler("tools/list", ({ params }) => {
    const start = Number(params?.cursor ?? 0);
    return { tools: tools.slice(start, start + 2), ...(start + 2 < tools.length && { nextCursor: `${start + 2}` }) };
  });
  server.setRequestHandler("tools/call", ({ params: { name, arguments: args } }) => {
    if (name === "throw") throw new Error("it broke");
    if (name === "crash") process.exit(1);
    if (name === "grow") tools.splice(3, 1, { name: "grown", inputSchema: { type: "object" } });
    return { content: [text(args?.say ?? name)], isError: name === "refuse" };
  });
  server.setRequestHandler("resources/list", () => ({ resources: [{ uri: "notes://index", name: "index" }] }));
  server.setRequestHandler("resources/read", ({ params: { uri } }) => {
    if (uri !== "notes://index") throw new Error("no such note");
    return { contents: [{ uri, text: "Milk" }] };
  });
  server.setRequestHandler("prompts/list", () => ({ prompts: [{ name: "draft" }] }));
  server.setRequestHandler("prompts/get", () => ({ messages: [{ role: "user", content: text("Draft it") }] }));
  return server;
});
