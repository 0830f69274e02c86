import { InMemoryTransport, isJSONRPCRequest, type JSONRPCMessage } from "@modelcontextprotocol/client";
import { connectTransport } from "../client/client.ts";
import type { ClientOptions, Connection } from "../client/connection.ts";
import { messageOf, UsageError } from "../support/errors.ts";
import type { App, AppServer, AuthInfo, SkybridgeApp } from "./options.ts";

/** SDK 2.x leaves a tool's `scopeChallenge` to the transport, which it hands this function. */
type ChallengeResolver = (context: {
  request: JSONRPCMessage;
  authInfo?: AuthInfo;
}) => Promise<{ scopes: string[] } | undefined> | { scopes: string[] } | undefined;

/** A server object talks to one client at a time. */
const inUse = new WeakSet<AppServer>();

/** Connects to an app in this process, with no port. Every request carries `authInfo`, as if its token were valid. */
export async function openApp(app: App, authInfo: AuthInfo | undefined, client?: ClientOptions): Promise<Connection> {
  const server = await serverOf(app, authInfo);
  if (inUse.has(server)) {
    throw new UsageError("This app is serving another chat. Close that chat, or pass a function that makes the app.");
  }
  inUse.add(server);
  const [clientEnd, serverEnd] = linkedPair(authInfo);
  clientEnd.onclose = () => inUse.delete(server);
  try {
    await server.connect(serverEnd);
    return await connectTransport(clientEnd, client);
  } catch (error) {
    await clientEnd.close();
    throw error;
  }
}

async function serverOf(app: App, authInfo: AuthInfo | undefined): Promise<AppServer> {
  const made = typeof app === "function" ? await app({ era: "legacy", authInfo }) : app;
  const server = (await (made as Partial<SkybridgeApp> | undefined)?.createServerInstance?.()) ?? made;
  if (typeof (server as Partial<AppServer> | undefined)?.connect === "function") return server as AppServer;
  throw new UsageError("`app` must be an MCP SDK server, a Skybridge app, or a function that returns one.");
}

function linkedPair(authInfo: AuthInfo | undefined): [InMemoryTransport, InMemoryTransport] {
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  const toServer = clientEnd.send.bind(clientEnd);
  const toClient = serverEnd.send.bind(serverEnd);
  let challengeOf: ChallengeResolver | undefined;

  async function refusalOf(request: JSONRPCMessage): Promise<string | undefined> {
    try {
      const challenge = await challengeOf?.({ request, authInfo });
      return challenge && `Insufficient scope: needs ${challenge.scopes.join(" ")}`;
    } catch (error) {
      return `The scope check failed: ${messageOf(error)}`;
    }
  }

  clientEnd.send = async (message) => {
    if (isJSONRPCRequest(message)) {
      const refusal = await refusalOf(message);
      if (refusal) return toClient({ jsonrpc: "2.0", id: message.id, error: { code: -32000, message: refusal } });
    }
    return toServer(asOnTheWire(message), { authInfo });
  };
  serverEnd.send = async (message) => toClient(asOnTheWire(message));
  Object.assign(serverEnd, {
    setScopeChallengeResolver(resolver: ChallengeResolver): void {
      challengeOf = resolver;
    },
  });
  return [clientEnd, serverEnd];
}

/** A handler that changes its arguments, or returns a Date, must look the same here as behind a real transport. */
function asOnTheWire(message: JSONRPCMessage): JSONRPCMessage {
  return JSON.parse(JSON.stringify(message));
}
