import {
  Client,
  type ClientCapabilities,
  type JSONRPCNotification,
  type MessageExtraInfo,
  ProtocolError,
  type Request,
  type RequestOptions,
  SdkHttpError,
  type StandardSchemaV1,
  type Transport,
} from "@modelcontextprotocol/client";
import { FIRST_MODERN_REVISION, isModern } from "../record/revisions.ts";
import type { JsonObject } from "../support/json.ts";
import { PRODUCT } from "../support/product.ts";
import type { ClientOptions } from "./connection.ts";

/** We keep the time ourselves, so the SDK's limit (60 s by default) must never come first. */
export const NEVER_MS = 2 ** 31 - 1;

export const TASKS_EXTENSION = "io.modelcontextprotocol/tasks";

/** The SDK refuses a whole list for one bad schema, and mends or trims a result. We want what was sent. */
const ANY_RESULT: StandardSchemaV1<unknown, JsonObject> = {
  "~standard": { version: 1, vendor: "mcp-eval", validate: (value) => ({ value: value as JsonObject }) },
};

/** The SDK's client, opened up so that we see results and notifications as they were sent. */
export class SdkClient extends Client {
  readonly capabilities: ClientCapabilities;
  readonly listeners = new Set<(notification: JSONRPCNotification) => void>();

  /** Without a revision, it offers the newest that has `initialize`, and takes any of those. */
  constructor(revision: string | undefined, options: ClientOptions) {
    const capabilities = capabilitiesOf(options, isModern(revision));
    super(PRODUCT, {
      capabilities,
      ...(revision && { supportedProtocolVersions: [revision] }),
      ...(revision && isModern(revision) && { versionNegotiation: { mode: { pin: revision } } }),
    });
    this.capabilities = capabilities;
    if (isModern(revision)) this.acceptResultType("tools/call", "task");
  }

  get isModern(): boolean {
    return isModern(this.getNegotiatedProtocolVersion());
  }

  /** The unchecked result of any method. */
  send(method: string, params: object | undefined, options: RequestOptions): Promise<JsonObject> {
    return super.request({ method, params } as Request, ANY_RESULT, { timeout: NEVER_MS, ...options });
  }

  /** `callTool` works out a call's HTTP headers, and then comes here. */
  override request(request: Request, ...rest: unknown[]): Promise<never> {
    const sent =
      request.method === "tools/call"
        ? this.send(request.method, request.params, rest[0] as RequestOptions)
        : super.request(request, ...(rest as [StandardSchemaV1]));
    return sent as Promise<never>;
  }

  /** Why the SDK's own client would refuse this result, if it would. */
  resultProblem(method: string, result: JsonObject): string | undefined {
    // The SDK makes up an empty list, and so hides a handler that returns the wrong thing. Other clients do not.
    if (method === "tools/call" && result.content === undefined) return 'it has no "content"';
    const outcome = this._wireCodec().validateResult(method, result);
    return !outcome.ok && outcome.reason === "invalid" ? outcome.message : undefined;
  }

  /** Likewise for a request of the server's. */
  requestProblem(method: string, params: JsonObject): string | undefined {
    const codec = this._wireCodec();
    const request = { method, params };
    const outcome = this.isModern
      ? codec.validateInputRequest(method, request)
      : codec.validateRequest(method, request);
    return !outcome.ok && outcome.reason === "invalid" ? outcome.message : undefined;
  }

  // The stock client drops a 2026-07-28 server's requests without a word, which would leave it waiting.
  protected override _shouldDropInbound(): undefined {}

  protected override _onnotification(notification: JSONRPCNotification, extra?: MessageExtraInfo): void {
    for (const listener of this.listeners) listener(notification);
    // Progress tokens are ours, so the SDK would call them unknown.
    if (notification.method !== "notifications/progress") super._onnotification(notification, extra);
  }
}

function capabilitiesOf(options: ClientOptions, isModern: boolean): ClientCapabilities {
  const { acceptsAll, elicitation = acceptsAll ? ["form", "url"] : undefined, sampling = acceptsAll, roots } = options;
  const asTasks = {
    ...(elicitation && { elicitation: { create: {} } }),
    ...(sampling && { sampling: { createMessage: {} } }),
  };
  return {
    ...(elicitation && { elicitation: Object.fromEntries(elicitation.map((mode) => [mode, {}])) }),
    ...(sampling && { sampling: { context: {}, tools: {} } }),
    ...((roots || acceptsAll) && { roots: isModern ? {} : { listChanged: true } }),
    ...((elicitation || sampling) && !isModern && { tasks: { requests: asTasks } }),
    ...(acceptsAll && {
      extensions: {
        "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] },
        ...(isModern && { [TASKS_EXTENSION]: {} }),
      },
    }),
  };
}

/**
 * Tries `initialize`, which nearly every server knows, and the modern handshake only if that is refused.
 * The SDK's own negotiation goes the other way round, and its probe kills or stalls some older servers.
 */
export async function shakeHands(
  protocol: string,
  newClient: (revision: string | undefined) => SdkClient,
  openTransport: () => Promise<Transport>,
): Promise<SdkClient> {
  const attempt = async (revision: string | undefined): Promise<SdkClient> => {
    const client = newClient(revision);
    await client.connect(await openTransport(), { timeout: NEVER_MS });
    return client;
  };
  if (protocol === "legacy") return attempt(undefined);
  if (protocol !== "auto") return attempt(protocol === "modern" ? FIRST_MODERN_REVISION : protocol);
  return attempt(undefined).catch((refusal: unknown) => {
    const isRefusal = refusal instanceof ProtocolError || (refusal instanceof SdkHttpError && refusal.status === 400);
    if (!isRefusal && !rpcErrorOf(refusal)) throw refusal;
    return attempt(FIRST_MODERN_REVISION).catch(() => Promise.reject(refusal));
  });
}

/** The JSON-RPC error with which the server answered, whatever HTTP status it came with. */
export function rpcErrorOf(error: unknown): ProtocolError | undefined {
  if (error instanceof ProtocolError) return error;
  return error instanceof SdkHttpError ? (error.data.answer as ProtocolError | undefined) : undefined;
}
