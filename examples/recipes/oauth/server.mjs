// An MCP server over HTTP that wants a token. To keep the example in one process, it also issues the tokens.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";

const { PORT, CLIENT_SECRET } = process.env;
const origin = `http://127.0.0.1:${PORT}`;
const token = randomUUID();

const METADATA = {
  "/.well-known/oauth-protected-resource/mcp": { resource: `${origin}/mcp`, authorization_servers: [origin] },
  "/.well-known/oauth-authorization-server": {
    issuer: origin,
    authorization_endpoint: `${origin}/authorize`,
    token_endpoint: `${origin}/token`,
    response_types_supported: ["code"],
    grant_types_supported: ["client_credentials"],
    token_endpoint_auth_methods_supported: ["client_secret_basic"],
  },
};

const serveMcp = toNodeHandler(
  createMcpHandler(() => {
    const server = new McpServer({ name: "notes", version: "1.0.0" });
    server.registerTool("list_notes", { description: "List the notes." }, () => ({
      content: [{ type: "text", text: "Milk" }],
    }));
    return server;
  }),
);

createServer((request, response) => {
  const { url, headers } = request;
  const send = (status, body) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  if (url in METADATA) return send(200, METADATA[url]);
  if (url === "/token") {
    return headers.authorization === `Basic ${btoa(`ci:${CLIENT_SECRET}`)}`
      ? send(200, { access_token: token, token_type: "Bearer" })
      : send(401, { error: "invalid_client" });
  }
  if (headers.authorization !== `Bearer ${token}`) return send(401, { error: "invalid_token" });
  return serveMcp(request, response);
}).listen(Number(PORT), "127.0.0.1");
