// The same small shop, on each kind of server that `app` takes.
const v1 = require("@modelcontextprotocol/sdk/server/mcp.js");
const v1Low = require("@modelcontextprotocol/sdk/server/index.js");
const v1Types = require("@modelcontextprotocol/sdk/types.js");
const v2 = require("@modelcontextprotocol/server");
const { z } = require("zod");

const INFO = { name: "shop", version: "1.0.0" };
const text = (value) => ({ content: [{ type: "text", text: value }] });
const search = ({ query }) => text(`found ${query}`);
const searchInput = z.object({ query: z.string(), filter: z.object({ max: z.number() }).optional() });
const checkout = (auth) =>
  auth?.scopes.includes("buy") ? text(`bought by ${auth.clientId}`) : { ...text("sign in first"), isError: true };

function highLevel({ McpServer }, authOf) {
  const server = new McpServer(INFO);
  server.registerTool("search", { inputSchema: searchInput }, search);
  server.registerTool("checkout", {}, (context) => checkout(authOf(context)));
  return server;
}

function lowLevel({ Server }, list, call, authOf) {
  const server = new Server(INFO, { capabilities: { tools: {} } });
  const tools = ["search", "checkout"].map((name) => ({ name, inputSchema: { type: "object" } }));
  server.setRequestHandler(list, () => ({ tools }));
  server.setRequestHandler(call, ({ params }, context) =>
    params.name === "search" ? search(params.arguments) : checkout(authOf(context)),
  );
  return server;
}

const authInV1 = (extra) => extra.authInfo;
const authInV2 = (context) => context.http?.authInfo;
const shop = () => highLevel(v2, authInV2);

module.exports = {
  shop,
  kinds: {
    "1.x McpServer": () => highLevel(v1, authInV1),
    "1.x Server": () => lowLevel(v1Low, v1Types.ListToolsRequestSchema, v1Types.CallToolRequestSchema, authInV1),
    "2.x McpServer": shop,
    "2.x Server": () => lowLevel(v2, "tools/list", "tools/call", authInV2),
    "2.x factory":
      () =>
      async ({ authInfo }) =>
        highLevel(v2, () => authInfo),
  },
  guardedShop() {
    const server = shop();
    server.registerTool("refund", { scopeChallenge: v2.requireScopes("admin") }, () => text("refunded"));
    return server;
  },
};
