import { setTimeout as sleep } from "node:timers/promises";
import type { APICallError, LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { messageOf, UsageError } from "../support/errors.ts";
import { isJsonObject } from "../support/json.ts";
import { answerOf, type Generation, tokensOf } from "./answer.ts";
import { shorten } from "./evidence.ts";
import type { LanguageModel, Message, ModelRequest, ModelResponder } from "./request.ts";

export interface LiveEvents {
  notice?(message: string): void;
  /** Called for each reply of the provider, usable or not. */
  onReply?(tokens: { input: number; output: number }): void;
}

type Failure = Partial<APICallError>;
type Refusals = { temperature?: boolean; schema?: boolean; tokenLimit?: boolean };

const QUOTED_BODY_LIMIT = 300;
const MAX_ATTEMPTS = 3;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/** The settings that each model has refused, so that they are not sent, or warned of, again. */
const refusalsByModel = new WeakMap<LanguageModel, Refusals>();

/**
 * Asks the model through the AI SDK's provider interface. Unlike `generateText`, that takes models of any recent SDK
 * version, prints no warnings, and never sends a bare model id to the SDK's gateway.
 */
export function liveResponder(model: LanguageModel, { notice, onReply }: LiveEvents = {}): ModelResponder {
  if (typeof model?.doGenerate !== "function") {
    throw new UsageError('The model must be an AI SDK language model, such as anthropic("claude-sonnet-5-5")');
  }
  const refused = refusalsByModel.get(model) ?? {};
  refusalsByModel.set(model, refused);

  return {
    async respond(request, signal) {
      // Remembered only now: the reply proves that the omitted settings caused the refusal.
      const omitted = { ...refused };
      const generation = await generate(model as LanguageModelV3, request, omitted, signal);
      onReply?.(tokensOf(generation));
      // A client leaves the temperature out by itself for the models that it knows to refuse one.
      if (generation.warnings?.some((warning) => "feature" in warning && warning.feature === "temperature")) {
        omitted.temperature = true;
      }
      if (omitted.temperature && !refused.temperature) {
        notice?.(`${nameOf(model)} does not accept a temperature, so its own default applies`);
      }
      Object.assign(refused, omitted);
      return answerOf(generation, request, nameOf(model));
    },
  };
}

/** Tries again after a temporary fault, or without a setting that was refused, which it notes in `omitted`. */
async function generate(
  model: LanguageModelV3,
  request: ModelRequest,
  omitted: Refusals,
  signal?: AbortSignal,
): Promise<Generation> {
  let attempt = 1;
  while (true) {
    const options = toCallOptions(model, request, omitted, signal);
    try {
      return await model.doGenerate(options);
    } catch (error) {
      signal?.throwIfAborted();
      const failure = error as Failure;
      if (options.temperature !== undefined && refuses(failure, /temperature/i)) {
        omitted.temperature = true;
      } else if (options.maxOutputTokens !== undefined && refuses(failure, /max_tokens/)) {
        // The models that refuse it reason first, and would spend a small `max_completion_tokens` on that.
        omitted.tokenLimit = true;
      } else if (options.responseFormat && refuses(failure, /schema|format|grammar|json|tool_choice/i)) {
        omitted.schema = true;
      } else if (failure.isRetryable && attempt < MAX_ATTEMPTS) {
        await sleep(retryDelay(failure, attempt++), undefined, { signal }).catch(() => signal?.throwIfAborted());
      } else {
        throw new Error(`${nameOf(model)} ${describeFailure(failure, attempt)}`, { cause: error });
      }
    }
  }
}

function nameOf({ provider, modelId }: LanguageModel): string {
  return `${provider.split(".")[0]}/${modelId}`;
}

function toCallOptions(
  model: LanguageModel,
  request: ModelRequest,
  refused: Refusals,
  signal?: AbortSignal,
): LanguageModelV3CallOptions {
  const { prompt, temperature, maxOutputTokens, schema } = request;
  // Unless told not to, OpenAI's Responses API makes every optional argument of a tool required.
  const tools = model.provider.endsWith(".responses")
    ? request.tools?.map((tool) => ({ ...tool, strict: false }))
    : request.tools;
  return {
    prompt: prompt.map(withValidArguments),
    ...(tools?.length && { tools, toolChoice: { type: "auto" } }),
    ...(schema && !refused.schema && { responseFormat: { type: "json", schema } }),
    temperature: refused.temperature ? undefined : temperature,
    maxOutputTokens: refused.tokenLimit ? undefined : maxOutputTokens,
    // Otherwise earlier turns go back as references to OpenAI's copies, which expire before a stored answer does.
    providerOptions: { openai: { store: false } },
    abortSignal: signal,
  };
}

/** Providers refuse a history with malformed arguments, even the model's own. */
function withValidArguments(message: Message): Message {
  if (message.role !== "assistant") return message;
  const content = message.content.map((part) =>
    part.type === "tool-call" && !isJsonObject(part.input) ? { ...part, input: {} } : part,
  );
  return { ...message, content };
}

function refuses({ statusCode, message, responseBody }: Failure, setting: RegExp): boolean {
  return (statusCode === 400 || statusCode === 422) && setting.test(`${message} ${responseBody}`);
}

function retryDelay({ responseHeaders }: Failure, attempt: number): number {
  const asked = Number.parseFloat(responseHeaders?.["retry-after"] ?? "") * 1000;
  // The jitter keeps cases that were refused together from coming back together.
  return asked >= 0 ? Math.min(asked, LONGEST_RETRY_MS) : FIRST_RETRY_MS * 2 ** (attempt - 1) * (1 + Math.random() / 2);
}

function describeFailure(failure: Failure, attempts: number): string {
  const what = failure.statusCode ? `answered HTTP ${failure.statusCode}` : "failed";
  // Without `data`, the client did not understand the body, and its message says little.
  const body = !failure.data && failure.responseBody ? ` ${shorten(failure.responseBody, QUOTED_BODY_LIMIT)}` : "";
  return `${what}${attempts > 1 ? ` (${attempts} attempts)` : ""}: ${messageOf(failure)}${body}`;
}
