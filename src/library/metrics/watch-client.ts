import { AsyncLocalStorage } from "node:async_hooks";
import { listContract } from "../../client/listing.ts";
import type { Contract, Primitive } from "../../record/contract.ts";
import { messageOf, UsageError } from "../../support/errors.ts";
import type { JsonObject } from "../../support/json.ts";

export interface WatchedCall {
  kind: Primitive;
  params: JsonObject;
  /** Never rejects: a call that threw has an `isError` result with the message. */
  result: Promise<JsonObject>;
}

export interface WatchedClient {
  /** The server's name, and all that it has offered since the last time that this was asked. */
  takeListing(): Promise<{ name: string; contract: Contract }>;
  stop(): void;
}

type Method = (...args: unknown[]) => Promise<JsonObject>;

/** What we use of the `Client` of SDK 1.x and 2.x. */
interface SdkClient extends Record<"callTool" | "readResource" | "getPrompt" | "request" | "close", Method> {
  transport?: unknown;
  getServerVersion(): { name: string } | undefined;
  getServerCapabilities(): JsonObject | undefined;
}

const CALLS = [
  { kind: "tool", shortcut: "callTool", method: "tools/call" },
  { kind: "resource", shortcut: "readResource", method: "resources/read" },
  { kind: "prompt", shortcut: "getPrompt", method: "prompts/get" },
] as const;

const METHOD_NOT_FOUND = -32601;

/** SDK 1.x takes a Zod schema for a result, and 2.x a Standard Schema. This is enough of both. */
const ANY_RESULT = {
  parse: (data: unknown) => data,
  safeParse: (data: unknown) => ({ success: true, data }),
  "~standard": { version: 1, vendor: "mcp-eval", validate: (value: unknown) => ({ value }) },
};

/** Replaces the client's methods in place, so that no reference to the client goes unwatched. */
export function watchClient(given: object, onCall: (call: WatchedCall) => void): WatchedClient {
  const client = given as SdkClient;
  if (typeof client?.request !== "function" || typeof client.getServerCapabilities !== "function") {
    throw new UsageError("track() takes a Client of @modelcontextprotocol/sdk or @modelcontextprotocol/client");
  }
  const { callTool, readResource, getPrompt, request, close } = client;
  const originals = { callTool, readResource, getPrompt, request, close };
  const listing = createListing(client);
  // A method such as `callTool` may answer from a cache, refuse a result or make several requests, and is still one call.
  const inCall = new AsyncLocalStorage<true>();

  function watch(kind: Primitive, params: unknown, send: () => Promise<JsonObject>): Promise<JsonObject> {
    if (inCall.getStore()) return send();
    const answer = listing.beforeCall().then(() => inCall.run(true, send));
    const result = answer.then(recordedResult).catch((error) => failedResult(kind, messageOf(error)));
    onCall({ kind, params: copyOf(params), result });
    // A new promise, so that a rejection which the application ignores is still reported as unhandled.
    return answer.then((value) => value);
  }

  for (const { kind, shortcut } of CALLS) {
    client[shortcut] = (...args) => watch(kind, args[0], () => originals[shortcut].apply(client, args));
  }
  client.request = (...args) => {
    const { method, params } = args[0] as JsonObject;
    const kind = CALLS.find((call) => call.method === method)?.kind;
    return kind ? watch(kind, params, () => request.apply(client, args)) : request.apply(client, args);
  };
  client.close = (...args) => listing.refresh().then(() => close.apply(client, args));
  return { takeListing: listing.take, stop: () => void Object.assign(client, originals) };
}

/** Lists before the first call, before closing and when asked, since the server may change its lists or be gone. */
function createListing(client: SdkClient): {
  beforeCall(): Promise<void>;
  refresh(): Promise<void>;
  take: WatchedClient["takeListing"];
} {
  let seen: Contract[] = [];
  let name = "server";
  let problem = "the client was never connected";
  let opening: Promise<void> | undefined;

  // Not `listTools`, which changes how the client validates the application's later calls.
  const fetchPage = (method: string, cursor: string | undefined): Promise<JsonObject | undefined> =>
    client.request({ method, params: cursor ? { cursor } : {} }, ANY_RESULT).catch((error) => {
      if (error?.code === METHOD_NOT_FOUND) return undefined;
      throw error;
    });

  let latest: Contract | undefined;
  async function refresh(): Promise<void> {
    if (!client.transport) return;
    name = client.getServerVersion()?.name ?? name;
    try {
      latest = await listContract({ capabilities: client.getServerCapabilities() ?? {} }, fetchPage);
      seen.push(latest);
    } catch (error) {
      problem = messageOf(error);
    }
  }

  async function take(): ReturnType<WatchedClient["takeListing"]> {
    await refresh();
    if (!latest) throw new Error(`track() could not list what ${name} offers: ${problem}`);
    const contract = unionOf([...seen, latest]);
    seen = [];
    opening = undefined;
    return { name, contract };
  }

  return { beforeCall: () => (opening ??= refresh()), refresh, take };
}

function unionOf(contracts: Contract[]): Contract {
  const union = <Item>(itemsOf: (contract: Contract) => Item[], key: keyof Item): Item[] => [
    ...new Map(contracts.flatMap(itemsOf).map((item) => [item[key], item])).values(),
  ];
  return {
    capabilities: {},
    tools: union(({ tools }) => tools, "name"),
    resources: union(({ resources }) => resources, "uri"),
    resource_templates: union(({ resource_templates }) => resource_templates, "uriTemplate"),
    prompts: union(({ prompts }) => prompts, "name"),
  };
}

/** The application may go on to change its own objects. */
const copyOf = (value: unknown): JsonObject => JSON.parse(JSON.stringify(value ?? {}));

/** A call that runs as a task is answered with the task, and its result is fetched apart. */
function recordedResult(result: JsonObject): JsonObject {
  const isTask = result.task !== undefined && result.content === undefined;
  return isTask
    ? { content: [{ type: "text", text: "(It ran as a task, whose result was not recorded.)" }] }
    : copyOf(result);
}

function failedResult(kind: Primitive, message: string): JsonObject {
  return { isError: true, message, [{ tool: "content", resource: "contents", prompt: "messages" }[kind]]: [] };
}
