import { isEmpty, isJsonObject, type Json } from "../../support/json.ts";

/** Whether `actual` holds at least `wanted`. An empty list or object asks for an empty one, or it could not fail. */
export function holds(actual: Json | undefined, wanted: Json): boolean {
  if (Array.isArray(wanted)) {
    if (!Array.isArray(actual) || wanted.length > actual.length) return false;
    return isEmpty(wanted) ? isEmpty(actual) : pairItems(actual, wanted, holds).size === wanted.length;
  }
  if (!isJsonObject(wanted)) return actual === wanted;
  if (!isJsonObject(actual)) return false;
  if (isEmpty(wanted)) return isEmpty(actual);
  return Object.entries(wanted).every(([key, item]) => Object.hasOwn(actual, key) && holds(actual[key], item));
}

/** Gives as many wanted items as possible an actual item of their own: actual index to wanted index. */
export function pairItems<A, W>(actual: A[], wanted: W[], fits: (item: A, wanted: W) => boolean): Map<number, number> {
  const pairs = new Map<number, number>();
  let next = 0;
  const place = (index: number, tried: Set<number>): boolean => {
    const taken: number[] = [];
    // Lists are mostly in the same order, so the search goes on from the last find.
    for (let step = 0; step < actual.length; step++) {
      const at = (next + step) % actual.length;
      if (tried.has(at) || !fits(actual[at] as A, wanted[index] as W)) continue;
      if (pairs.has(at)) {
        taken.push(at);
        continue;
      }
      pairs.set(at, index);
      next = at + 1;
      return true;
    }
    for (const at of taken) tried.add(at);
    const freed = taken.find((at) => place(pairs.get(at) as number, tried));
    if (freed !== undefined) pairs.set(freed, index);
    return freed !== undefined;
  };
  for (const index of wanted.keys()) place(index, new Set());
  return pairs;
}

/** The part of `actual` that `wanted` speaks of, laid out like it, so that their diff shows only what is wrong. */
export function relevantPart(actual: Json, wanted: Json): Json {
  if (Array.isArray(actual) && Array.isArray(wanted) && !isEmpty(wanted)) return relevantItems(actual, wanted);
  if (!isJsonObject(actual) || !isJsonObject(wanted)) return actual;
  const shared = Object.entries(wanted).filter(([key]) => Object.hasOwn(actual, key));
  // With no key in common, what is there instead is the explanation.
  if (shared.length === 0) return actual;
  return Object.fromEntries(shared.map(([key, item]) => [key, relevantPart(actual[key] as Json, item)]));
}

function relevantItems(actual: Json[], wanted: Json[]): Json[] {
  const pairs = pairItems(actual, wanted, holds);
  const found = new Set(pairs.values());
  const spare = actual.filter((_item, index) => !pairs.has(index));
  return wanted.flatMap((item, index) => {
    if (found.has(index)) return [item];
    const scores = spare.map((candidate) => likeness(candidate, item));
    const nearest = scores.indexOf(scores.reduce((a, b) => Math.max(a, b), 0));
    return spare.splice(nearest, 1).map((candidate) => relevantPart(candidate, item));
  });
}

function likeness(actual: Json, wanted: Json): number {
  if (!isJsonObject(actual) || !isJsonObject(wanted)) return 0;
  return Object.entries(wanted).filter(([key, item]) => holds(actual[key], item)).length;
}
