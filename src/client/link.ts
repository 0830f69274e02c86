import type { Transport } from "@modelcontextprotocol/client";

/** A dying server breaks its socket a moment before its exit code is known, and the code says more. */
export const LAST_WORDS_MS = 150;

/** A way to reach one server, apart from the protocol spoken over it. */
export interface Link {
  /** A transport for one attempt at the handshake. */
  openTransport(): Promise<Transport>;
  /** Resolves, with the reason, if the server is lost: it crashed, or sent more than we accept. */
  lost: Promise<Error>;
  /** How its process ended, if it has failed by itself. */
  crash(): string | undefined;
  /** The end of the server's log. */
  log(): string;
  /** The first lines on its stdout that were not MCP messages. */
  noise: string[];
  close(): Promise<void>;
}

/** How long one request may take, and what cancels it. */
export interface Limits {
  timeout: number;
  signal?: AbortSignal | undefined;
}

export class ServerTimeoutError extends Error {
  constructor(phase: string, timeout: number, hint = "") {
    super(`Timed out after ${timeout} ms during ${phase}${hint}`);
  }
}

export const MAX_NOISE_LINES = 5;

export function firstNoise(lines: string[]): string[] {
  return [...new Set(lines)].slice(0, MAX_NOISE_LINES);
}
