import { once } from "node:events";
import { createServer as createHttpServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, type McpHttpHandler } from "@modelcontextprotocol/server";
import { messageOf, UsageError } from "../../support/errors.ts";
import { parseJson } from "../../support/json.ts";
import { createGuard, type HttpRefusal, urlHost } from "./access.ts";
import { LegacyClients } from "./legacy-clients.ts";
import { createServer } from "./server.ts";
import type { Service } from "./service.ts";

const PATH = "/mcp";
const NOT_FOUND: HttpRefusal = { status: 404, message: `The MCP endpoint is ${PATH}.` };

export interface HttpOptions {
  host: string;
  /** 0 takes any free port. */
  port: number;
  apiKey: string | undefined;
}

/** Serves stateless Streamable HTTP. Closing it cancels every call in flight. */
export async function listenOnHttp(
  service: Service,
  { host, port, apiKey }: HttpOptions,
): Promise<{ url: string; close(): Promise<void> }> {
  const guard = createGuard(host, apiKey);
  const legacy = new LegacyClients();
  const mcp: McpHttpHandler = createMcpHandler(({ requestInfo }) =>
    createServer({
      service,
      isQuiet: legacy.isQuiet(requestInfo),
      announceNewFixture: () => mcp.notify.resourcesChanged(),
    }),
  );

  async function exchangeWith(
    incoming: Request,
    response: ServerResponse,
    exchange: AbortController,
  ): Promise<Response> {
    const { url, method, headers } = incoming;
    const body = await incoming.text();
    const parsedBody = parseJson(body);
    legacy.note(parsedBody, incoming, response, exchange);
    const request = new Request(url, { method, headers, body: body || undefined, signal: exchange.signal });
    return mcp.fetch(request, { parsedBody });
  }

  const http = createHttpServer((request, response) => {
    const refusal = guard(request.headers) ?? (request.url?.split("?")[0] === PATH ? undefined : NOT_FOUND);
    if (refusal) return refuse(response, refusal);
    const exchange = new AbortController();
    response.on("close", () => exchange.abort());
    const handle = toNodeHandler({ fetch: (incoming) => exchangeWith(incoming, response, exchange) });
    handle(request, response).catch(() => response.destroy());
  });
  await once(http.listen(port, host), "listening").catch((error) => {
    throw new UsageError(`Cannot listen on port ${port} of ${host}: ${messageOf(error)}`);
  });
  return {
    url: `http://${urlHost(host)}:${(http.address() as AddressInfo).port}${PATH}`,
    async close() {
      await mcp.close();
      http.close().closeAllConnections();
    },
  };
}

function refuse(response: ServerResponse, { status, message }: HttpRefusal): void {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32000, message } }));
}
