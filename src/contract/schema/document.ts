import { resolvePointer } from "../../json-schema/reference.ts";
import { sha256 } from "../../support/hash.ts";
import { canonicalJson, isJsonObject, type Json } from "../../support/json.ts";

/** Grading cannot finish. The message is the reason, as the end of a sentence. */
export class Undecidable extends Error {}

const BASE_STEPS = 10_000;
const STEPS_PER_CHARACTER = 30;
const MAX_STEPS = 10_000_000;
/** Making a variant, a pair or a hash takes about this many times as long as looking at one. */
export const STEPS_TO_MAKE = 10;

/** Takes steps from a budget, and throws when there are none left. */
type Spend = (steps: number) => void;

/** The budget grows with the schemas' size, which keeps a whole diff linear however its unions multiply. */
export function createBudget(characters: number): Spend {
  let left = Math.min(BASE_STEPS + STEPS_PER_CHARACTER * characters, MAX_STEPS);
  return (steps) => {
    left -= steps;
    if (left < 0) throw new Undecidable("it has too many combinations to compare");
  };
}

/** One whole input or output schema. */
export interface SchemaDocument {
  root: Json;
  /** It has an `$id` or an anchor, by which a reference could name one of its parts. */
  hasAnchors: boolean;
  /** A hash of all of it. */
  digest(): string;
  spend: Spend;
  /**
   * How to read `additionalProperties: false` beside properties that another part of the schema declares. A validator
   * refuses them; the author, and a generator such as Zod, means to allow them.
   */
  reading: { isLiteral: boolean; madeADifference: boolean };
  /** The target of a `$ref`, or undefined when we cannot follow it. */
  resolve(reference: string): Json | undefined;
}

export function openDocument(root: Json, text: string, spend: Spend, isLiteral: boolean): SchemaDocument {
  // An `$id` below the root changes what the pointers under it mean.
  const ids = text.match(/"\$id":"[^#]/g)?.length ?? 0;
  const hasInnerId = ids > Number(isJsonObject(root) && typeof root.$id === "string" && !root.$id.startsWith("#"));
  let digest: string | undefined;
  return {
    root,
    hasAnchors: /"\$(id|anchor|dynamicAnchor)":"/.test(text),
    digest: () => (digest ??= sha256(canonicalJson(root))),
    spend,
    reading: { isLiteral, madeADifference: false },
    resolve: (reference) => (hasInnerId ? undefined : resolvePointer(root, reference)),
  };
}
