import type { Redactor } from "../record/redaction.ts";
import { isJsonObject, type Json } from "../support/json.ts";
import type { Judge, Question } from "./judge.ts";
import type { Masker } from "./masking.ts";
import type { AnswerPart } from "./request.ts";

/** Where answers are kept between runs: in the run record for fixtures, and in a folder for `evaluate()`. */
export interface AnswerStore {
  /** Called once for each request, in the order in which they are made. */
  keyOf(request: unknown): string;
  find(key: string): Json | undefined | Promise<Json | undefined>;
  /** A new answer. */
  add(key: string, answer: Json): void;
  /** An answer that was found has been used. */
  noteReuse(key: string, answer: Json): void;
}

/** One request, and how its answer is got, stored and read back. */
interface Exchange<T> {
  /** All that the answer depends on. */
  request: unknown;
  /** Undefined when the stored answer is of no use. */
  read(stored: Json): T | undefined;
  /** `stored` is absent for an answer that must not be kept. */
  ask(): Promise<{ value: T; stored?: Json }>;
}

/** The stored answer to the same request, or else a new one. */
export async function reuseOrAsk<T>(store: AnswerStore, { request, read, ask }: Exchange<T>): Promise<T> {
  const key = store.keyOf(request);
  const found = await store.find(key);
  const known = found === undefined ? undefined : read(found);
  if (found !== undefined && known !== undefined) {
    store.noteReuse(key, found);
    return known;
  }
  const { value, stored } = await ask();
  if (stored !== undefined) store.add(key, stored);
  return value;
}

/** A judge that is asked only what the store cannot answer. Only a reply that gave a verdict is stored. */
export function cachedJudge(
  judge: Judge,
  store: AnswerStore,
  redactor: Redactor,
  requestOf: (question: Question<unknown>) => unknown,
): Judge {
  return (question) =>
    reuseOrAsk(store, {
      request: requestOf(question),
      read: question.parse,
      ask: () =>
        judge({
          ...question,
          parse(reply) {
            const value = question.parse(reply);
            return value === undefined ? undefined : { value, stored: redactor.value(reply) };
          },
        }),
    });
}

/** Only text and arguments get tokens. Reasoning is opaque, and some providers want it back exactly as it came. */
const MASKED_FIELD: Record<string, string | undefined> = { text: "text", "tool-call": "input" };

/** A model's answer in its stored form. */
export function hideAnswer(answer: AnswerPart[], masker: Masker): Json {
  return answer.map((part) => {
    if (part.type === "tool-call") return { ...part, input: masker.hide(part.input) };
    return part.type === "text" ? { ...part, text: masker.hide(part.text) } : part;
  });
}

/**
 * Claude signs its reasoning over all that came before it, and refuses it in a conversation that differs there, if only
 * by an id or a temp folder.
 */
function isBoundToItsRun(part: Json): boolean {
  return (
    isJsonObject(part) &&
    part.type === "reasoning" &&
    isJsonObject(part.providerOptions) &&
    "anthropic" in part.providerOptions
  );
}

/** A stored answer with this run's values. Undefined if it is damaged, or passes on a value that this run lacks. */
export function revealAnswer(stored: Json, masker: Masker): AnswerPart[] | undefined {
  if (!Array.isArray(stored) || stored.length === 0) return undefined;
  const parts = stored
    .filter((part) => !isBoundToItsRun(part))
    .map((part) => {
      if (!isJsonObject(part)) return undefined;
      if (part.type === "reasoning") return part;
      const field = MASKED_FIELD[String(part.type)];
      const value = field && masker.reveal(String(part[field]));
      return field && value !== undefined ? { ...part, [field]: value } : undefined;
    });
  return parts.includes(undefined) ? undefined : (parts as AnswerPart[]);
}
