// A server on the 2.x SDK that speaks only revision 2026-07-28: node modern-server.mjs [port]
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";

if (process.env.START_LOG) appendFileSync(process.env.START_LOG, "start\n");

function build() {
  const server = new McpServer({ name: "modern", version: "1.0.0" }, { instructions: "Greet people." });
  const inputSchema = z.object({ name: z.string().meta({ "x-mcp-header": "Name" }) });
  server.registerTool("greet", { inputSchema, outputSchema: z.object({ greeting: z.string() }) }, ({ name }) => ({
    content: [],
    structuredContent: { greeting: `Hello, ${name}` },
  }));
  return server;
}

const port = process.argv[2];
if (port) createServer(toNodeHandler(createMcpHandler(build, { legacy: "reject" }))).listen(Number(port), "127.0.0.1");
else serveStdio(build, { legacy: "reject" });
