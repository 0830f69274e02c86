import { setTimeout as sleep } from "node:timers/promises";
import type { APICallError, LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { messageOf, UsageError } from "../record/errors.ts";
import { isJsonObject } from "../text/json.ts";
import { answerOf, type Generation, tokensOf } from "./answer.ts";
import type { LanguageModel, Message, ModelRequest, Responder } from "./request.ts";

export interface LiveEvents {
  notice?(message: string): void;
  /** Called for each reply of the provider, usable or not. */
  onReply?(tokens: { input: number; output: number }): void;
}

type Failure = Partial<APICallError>;
type Refusals = { temperature?: boolean; schema?: boolean };

const MAX_ATTEMPTS = 3;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/** What each model has refused, so that it is neither sent nor said again. */
const refusalsByModel = new WeakMap<LanguageModel, Refusals>();

/**
 * Asks the model through the AI SDK's provider interface. Going past `generateText` admits models of any recent SDK
 * version, and leaves the SDK no occasion to print warnings or to send a bare model id to its gateway.
 */
export function liveResponder(model: LanguageModel, { notice, onReply }: LiveEvents = {}): Responder {
  if (typeof model?.doGenerate !== "function") {
    throw new UsageError('The model must be an AI SDK language model, such as anthropic("claude-sonnet-4-5")');
  }
  const name = `${model.provider.split(".")[0]}/${model.modelId}`;
  const refused = refusalsByModel.get(model) ?? {};
  refusalsByModel.set(model, refused);

  function dropTemperature(): void {
    if (!refused.temperature) notice?.(`${name} does not accept a temperature, so its own default applies`);
    refused.temperature = true;
  }

  async function generate(request: ModelRequest, signal?: AbortSignal, attempt = 1): Promise<Generation> {
    const options = toCallOptions(request, refused, signal);
    try {
      return await (model as LanguageModelV3).doGenerate(options);
    } catch (error) {
      signal?.throwIfAborted();
      const failure = error as Failure;
      if (options.temperature !== undefined && refuses(failure, /temperature/i)) dropTemperature();
      else if (options.responseFormat && refuses(failure, /schema|format|grammar|json|tool_choice/i))
        refused.schema = true;
      else if (failure.isRetryable && attempt < MAX_ATTEMPTS) {
        await sleep(retryDelay(failure, attempt), undefined, { signal }).catch(() => signal?.throwIfAborted());
        return generate(request, signal, attempt + 1);
      } else throw new Error(`${name} ${describeFailure(failure, attempt)}`, { cause: error });
      return generate(request, signal, attempt);
    }
  }

  return {
    async respond(request, signal) {
      const generation = await generate(request, signal);
      onReply?.(tokensOf(generation));
      // A client leaves the temperature out by itself for the models that it knows to refuse one.
      if (generation.warnings?.some((warning) => "feature" in warning && warning.feature === "temperature")) {
        dropTemperature();
      }
      return answerOf(generation, name);
    },
  };
}

function toCallOptions(request: ModelRequest, refused: Refusals, signal?: AbortSignal): LanguageModelV3CallOptions {
  const { prompt, tools, temperature, maxOutputTokens, schema } = request;
  return {
    prompt: prompt.map(withValidArguments),
    ...(tools?.length && { tools, toolChoice: { type: "auto" } }),
    ...(schema && !refused.schema && { responseFormat: { type: "json", schema } }),
    temperature: refused.temperature ? undefined : temperature,
    maxOutputTokens,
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
  return `${what}${attempts > 1 ? ` (${attempts} attempts)` : ""}: ${messageOf(failure)}`;
}
