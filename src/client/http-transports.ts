import {
  type FetchLike,
  ProtocolError,
  SdkErrorCode,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { isJsonObject, mayLoseDigits, objectIn, parseJson } from "../support/json.ts";
import { deferred, settlesWithin } from "../support/promises.ts";
import { keepSource } from "./digits.ts";
import { readingMessages } from "./http-body.ts";

// The SDK's transports, made to say when an answer can no longer come. As they are, they wait for the timeout.

const GOODBYE_MS = 1000;
/** Some servers send the headers of their stream only with its first event. */
const STREAM_OPENING_MS = 1000;

interface Options {
  headers: Record<string, string>;
  fetch: FetchLike;
  onHangUp(): void;
  onTooLarge(reason: Error): void;
  /** Whether there is still a server to say goodbye to. */
  isReachable(): boolean;
}

export interface HttpTransport extends Transport {
  listening?(): Promise<unknown>;
}

export function streamableTransport(url: URL, options: Options): HttpTransport {
  const wire = watchWire(options);
  const streamAnswered = deferred<void>();
  const transport = new StreamableHTTPClientTransport(url, {
    requestInit: { headers: options.headers },
    fetch: (input, init) => wire.fetch(input, init).finally(() => init?.method === "GET" && streamAnswered.resolve()),
  });
  const unanswered = new Set<unknown>();
  const [send, close] = [transport.send.bind(transport), transport.close.bind(transport)];
  let opening: Promise<unknown> | undefined;
  // The client keeps a handler that is already there, and calls it first.
  transport.onmessage = (message) => {
    if ("method" in message) return;
    unanswered.delete(message.id);
    wire.onAnswer(message);
  };
  transport.send = (message, sendOptions) => {
    if ("method" in message && message.method === "notifications/initialized") {
      return send(message, sendOptions).then(() => {
        opening = streamAnswered.promise;
      });
    }
    // The version probe, whose id is text, is answered past that handler.
    if (!("method" in message && "id" in message && typeof message.id === "number")) return send(message, sendOptions);
    unanswered.add(message.id);
    return send(message, {
      ...sendOptions,
      onRequestStreamEnd: () => unanswered.has(message.id) && options.onHangUp(),
    });
  };
  transport.close = async () => {
    unanswered.clear();
    if (options.isReachable()) await settlesWithin(GOODBYE_MS, transport.terminateSession());
    await close();
  };
  return Object.assign(transport, {
    listening: async () => opening && settlesWithin(STREAM_OPENING_MS, opening).then(() => streamAnswered.resolve()),
  });
}

export function sseTransport(url: URL, options: Options): HttpTransport {
  const wire = watchWire(options);
  const transport = new SSEClientTransport(url, { requestInit: { headers: options.headers }, fetch: wire.fetch });
  let isOpen = false;
  transport.onmessage = (message) => {
    isOpen = true;
    if (!("method" in message)) wire.onAnswer(message);
  };
  // A new stream would be a new session, which knows nothing of our request.
  transport.onerror = (error) => isOpen && error instanceof SseError && options.onHangUp();
  const start = transport.start.bind(transport);
  transport.start = () =>
    start().catch((error: unknown) => {
      throw error instanceof SseError
        ? Object.assign(error, { status: error.code === 200 ? undefined : error.code })
        : error;
    });
  return transport;
}

/** Sees each response before the SDK does, which would round its numbers and lose the status of some refusals. */
function watchWire({ fetch, onTooLarge }: Options): { fetch: FetchLike; onAnswer(message: { id?: unknown }): void } {
  const sources = new Map<unknown, string>();
  const onText = (text: string): void => {
    const message = mayLoseDigits(text) ? parseJson(text) : undefined;
    if (isJsonObject(message) && message.result) sources.set(message.id, text);
  };
  return {
    async fetch(input, init) {
      const response = readingMessages(await fetch(input, init), onText, onTooLarge);
      if (response.status >= 400 && init?.method === "POST") throw refusal(response, await response.text());
      return response;
    },
    onAnswer(message) {
      const text = sources.get(message.id);
      sources.delete(message.id);
      if (text) keepSource(message, text);
    },
  };
}

function refusal({ status, statusText, headers }: Response, text: string): SdkHttpError {
  const body = parseJson(text);
  const { id, error } = objectIn(body);
  // 2026-07-28 sends some JSON-RPC errors with these statuses. With no id, it is the transport that complains.
  const isAnswer = (status === 400 || status === 404) && (id ?? null) !== null && isJsonObject(error);
  const answer = isAnswer ? new ProtocolError(Number(error.code), String(error.message), error.data) : undefined;
  const data = { status, statusText, text, answer };
  // The challenge says which scope is missing, or why a token is no good.
  const message = [text.trim() || statusText, headers.get("www-authenticate")].filter(Boolean).join("; ");
  return new SdkHttpError(SdkErrorCode.ClientHttpNotImplemented, message, data);
}
