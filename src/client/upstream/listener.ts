import { once, setMaxListeners } from "node:events";
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import {
  createSecureContext,
  createServer as createTlsServer,
  type SecureContext,
  type Server as TlsServer,
} from "node:tls";
import { DIRECT_HOST, requestLine, type SentRequest } from "../../record/requests.ts";
import { memo } from "../../support/collections.ts";
import { messageOf } from "../../support/errors.ts";
import { BodyError, parseRequest, readBody, unpack } from "./bodies.ts";
import type { Authority } from "./certificates.ts";

/** What goes back for a request. Without a status, the connection is dropped. */
export interface Answer {
  status?: number | undefined;
  headers?: Record<string, string | string[]>;
  body?: Buffer;
  delay?: number | undefined;
}

/** A request as it came, for whoever must pass it on. */
export interface Arrival {
  message: IncomingMessage;
  bytes: Buffer;
  signal: AbortSignal;
}

export interface ListenerOptions {
  authority: Authority;
  /** Whose certificate a client gets that names no host, as one does that connects to an IP address. */
  namelessHost: string;
  answer(request: SentRequest, arrival: Arrival): Promise<Answer>;
  /** Told of what came and could not be served. */
  complain(problem: string): void;
}

export interface Listener {
  port: number;
  /** Serves a connection that came by another way: HTTP, TLS or a proxy's, whichever it turns out to be. */
  accept(socket: Socket): void;
  /** Rises with each connection and request. */
  activity(): number;
  /** A request is on its way in, or waits for its answer. */
  isBusy(): boolean;
  close(): void;
}

const TLS_HANDSHAKE = 0x16;
/** Clients also open connections in reserve, so a silent one is not waited for longer than this. */
const FIRST_REQUEST_MS = 1000;
const MAX_HEADER_BYTES = 256 * 1024;

/** One port on loopback that passes for every host. It never connects to anything. */
export async function listen({ authority, namelessHost, answer, complain }: ListenerOptions): Promise<Listener> {
  const sockets = new Set<Socket>();
  /** When each connection that has yet to send a request was opened. */
  const silent = new Map<Socket, number>();
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  let [activity, unanswered] = [0, 0];

  const http = createHttpServer({ maxHeaderSize: MAX_HEADER_BYTES, requireHostHeader: false }, serve);
  // Closing an idle connection races with the client's next request on it.
  http.keepAliveTimeout = 0;
  http.on("connect", ({ url = "" }: IncomingMessage, socket: Socket, head: Buffer) => {
    socket.write("HTTP/1.1 200 Connection established\r\n\r\n");
    if (head.length > 0) socket.unshift(head);
    sort(socket, url.replace(/:\d+$/, "").replace(/^\[|\]$/g, ""));
  });
  http.on("clientError", ({ code = "" }: NodeJS.ErrnoException, socket: Socket) => {
    const isCutShort = code === "HPE_INVALID_EOF_STATE";
    if (code.startsWith("HPE_") && !isCutShort)
      complain(`The server sent upstream something that is not HTTP/1.1 (${code}).`);
    socket.destroy();
  });

  const tlsServers = new Map<string, Promise<TlsServer>>();
  const contexts = new Map<string, Promise<SecureContext>>();
  async function openTls(defaultHost: string): Promise<TlsServer> {
    const server = createTlsServer({
      ...(await authority.identityOf(defaultHost)),
      ALPNProtocols: ["http/1.1"],
      SNICallback: (host, done) =>
        void memo(contexts, host, () => authority.identityOf(host).then(createSecureContext)).then(
          (context) => done(null, context),
          done,
        ),
    });
    server.on("secureConnection", (socket) => {
      // The plain socket beneath hears nothing more, so the wait for a request passes to this one.
      for (const plain of silent.keys()) if (plain.remotePort === socket.remotePort) silent.delete(plain);
      track(socket);
      http.emit("connection", socket);
    });
    server.on("tlsClientError", ({ code = "" }: NodeJS.ErrnoException, socket) => {
      const host = socket.servername || defaultHost;
      if (/ALERT_(?:UNKNOWN_CA|BAD_CERTIFICATE|CERTIFICATE_UNKNOWN)/.test(code)) {
        complain(
          `The server does not trust the run's certificate for ${host}. Have it read SSL_CERT_FILE, or give it {{upstream}} as its base URL.`,
        );
      } else if (code.includes("NO_APPLICATION_PROTOCOL")) {
        complain(`The server would not speak HTTP/1.1 to ${host}. Routes cannot answer HTTP/2 or gRPC.`);
      }
    });
    return server;
  }

  function track(socket: Socket): void {
    activity++;
    sockets.add(socket);
    silent.set(socket, performance.now());
    socket.on("error", () => {});
    socket.once("close", () => {
      sockets.delete(socket);
      silent.delete(socket);
    });
  }

  /** Tells TLS from plain HTTP by the first byte. */
  function sort(socket: Socket, host: string): void {
    socket.once("data", (chunk: Buffer) => {
      socket.pause().unshift(chunk);
      if (chunk[0] === TLS_HANDSHAKE) {
        memo(tlsServers, host, () => openTls(host)).then(
          (server) => server.emit("connection", socket),
          () => socket.destroy(),
        );
        return;
      }
      http.emit("connection", socket);
      socket.resume();
    });
    socket.resume();
  }

  function accept(socket: Socket): void {
    if (closing.signal.aborted) return void socket.destroy();
    track(socket.setNoDelay());
    sort(socket, namelessHost);
  }

  function urlOf({ url = "", headers, socket }: IncomingMessage): string {
    const scheme = "encrypted" in socket ? "https" : "http";
    const whole = new URL(url.startsWith("/") ? `${scheme}://${headers.host ?? DIRECT_HOST}${url}` : url);
    const isDirect = whole.port === String(port) && ["127.0.0.1", "localhost"].includes(whole.hostname);
    return `${isDirect ? `http://${DIRECT_HOST}` : whole.origin}${whole.pathname}${whole.search}`;
  }

  async function answerTo(message: IncomingMessage): Promise<Answer> {
    const headers = Object.fromEntries(Object.entries(message.headers).map(([name, value]) => [name, String(value)]));
    const head = { method: message.method ?? "GET", url: urlOf(message), headers };
    try {
      const bytes = await readBody(message);
      const request = await parseRequest(head, unpack(bytes, headers["content-encoding"]));
      return await answer(request, { message, bytes, signal: closing.signal });
    } catch (error) {
      if (error instanceof BodyError) complain(`The body of ${requestLine(head)} ${error.message}.`);
      // A client that gave up in the middle of its request is no fault.
      else if (message.complete) throw error;
      return {};
    }
  }

  async function serve(message: IncomingMessage, response: ServerResponse): Promise<void> {
    silent.delete(message.socket);
    activity++;
    unanswered++;
    try {
      const { status, headers, body, delay } = await answerTo(message).finally(() => unanswered--);
      if (delay) await sleep(delay, undefined, { signal: closing.signal });
      if (status === undefined) return void response.destroy();
      // A server may repeat the reply's headers in its result, which must then be the same on every run.
      response.sendDate = false;
      response.statusCode = status;
      for (const [name, value] of Object.entries(headers ?? {})) response.setHeader(name, value);
      response.end(body);
    } catch (error) {
      if (!closing.signal.aborted) complain(messageOf(error));
      response.destroy();
    }
  }

  const door = createServer(accept).listen(0, "127.0.0.1");
  await once(door, "listening");
  const { port } = door.address() as AddressInfo;
  return {
    port,
    accept,
    activity: () => activity,
    isBusy: () =>
      unanswered > 0 || [...silent.values()].some((opened) => performance.now() - opened < FIRST_REQUEST_MS),
    close(): void {
      closing.abort();
      door.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
