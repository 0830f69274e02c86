// An MCP App on the official SDK, in both protocol generations: node app-server.mjs <file with { ui, noteType }>
import { readFileSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const { ui, noteType } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const page = (mimeType) => (uri) => ({ contents: [{ uri: uri.href, mimeType, text: "{}" }] });

serveStdio(() => {
  const server = new McpServer({ name: "app-server", version: "1.0.0" });
  server.registerTool("show", { _meta: { ui } }, () => ({ content: [] }));
  server.registerResource("card", "ui://card", {}, page("text/html;profile=mcp-app"));
  server.registerResource("note", "note://1", {}, page(noteType));
  return server;
});
