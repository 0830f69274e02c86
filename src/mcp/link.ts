import type { Transport } from "@modelcontextprotocol/client";

/** A way to reach one server, apart from the protocol spoken over it. */
export interface Link {
  /** A transport for one attempt at the handshake. */
  openTransport(): Promise<Transport>;
  /** Resolves, with the reason, if the server is lost: it crashed, or sent more than we accept. */
  lost: Promise<Error>;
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
