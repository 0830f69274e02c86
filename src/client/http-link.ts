import { setTimeout as sleep } from "node:timers/promises";
import type { Transport } from "@modelcontextprotocol/client";
import { LAST_WORDS_MS, type Link, MAX_MESSAGE_BYTES, messageTooLarge } from "./link.ts";
import { isListening } from "./ports.ts";
import { type Command, ManagedProcess } from "./process.ts";

export interface HttpAddress {
  url: string;
  headers: Record<string, string>;
  transport?: "http" | "sse" | undefined;
}

const POLL_MS = 10;
const GOODBYE_MS = 1000;

/** The hosts at which we have started a server that is still running. */
const taken = new Set<string>();

/** Streamable HTTP or SSE. With a command, that is started first, and the link waits for it to listen. */
export async function linkOverHttp(address: HttpAddress, command?: Command): Promise<Link> {
  if (!/^https?:\/\//i.test(address.url) || !URL.canParse(address.url)) {
    throw new Error(`The server's url is not an http or https URL: ${address.url}`);
  }
  const url = new URL(address.url);
  const headers = { ...takeCredentials(url), ...address.headers };
  const server = command && (await startListener(url, command));
  let isOver = false;
  let lose: (reason: Error) => void = () => {};
  const lost = new Promise<Error>((resolve) => {
    lose = resolve;
  });
  void server?.ended.then((how) => lose(new Error(`The server ${how}`)));
  let endSession = async (): Promise<void> => {};

  async function openTransport(): Promise<Transport> {
    const { sseTransport, streamableTransport } = await import("./http-transports.ts");
    while (server && !isOver && !(await isListening(url))) await sleep(POLL_MS);
    if (isOver) throw new Error("The server was stopped");
    const options = { requestInit: { headers }, fetch: fetchWithSizeLimit(lose) };
    const isSse = address.transport ? address.transport === "sse" : /\/sse\/?$/.test(url.pathname);
    const onHangUp = (): void =>
      void setTimeout(lose, server ? LAST_WORDS_MS : 0, new Error("The server hung up without answering")).unref();
    if (isSse) return sseTransport(url, options, onHangUp);
    const transport = streamableTransport(url, options, onHangUp);
    endSession = () => transport.terminateSession().catch(() => {});
    return transport;
  }

  async function close(): Promise<void> {
    if (isOver) return server?.stop();
    isOver = true;
    if (!server) return Promise.race([endSession(), sleep(GOODBYE_MS, undefined, { ref: false })]);
    await server.stop();
    taken.delete(url.host);
  }

  return { openTransport, lost, noise: [], crash: () => server?.crash(), log: () => server?.log() ?? "", close };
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

/** `fetch` refuses a URL with credentials, so they move to a header. */
function takeCredentials(url: URL): Record<string, string> {
  if (!url.username && !url.password) return {};
  const credentials = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
  url.username = "";
  url.password = "";
  return { Authorization: `Basic ${credentials}` };
}

function fetchWithSizeLimit(onTooLarge: (reason: Error) => void): typeof fetch {
  return async (input, init) => {
    const response = await fetch(input, init);
    if (!response.ok || !response.body) return response;
    const isEventStream = response.headers.get("content-type")?.includes("text/event-stream");
    let size = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller): void {
        size = isEventStream && chunk.includes(0x0a) ? 0 : size + chunk.length;
        if (size > MAX_MESSAGE_BYTES) {
          onTooLarge(messageTooLarge());
          throw messageTooLarge();
        }
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  };
}
