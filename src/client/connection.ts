import type { Contract, Primitive, Tool } from "../record/contract.ts";
import type { Reply } from "../record/reply.ts";
import type { JsonObject } from "../support/json.ts";
import type { Answers, Script } from "./answers.ts";
import type { Limits } from "./link.ts";

/** What the client declares and answers. A server may list other tools for each kind of client. */
export interface ClientOptions {
  elicitation?: ("form" | "url")[] | undefined;
  sampling?: boolean | undefined;
  /** Paths as a case writes them, and URIs by the time of the handshake. */
  roots?: string[] | undefined;
  /** Declares every capability, and accepts whatever no step answers, with valid content that is always the same. */
  acceptsAll?: boolean | undefined;
}

/** `request`: the target is any method, and the input its parameters. */
export type CallKind = Primitive | "request";

export interface CallOptions extends Limits, Answers {
  /** The tool's definition, which says whether it runs as a task and which arguments also go into HTTP headers. */
  definition?: Tool | undefined;
  /** In place of `elicit` and `sample`: answers that several calls draw on. Its faults are left to its owner. */
  script?: Script | undefined;
  /** The identity that makes the call, in a session of its own. */
  auth?: string | undefined;
  /** Any HTTP error is a reply, and not only a refusal of the caller or of the request. */
  takesAnyStatus?: boolean | undefined;
  /** Collects notifications, and after the answer waits up to `patience` ms until there are enough. */
  listen?: { isEnough(notified: JsonObject[]): boolean; patience: number } | undefined;
}

/** A server after the handshake. */
export interface Connection {
  protocolVersion: string | undefined;
  /** Lists all that the server offers now. */
  contract(limits?: Limits): Promise<Contract>;
  /** A refusal is a reply. This throws only for a crash, a timeout or a reply that breaks the protocol. */
  call(kind: CallKind, target: string, input: JsonObject, options: CallOptions): Promise<Reply>;
  /** One round trip, after which the server has done what it had queued. It gives up after 500 ms. False if the server died. */
  ping(): Promise<boolean>;
  /** From now on, a round trip asks for a list, as the server is known to survive that. */
  avoidPing(): void;
  /** For a process of ours: closes its input, if it is spoken to that way, and says whether it ended in that time. */
  awaitExit?: ((ms: number) => Promise<boolean>) | undefined;
  close(): Promise<void>;
}
