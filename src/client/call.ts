import { ProtocolErrorCode } from "@modelcontextprotocol/client";
import { type Reply, withoutEnvelope } from "../record/reply.ts";
import { messageOf } from "../support/errors.ts";
import { asText, isJsonObject, type JsonObject, objectIn } from "../support/json.ts";
import { adviceFor, type Script, Unanswered } from "./answers.ts";
import type { CallKind, CallOptions } from "./connection.ts";
import { mimeTypesOf, outputOf } from "./content.ts";
import { exactText } from "./digits.ts";
import { finalResult } from "./exchange.ts";
import type { Inbox } from "./inbox.ts";
import { statusOf } from "./link.ts";
import { rpcErrorOf, type SdkClient } from "./sdk-client.ts";
import type { Subscriptions } from "./subscriptions.ts";

const METHODS = { tool: "tools/call", resource: "resources/read", prompt: "prompts/get" } as const;

/** One client's conversation with a server. */
export interface Session {
  client: SdkClient;
  inbox: Inbox;
  subscriptions: Subscriptions;
}

export interface OutgoingCall {
  kind: CallKind;
  method: string;
  params: JsonObject;
  /** What errors say was going on. */
  phase: string;
}

type Answer = Omit<Reply, "duration_ms">;

export function outgoingCall(kind: CallKind, target: string, input: JsonObject): OutgoingCall {
  if (kind === "request") return { kind, method: target, params: input, phase: target };
  const asTexts = (): JsonObject =>
    Object.fromEntries(Object.entries(input).map(([name, value]) => [name, asText(value)]));
  // A prompt's arguments are always strings.
  const params: JsonObject =
    kind === "resource" ? { uri: target } : { name: target, arguments: kind === "tool" ? input : asTexts() };
  return { kind, method: METHODS[kind], params, phase: `${METHODS[kind]} ${target}` };
}

/** A refusal is a reply. */
export async function makeCall(
  { client, inbox, subscriptions }: Session,
  { kind, method, params }: OutgoingCall,
  options: CallOptions & { script: Script; signal: AbortSignal },
  meta: JsonObject,
): Promise<Reply> {
  const { script, signal, definition } = options;
  if (options.listen) await subscriptions.listen(signal);
  const perform = async (): Promise<JsonObject> => {
    const translated = kind === "request" && (await subscriptions.translate(method, params, signal));
    if (translated) return translated;
    if (method.startsWith("notifications/")) return client.notification({ method, params }).then(() => ({}));
    const _meta = { ...subscriptions.meta, ...meta, ...(isJsonObject(params._meta) && params._meta) };
    const sent = Object.keys(_meta).length > 0 ? { ...params, _meta } : params;
    return finalResult(method, sent, { client, inbox, script, signal, definition });
  };
  const started = performance.now();
  const elapsed = (): number => Math.round((performance.now() - started) * 10) / 10;
  return perform().then(
    (result) => ({ duration_ms: elapsed(), ...readResult(kind, result) }),
    (error: unknown) => ({ duration_ms: elapsed(), ...refusalOf(error, options) }),
  );
}

function readResult(kind: CallKind, result: JsonObject): Answer {
  const error = result.isError === true ? "result" : undefined;
  if (kind === "request") {
    const structured = withoutEnvelope(result);
    const structured_text = exactText(result, []);
    return { output: structured_text ?? JSON.stringify(structured), structured, structured_text, error, result };
  }
  const structured_text = exactText(result, ["structuredContent"]);
  const output = outputOf(kind, result, structured_text);
  return {
    output,
    structured: result.structuredContent,
    structured_text,
    error,
    result,
    mime_types: kind === "resource" ? mimeTypesOf(result) : undefined,
    advice: error && adviceIn(output),
  };
}

/** Whether the error is the server's considered answer. */
export function isRefusal(error: unknown, { takesAnyStatus }: CallOptions): boolean {
  const status = statusOf(error);
  return Boolean(rpcErrorOf(error) || status === 401 || status === 403 || (status && takesAnyStatus));
}

/** The reply for a refusal, by the server or of its request. Any other error is thrown on. */
export function refusalOf(error: unknown, options: CallOptions): Answer {
  if (error instanceof Unanswered) return { output: error.message, error: "protocol" };
  if (!isRefusal(error, options)) throw error;
  const [answer, http_status] = [rpcErrorOf(error), statusOf(error)];
  const output = answer?.message ?? `HTTP ${http_status}: ${messageOf(error)}`;
  const { requiredCapabilities } = objectIn(answer?.data);
  const wanted =
    answer?.code === ProtocolErrorCode.UrlElicitationRequired ? "elicit" : asText(requiredCapabilities ?? "");
  return { output, error: "protocol", http_status, advice: adviceFor(wanted) ?? adviceIn(output) };
}

/** Servers that look at the client's capabilities ask nothing, and say in their own words what they miss. */
function adviceIn(message: string): Reply["advice"] {
  return /support|capabilit/i.test(message) ? adviceFor(message.slice(0, 2000)) : undefined;
}
