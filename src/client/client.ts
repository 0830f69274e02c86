import {
  Client,
  ProtocolError,
  ProtocolErrorCode,
  type RequestOptions,
  SdkHttpError,
  type Tool as SdkTool,
  type StandardSchemaV1,
  type Transport,
} from "@modelcontextprotocol/client";
import type { Primitive } from "../record/contract.ts";
import type { Reply } from "../record/reply.ts";
import { DEFAULT_SETTINGS } from "../record/settings.ts";
import { asText, type JsonObject } from "../support/json.ts";
import { PRODUCT } from "../support/product.ts";
import type { CallOptions, Connection } from "./connection.ts";
import { outputOf } from "./content.ts";
import { type Limits, type Link, supervise } from "./link.ts";
import { listContract } from "./listing.ts";

/** We keep the time ourselves, so the SDK's limit (60 s by default) must never come first. */
const NEVER_MS = 2 ** 31 - 1;

const METHODS = { tool: "tools/call", resource: "resources/read", prompt: "prompts/get" } as const;

/** The SDK refuses a whole list for one bad schema. We want the list, to say which one it is. */
const ANY_RESULT: StandardSchemaV1<unknown, JsonObject> = {
  "~standard": { version: 1, vendor: "mcp-eval", validate: (value) => ({ value: value as JsonObject }) },
};

/** Shakes hands over the link. The connection owns the link; if the handshake fails, the caller still does. */
export async function connect(link: Link, protocol: string, startup: Limits): Promise<Connection> {
  const { watch, noteOddity } = supervise(link);
  const attempts: Client[] = [];
  const closeClients = (): Promise<unknown> => Promise.all(attempts.map((attempt) => attempt.close().catch(() => {})));
  const client = await watch("start-up, waiting for the answer to initialize", startup, () =>
    shakeHands(link, protocol, NEVER_MS, (attempt) => {
      attempt.onerror = noteOddity;
      attempts.push(attempt);
    }),
  ).catch(async (error: unknown) => {
    await closeClients();
    throw error;
  });

  return {
    protocolVersion: client.getNegotiatedProtocolVersion(),

    contract(limits = startup) {
      const capabilities = (client.getServerCapabilities() ?? {}) as JsonObject;
      return listContract({ capabilities, instructions: client.getInstructions() }, (method, cursor) =>
        watch(method, limits, (signal) =>
          client.request({ method, params: { cursor } }, ANY_RESULT, { signal, timeout: NEVER_MS }).catch((error) => {
            if (error instanceof ProtocolError && error.code === ProtocolErrorCode.MethodNotFound) return undefined;
            throw error;
          }),
        ),
      );
    },

    call: (kind, target, input, options) =>
      watch(`${METHODS[kind]} ${target}`, options, async (signal) => {
        const started = performance.now();
        const answer = await send(client, kind, target, input, { ...options, signal, timeout: NEVER_MS }).catch(
          keepRefusal,
        );
        const duration_ms = Math.round((performance.now() - started) * 10) / 10;
        return { ...readAnswer(kind, answer), duration_ms };
      }),

    async close() {
      await link.close();
      await closeClients();
    },
  };
}

/** Connects to a server in this process, which has no log and cannot crash alone. */
export function connectTransport(transport: Transport): Promise<Connection> {
  const link: Link = {
    openTransport: async () => transport,
    lost: new Promise(() => {}),
    crash: () => undefined,
    log: () => "",
    noise: [],
    close: async () => {},
  };
  return connect(link, "legacy", { timeout: DEFAULT_SETTINGS.timeout });
}

function send(
  client: Client,
  kind: Primitive,
  target: string,
  input: JsonObject,
  { definition, ...options }: CallOptions & RequestOptions,
): Promise<object> {
  if (kind === "resource") return client.request({ method: METHODS[kind], params: { uri: target } }, options);
  if (kind === "prompt") return client.getPrompt({ name: target, arguments: asPromptArguments(input) }, options);
  // Given no outputSchema, the SDK leaves that check to us, and we can show what differs.
  const toolDefinition = { name: target, inputSchema: definition?.inputSchema ?? { type: "object" } } as SdkTool;
  return client.callTool({ name: target, arguments: input }, { ...options, toolDefinition });
}

/** A prompt's arguments are always strings. */
function asPromptArguments(input: JsonObject): Record<string, string> {
  const entries = Object.entries(input);
  return Object.fromEntries(entries.map(([name, value]) => [name, asText(value)]));
}

function keepRefusal(error: unknown): ProtocolError {
  if (error instanceof ProtocolError) return error;
  throw error;
}

function readAnswer(kind: Primitive, answer: object): Omit<Reply, "duration_ms"> {
  if (answer instanceof ProtocolError) return { output: answer.message, error: "protocol" };
  const result = answer as JsonObject;
  return {
    output: outputOf(kind, result),
    structured: result.structuredContent,
    error: result.isError ? "result" : undefined,
  };
}

/** The first revision that has no `initialize`. */
const FIRST_MODERN_REVISION = "2026-07-28";

/** Declares no capabilities, so a server's request for roots, sampling or elicitation gets "method not found". */
class EvalClient extends Client {
  // The stock client drops a 2026-07-28 server's requests without a word, which would leave it waiting.
  protected override _shouldDropInbound(): undefined {}
}

/**
 * Tries `initialize`, which nearly every server knows, and the modern handshake only if that is refused.
 * The SDK's own negotiation goes the other way round, and its probe kills or stalls some older servers.
 */
async function shakeHands(
  link: Link,
  protocol: string,
  timeout: number,
  onClient: (client: Client) => void,
): Promise<Client> {
  const attempt = async (revision: string | undefined): Promise<Client> => {
    const isModern = revision !== undefined && revision >= FIRST_MODERN_REVISION;
    const client = new EvalClient(PRODUCT, {
      ...(revision && { supportedProtocolVersions: [revision] }),
      ...(isModern && { versionNegotiation: { mode: { pin: revision } } }),
    });
    onClient(client);
    await client.connect(await link.openTransport(), { timeout });
    return client;
  };
  if (protocol === "legacy") return attempt(undefined);
  if (protocol !== "auto") return attempt(protocol === "modern" ? FIRST_MODERN_REVISION : protocol);
  return attempt(undefined).catch((refusal: unknown) => {
    const isRefusal = refusal instanceof ProtocolError || (refusal instanceof SdkHttpError && refusal.status === 400);
    if (!isRefusal) throw refusal;
    return attempt(FIRST_MODERN_REVISION).catch(() => Promise.reject(refusal));
  });
}
