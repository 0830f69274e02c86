import type { Json } from "../support/json.ts";

/** A server's answer to a call, as assertions and models see it. */
export interface Reply {
  /** Its text blocks joined by newlines, else its `structuredContent` as JSON; for a refusal, the error's message. */
  output: string;
  structured?: Json;
  /** `result`: it has `isError`. `protocol`: the server answered with a JSON-RPC error. */
  error?: "result" | "protocol";
  duration_ms: number;
}
