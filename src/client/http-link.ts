import { setTimeout as sleep } from "node:timers/promises";
import { deferred, settlesWithin } from "../support/promises.ts";
import { type Address, callerAt } from "./credentials.ts";
import type { HttpTransport } from "./http-transports.ts";
import { LAST_WORDS_MS, type Link, ServerError } from "./link.ts";
import { isListening } from "./ports.ts";
import { type Command, ManagedProcess } from "./process.ts";

export interface HttpAddress extends Address {
  transport?: "http" | "sse" | undefined;
  /** Is told each OAuth token before it is used. */
  learnSecret?(secret: string): void;
}

const POLL_MS = 10;

/** The hosts at which we have started a server that is still running. */
const taken = new Set<string>();

/** Streamable HTTP or SSE. With a command, that is started first, and the link waits for it to listen. */
export async function linkOverHttp(address: HttpAddress, command?: Command): Promise<Link> {
  if (!/^https?:\/\//i.test(address.url) || !URL.canParse(address.url)) {
    throw new Error(`The server's url is not an http or https URL: ${address.url}`);
  }
  const place = new URL(address.url);
  const server = command && (await startListener(place, command));
  let isOver = false;
  const { promise: lost, resolve: lose } = deferred<Error>();
  void server?.ended.then((how) => lose(new ServerError("crash", `The server ${how}`)));

  async function openTransport(auth?: string): Promise<HttpTransport> {
    const { sseTransport, streamableTransport } = await import("./http-transports.ts");
    const { url, headers, oauth } = callerAt(address, auth);
    const learnSecret = (secret: string): void => address.learnSecret?.(secret);
    const signedIn = oauth && (await import("./oauth.ts")).fetchWithOAuth(url, oauth, learnSecret);
    while (server && !isOver && !(await isListening(url))) await sleep(POLL_MS);
    if (isOver) throw new Error("The server was stopped");
    const isSse = address.transport ? address.transport === "sse" : /\/sse\/?$/.test(url.pathname);
    const hangUp = new ServerError("crash", "The server hung up without answering");
    return (isSse ? sseTransport : streamableTransport)(url, {
      headers,
      fetch: signedIn ?? fetch,
      onHangUp: () => void setTimeout(lose, server ? LAST_WORDS_MS : 0, hangUp).unref(),
      onTooLarge: lose,
      isReachable: () => !(server && isOver),
    });
  }

  async function close(): Promise<void> {
    const wasOver = isOver;
    isOver = true;
    await server?.stop();
    if (server && !wasOver) taken.delete(place.host);
  }

  return {
    openTransport,
    isHttp: true,
    listening: async (transport: HttpTransport) => void (await transport.listening?.()),
    awaitExit: server && ((ms) => settlesWithin(ms, server.ended)),
    lost,
    noise: [],
    crash: () => server?.crash(),
    log: () => server?.log() ?? "",
    close,
  };
}

async function startListener(url: URL, command: Command): Promise<ManagedProcess> {
  // Otherwise a stale server on that port would be tested in this one's place.
  if ((await isListening(url)) || taken.has(url.host)) {
    throw new Error(`Something already listens at ${url.host}. Stop it, or give the server {{port}} to listen on`);
  }
  const server = new ManagedProcess(command);
  taken.add(url.host);
  server.keepLog(server.child.stdout);
  return server;
}
