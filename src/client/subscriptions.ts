import {
  LOG_LEVEL_META_KEY,
  type McpSubscription,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/client";
import type { Json, JsonObject } from "../support/json.ts";
import { NEVER_MS, rpcErrorOf, type SdkClient } from "./sdk-client.ts";

/** In 2026-07-28 each request carries the level, and a server asks for roots each time. */
const NEED_NO_MESSAGE = ["logging/setLevel", "notifications/roots/list_changed"];

/** What one session has asked to be told of. Each generation asks in its own way, and a case need not know which. */
export class Subscriptions {
  readonly #client: SdkClient;
  /** By the resource's URI, or by "" for changes to the lists. */
  readonly #open = new Map<string, McpSubscription>();
  #level: Json | undefined;
  #listening: Promise<unknown> | undefined;

  constructor(client: SdkClient) {
    this.#client = client;
  }

  /** What every request must carry. */
  get meta(): JsonObject {
    return this.#client.isModern && this.#level !== undefined ? { [LOG_LEVEL_META_KEY]: this.#level } : {};
  }

  /** Asks for list changes and, unless a step has chosen a level, for every log message. A refusal means none come. */
  listen(signal: AbortSignal): Promise<unknown> {
    this.#listening ??= this.#askForAll(signal).catch((error: unknown) => {
      if (!rpcErrorOf(error)) throw error;
    });
    return this.#listening;
  }

  /** Gives the result of a method that 2026-07-28 has replaced, having done what stands in its place. */
  async translate(method: string, params: JsonObject, signal: AbortSignal): Promise<JsonObject | undefined> {
    if (method === "logging/setLevel") this.#level = params.level;
    if (!this.#client.isModern) return undefined;
    const uri = String(params.uri);
    if (method === "ping") await this.#client.send("server/discover", {}, { signal });
    else if (method === "resources/subscribe") await this.#subscribe(uri, signal);
    else if (method === "resources/unsubscribe") await this.#open.get(uri)?.close();
    else if (!NEED_NO_MESSAGE.includes(method)) return undefined;
    return {};
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((subscription) => subscription.close()));
  }

  async #askForAll(signal: AbortSignal): Promise<void> {
    const { logging, tools, prompts, resources } = this.#client.getServerCapabilities() ?? {};
    const hasLevel = this.#level !== undefined;
    this.#level ??= "debug";
    if (!this.#client.isModern) {
      if (logging && !hasLevel) await this.#client.send("logging/setLevel", { level: this.#level }, { signal });
    } else if ([tools, prompts, resources].some((list) => list?.listChanged)) {
      const lists = { toolsListChanged: true, promptsListChanged: true, resourcesListChanged: true };
      this.#open.set("", await this.#client.listen(lists, { signal, timeout: NEVER_MS }));
    }
  }

  async #subscribe(uri: string, signal: AbortSignal): Promise<void> {
    await this.#open.get(uri)?.close();
    const subscription = await this.#client.listen({ resourceSubscriptions: [uri] }, { signal, timeout: NEVER_MS });
    this.#open.set(uri, subscription);
    if (!subscription.honoredFilter.resourceSubscriptions?.includes(uri))
      throw new ProtocolError(ProtocolErrorCode.MethodNotFound, `The server did not take the subscription to ${uri}`);
  }
}
