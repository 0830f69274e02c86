import type { Contract, Primitive, Tool } from "../record/contract.ts";
import type { Reply } from "../record/reply.ts";
import type { JsonObject } from "../support/json.ts";
import type { Limits } from "./link.ts";

export interface CallOptions extends Limits {
  /** The tool's definition, from which a 2026-07-28 client learns which arguments also go into HTTP headers. */
  definition?: Tool | undefined;
}

/** A server after the handshake. */
export interface Connection {
  protocolVersion: string | undefined;
  /** Lists all that the server offers now. */
  contract(limits?: Limits): Promise<Contract>;
  /** A refusal is a reply. This throws only for a crash, a timeout or a reply that breaks the protocol. */
  call(kind: Primitive, target: string, input: JsonObject, options: CallOptions): Promise<Reply>;
  close(): Promise<void>;
}
