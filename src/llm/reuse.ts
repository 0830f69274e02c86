import type { StoredAnswer } from "../record/transcript.ts";
import { sha256 } from "../support/hash.ts";
import { isJsonObject, type Json } from "../support/json.ts";
import type { Masker } from "./masking.ts";
import type { Part } from "./request.ts";

/** One request, and how its answer is got, stored and read back. */
export interface Exchange<T> {
  /** All that the answer depends on, masked. */
  request: unknown;
  /** Undefined when the stored answer is of no use. */
  read(stored: Json): T | undefined;
  /** `stored` is absent for an answer that must not be kept. */
  ask(): Promise<{ value: T; stored?: Json }>;
}

export interface AnswerStore {
  /** The baseline's answer to the same request, or else a new one. */
  answer<T>(exchange: Exchange<T>): Promise<T>;
  /** This run's answers, reused ones included, so that they carry forward. */
  answers(): StoredAnswer[];
  reusedCalls(): number;
}

export function openAnswerStore(baseline: StoredAnswer[], trial: number): AnswerStore {
  const earlier = new Map(baseline.map(({ request_hash, answer }) => [request_hash, answer]));
  const kept = new Map<string, Json>();
  const timesAsked = new Map<string, number>();
  let reused = 0;
  return {
    async answer({ request, read, ask }) {
      // Two requests of a case can be alike once masked, and each has its own answer.
      const likeness = sha256(JSON.stringify([trial, request]));
      const repeats = timesAsked.get(likeness) ?? 0;
      timesAsked.set(likeness, repeats + 1);
      const hash = repeats === 0 ? likeness : sha256(`${likeness} ${repeats}`);
      const found = earlier.get(hash);
      const known = found === undefined ? undefined : read(found);
      if (known !== undefined) reused++;
      const { value, stored } = known === undefined ? await ask() : { value: known, stored: found };
      if (stored !== undefined) kept.set(hash, stored);
      return value;
    },
    answers: () => [...kept].map(([request_hash, answer]) => ({ request_hash, answer })),
    reusedCalls: () => reused,
  };
}

/** Only text and arguments get tokens. Reasoning is signed by the provider, and goes back exactly as it came. */
const MASKED_FIELD: Record<string, string | undefined> = { text: "text", "tool-call": "input" };

/** A model's answer in its stored form. */
export function hideAnswer(answer: Part[], masker: Masker): Json {
  return answer.map((part) => {
    if (part.type === "tool-call") return { ...part, input: masker.hide(part.input) };
    return part.type === "text" ? { ...part, text: masker.hide(part.text) } : part;
  });
}

/** A stored answer with this run's values. Undefined if it is damaged, or passes on a value that this run lacks. */
export function revealAnswer(stored: Json, masker: Masker): Part[] | undefined {
  if (!Array.isArray(stored) || stored.length === 0) return undefined;
  const parts = stored.map((part) => {
    if (!isJsonObject(part)) return undefined;
    if (part.type === "reasoning") return part;
    const field = MASKED_FIELD[String(part.type)];
    const value = field && masker.reveal(String(part[field]));
    return field && value !== undefined ? { ...part, [field]: value } : undefined;
  });
  return parts.includes(undefined) ? undefined : (parts as Part[]);
}
