import { setTimeout as sleep } from "node:timers/promises";
import type { Transport } from "@modelcontextprotocol/client";
import { messageOf } from "../support/errors.ts";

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

export const MAX_MESSAGE_BYTES = 100 * 1024 * 1024;

export function messageTooLarge(): Error {
  return new Error(`The server sent a message over the size limit of ${MAX_MESSAGE_BYTES / 1024 / 1024} MB`);
}

export const MAX_NOISE_LINES = 5;

export function firstNoise(lines: string[]): string[] {
  return [...new Set(lines)].slice(0, MAX_NOISE_LINES);
}

export interface Supervisor {
  /** Runs one exchange with the server. It ends at once if the server is lost, and its errors name the phase. */
  watch<T>(phase: string, limits: Limits, exchange: (signal: AbortSignal) => Promise<T>): Promise<T>;
  /** Remembers something that the SDK could not make sense of, as the likely cause of a later timeout. */
  noteOddity(error: Error): void;
}

export function supervise(link: Link): Supervisor {
  const onLoss = new Set<(reason: Error) => void>();
  let loss: Error | undefined;
  let oddity: string | undefined;
  void link.lost.then((reason) => {
    loss = reason;
    for (const listener of onLoss) listener(reason);
  });

  const timeoutHint = (): string => {
    if (oddity) return `. Earlier: ${oddity}`;
    return link.noise[0] ? `. The server's stdout had a line that is not an MCP message: ${link.noise[0]}` : "";
  };

  function watch<T>(
    phase: string,
    { timeout, signal }: Limits,
    exchange: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const cancel = new AbortController();
    const { promise, resolve, reject } = deferred<T>();
    const giveUp = (error: unknown): void => {
      reject(error);
      cancel.abort();
    };
    const fail = (error: unknown): void => giveUp(new Error(`${describe(error)} during ${phase}`));
    const abort = (): void => giveUp(signal?.reason);
    const timer = setTimeout(() => giveUp(new ServerTimeoutError(phase, timeout, timeoutHint())), timeout);
    signal?.addEventListener("abort", abort);
    onLoss.add(fail);
    if (signal?.aborted) abort();
    else if (loss) fail(loss);
    else {
      exchange(cancel.signal).then(resolve, async (error) => {
        if (causeOf(error)) await sleep(LAST_WORDS_MS);
        fail(error);
      });
    }
    return promise.finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      onLoss.delete(fail);
    });
  }

  return {
    watch,
    noteOddity(error): void {
      oddity = error.message;
    },
  };
}

function deferred<T>(): { promise: Promise<T>; resolve(value: T): void; reject(error: unknown): void } {
  let settle!: { resolve(value: T): void; reject(error: unknown): void };
  const promise = new Promise<T>((resolve, reject) => {
    settle = { resolve, reject };
  });
  return { promise, ...settle };
}

const causeOf = (error: unknown): unknown => (error as Error | undefined)?.cause;

/** "fetch failed" alone says nothing; its cause does. So does an HTTP status. */
function describe(error: unknown): string {
  const cause = causeOf(error) as NodeJS.ErrnoException | undefined;
  const { status } = error as { status?: number };
  const detail = status ? `HTTP ${status}` : cause?.message || cause?.code;
  return `${messageOf(error).trim()}${detail ? ` (${detail})` : ""}`;
}
