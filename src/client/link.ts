import { setTimeout as sleep } from "node:timers/promises";
import type { Transport } from "@modelcontextprotocol/client";
import type { StepRecord } from "../record/run.ts";
import { messageOf } from "../support/errors.ts";
import { deferred } from "../support/promises.ts";
import type { Connection } from "./connection.ts";

/** A dying server breaks its socket a moment before its exit code is known, and the code says more. */
export const LAST_WORDS_MS = 150;

/** A way to reach one server, apart from the protocol spoken over it. */
export interface Link {
  /** A transport for one attempt at the handshake, with the server's own credentials or those of an identity. */
  openTransport(auth?: string): Promise<Transport>;
  /** Each transport is a session of its own. */
  isHttp?: boolean;
  /** Resolves once what the server sends outside any request can reach this transport. */
  listening?(transport: Transport): Promise<void>;
  awaitExit?: Connection["awaitExit"];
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

type ErrorKind = NonNullable<StepRecord["error_kind"]>;

/** An exchange with a server that did not end in an answer. */
export class ServerError extends Error {
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string, cause?: unknown) {
    super(message, { cause });
    this.kind = kind;
  }
}

export class ServerTimeoutError extends ServerError {
  constructor(phase: string, timeout: number, hint: string) {
    super("timeout", `Timed out after ${timeout} ms during ${phase}${hint}`);
  }
}

/** How a server failed, if this error or its cause is a server's failure. */
export function errorKindOf(error: unknown): ErrorKind | undefined {
  return [error, causeOf(error)].find((candidate) => candidate instanceof ServerError)?.kind;
}

export const MAX_MESSAGE_BYTES = 100 * 1024 * 1024;

export function messageTooLarge(): Error {
  const limit = `${MAX_MESSAGE_BYTES / 1024 / 1024} MB`;
  return new ServerError("protocol", `The server sent a message over the size limit of ${limit}`);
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
    const fail = (error: unknown): void =>
      giveUp(new ServerError(kindOf(error), `${describe(error)} during ${phase}`, error));
    const timeOut = (): void => giveUp(new ServerTimeoutError(phase, timeout, timeoutHint()));
    const abort = (): void => giveUp(signal?.reason);
    const timer = setTimeout(timeOut, timeout);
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

const causeOf = (error: unknown): unknown => (error as Error | undefined)?.cause;

/** The HTTP status with which a server refused, if that is what the error is. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof ServerError ? statusOf(error.cause) : (error as { status?: number } | undefined)?.status;
}

/** What `fetch` throws has the broken connection as its cause. */
function kindOf(error: unknown): ErrorKind {
  return errorKindOf(error) ?? (causeOf(error) && !statusOf(error) ? "crash" : "protocol");
}

/** "fetch failed" alone says nothing; its cause does. So does an HTTP status. */
function describe(error: unknown): string {
  const cause = causeOf(error) as NodeJS.ErrnoException | undefined;
  const status = statusOf(error);
  const detail = status ? `HTTP ${status}` : cause?.message || cause?.code;
  return `${messageOf(error).trim()}${detail ? ` (${detail})` : ""}`;
}
