import { type Json, type JsonObject, objectIn } from "../support/json.ts";

/** Something that went wrong between a server's requests and a step's answers, with the key that it is about. */
export interface Fault {
  key: "elicit" | "sample" | "roots";
  message: string;
}

/** A server's answer to a call, as assertions and models see it. */
export interface Reply {
  /** Its text blocks joined by newlines, else its `structuredContent` as JSON; for a refusal, the error's message. */
  output: string;
  structured?: Json;
  /** `structured` as JSON with the digits that the server sent, if it holds an integer that a number would round. */
  structured_text?: string;
  /** `result`: it has `isError`. `protocol`: the server answered with a JSON-RPC error, or refused over HTTP. */
  error?: "result" | "protocol";
  duration_ms: number;
  /** The result as it was sent. A refusal has none. */
  result?: JsonObject;
  /** The distinct MIME types of a resource's contents. */
  mime_types?: string[];
  /** Over HTTP: the status of a refusal, or 200 for an answer. */
  http_status?: number;
  /** The parameters of each request that the server made during the call. */
  elicited?: JsonObject[];
  sampled?: JsonObject[];
  /** Each notification's `method` and `params`, if the call listened for them. */
  notified?: JsonObject[];
  /** Absent if there are none. Each fails the step, whatever it expects. */
  faults?: Fault[];
  /** What the server seems to have missed in the client. It explains an error that was not expected. */
  advice?: Fault;
}

/** Without what 2026-07-28 adds to results, such as the server's version: both generations then read alike. */
export function withoutEnvelope({ ttlMs, cacheScope, _meta, ...result }: JsonObject): JsonObject {
  const { "io.modelcontextprotocol/serverInfo": _server, ...meta } = objectIn(_meta);
  // A task's `ttlMs` is its own.
  const own = cacheScope === undefined && ttlMs !== undefined && { ttlMs };
  return { ...result, ...own, ...(Object.keys(meta).length > 0 && { _meta: meta }) };
}
