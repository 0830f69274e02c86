import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { isJsonObject, type Json, objectIn } from "../../support/json.ts";

const SESSION_HEADER = "mcp-session-id";
/** Clients seldom say goodbye, so the oldest are forgotten. */
const QUIET_CLIENTS_KEPT = 1000;

/**
 * Before revision 2026-07-28, a client cancels a call and sets its log level in requests of their own, which a
 * stateless server cannot relate to the call. So each client is given a session id, only to tell it from the others.
 */
export class LegacyClients {
  readonly #calls = new Map<string, AbortController>();
  readonly #quiet = new Set<string>();

  /** Sees a message before the SDK does. Aborting `exchange` cancels the call that it carries. */
  note(message: Json | undefined, { headers }: Request, response: ServerResponse, exchange: AbortController): void {
    if (!isJsonObject(message)) return;
    if (message.method === "initialize") response.setHeader(SESSION_HEADER, randomUUID());
    const client = headers.get(SESSION_HEADER);
    if (client === null) return;
    const params = objectIn(message.params);
    const keyOf = (id: Json | undefined): string => JSON.stringify([client, id]);

    if (message.method === "tools/call") {
      this.#calls.set(keyOf(message.id), exchange);
      response.on("close", () => this.#calls.delete(keyOf(message.id)));
    } else if (message.method === "notifications/cancelled") {
      this.#calls.get(keyOf(params.requestId))?.abort();
    } else if (message.method === "logging/setLevel") {
      this.#quiet.delete(client);
      if (params.level !== "debug" && params.level !== "info") this.#quiet.add(client);
      const [oldest = ""] = this.#quiet;
      if (this.#quiet.size > QUIET_CLIENTS_KEPT) this.#quiet.delete(oldest);
    }
  }

  /** Whether the request's client has asked for no logs at the level `info`. */
  isQuiet(request: Request | undefined): boolean {
    return this.#quiet.has(request?.headers.get(SESSION_HEADER) ?? "");
  }
}
