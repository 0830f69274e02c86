import type { LanguageModelV2, LanguageModelV3Content, LanguageModelV3GenerateResult } from "@ai-sdk/provider";
import { type Json, type JsonObject, parseJson } from "../support/json.ts";
import { type AnswerPart, answerText, type ModelRequest } from "./request.ts";

export type Generation = LanguageModelV3GenerateResult | Awaited<ReturnType<LanguageModelV2["doGenerate"]>>;

/** The provider replied, but with no whole answer. */
export class IncompleteAnswerError extends Error {}

/** Ordinary endings, as some compatible servers spell them or leave them out. */
const PLAIN_ENDINGS = ["stop", "tool-calls", "eos", "eos_token", "end_turn", "unknown"];
const BAD_ENDINGS: Record<string, string> = {
  length: "was cut off at its token limit",
  "content-filter": "refused to answer",
};

/** The answer in the form that goes back to the provider. A refused, cut-off or empty one throws. */
export function answerOf(generation: Generation, { prompt }: ModelRequest, modelName: string): AnswerPart[] {
  const parts = (generation.content as LanguageModelV3Content[]).flatMap(toParts);
  const text = answerText(parts).trim();
  const ending = endingOf(generation);
  if (!PLAIN_ENDINGS.includes(ending)) {
    const what = BAD_ENDINGS[ending] ?? `stopped early (${ending})`;
    throw new IncompleteAnswerError(`${modelName} ${what}${text && `: ${text}`}`);
  }
  if (text || parts.some(({ type }) => type === "tool-call")) return parts;
  // Anthropic documents this as a normal end of turn: the model has made its calls and has nothing to add.
  if (ending === "stop" && prompt.at(-1)?.role === "tool") return [{ type: "text", text: "" }];
  throw new IncompleteAnswerError(`${modelName} gave an empty reply`);
}

export function tokensOf({ usage }: Generation): { input: number; output: number } {
  const total = (tokens?: number | { total?: number }): number =>
    (typeof tokens === "object" ? tokens.total : tokens) ?? 0;
  return { input: total(usage?.inputTokens), output: total(usage?.outputTokens) };
}

function endingOf({ finishReason }: Generation): string {
  if (typeof finishReason === "string") return finishReason;
  return finishReason.unified === "other" ? (finishReason.raw ?? "unknown") : finishReason.unified;
}

function toParts(content: LanguageModelV3Content): AnswerPart[] {
  const opaque = content.providerMetadata && { providerOptions: toEchoed(content.providerMetadata as Metadata) };
  if (content.type === "tool-call") {
    const { type, toolCallId, toolName, input } = content;
    return [{ type, toolCallId, toolName, input: parseArguments(input), ...opaque }];
  }
  if (content.type === "reasoning" || (content.type === "text" && content.text)) {
    return [{ type: content.type, text: content.text, ...opaque }];
  }
  return [];
}

type Metadata = Record<string, JsonObject>;

/** The OpenAI-compatible client files Gemini's thought signature under its own name, and looks for it under Google's. */
function toEchoed(metadata: Metadata): Metadata {
  const signed = Object.values(metadata).find(({ thoughtSignature }) => thoughtSignature);
  return signed ? { google: signed, ...metadata } : metadata;
}

/** Models send an empty string for no arguments. What is not JSON stays text, for the failed call to quote. */
function parseArguments(input: string): Json {
  return input.trim() ? (parseJson(input) ?? input) : {};
}
