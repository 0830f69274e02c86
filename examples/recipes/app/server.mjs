// An MCP App: a tool whose result a host shows in a view.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const VIEW = "ui://sales/chart.html";
const mimeType = "text/html;profile=mcp-app";

const server = new McpServer({ name: "sales", version: "1.0.0" });

server.registerResource("chart", VIEW, { mimeType }, (uri) => ({
  contents: [{ uri: uri.href, mimeType, text: "<!doctype html><canvas></canvas>" }],
}));

server.registerTool(
  "show_sales",
  { description: "Show this week's sales as a chart.", _meta: { ui: { resourceUri: VIEW } } },
  () => ({
    content: [{ type: "text", text: "12 sales" }],
    structuredContent: { total: 12 },
    _meta: { points: [5, 7] },
  }),
);

await server.connect(new StdioServerTransport());
