import { isJsonObject, type Json, type JsonObject, objectIn, sameJson } from "../../support/json.ts";
import { anyChange, type Expectation } from "./assertion.ts";
import { expectsError } from "./exchange.ts";
import { MATCHERS } from "./matchers.ts";
import { ASSERTIONS } from "./registry.ts";

const EXPECTATIONS = new Map<string, Expectation>(Object.entries({ ...ASSERTIONS, ...MATCHERS }));

/** A phrase for each assertion or matcher of `base` that `head` lacks, or may have made easier to pass. */
export function describeLoosening(base: JsonObject, head: JsonObject): string[] {
  const phrases = Object.entries(base).flatMap(([key, was]) => {
    const now = head[key];
    if (key === "not" && isJsonObject(was)) {
      return describeLoosening(was, objectIn(now)).map((phrase) => `not.${phrase}`);
    }
    const how = looseningOf(EXPECTATIONS.get(key), was, now);
    return how ? [`${key} ${how}`] : [];
  });
  // The one key whose arrival lifts a check: without it, any error fails the step.
  return expectsError(head) && !expectsError(base)
    ? [...phrases, "error is now expected, where the call had to succeed"]
    : phrases;
}

function looseningOf(expectation: Expectation | undefined, was: Json, now: Json | undefined): string | undefined {
  if (sameJson(was, now) || expectation?.isActive?.(was) === false) return undefined;
  if (now === undefined || expectation?.isActive?.(now) === false) return "was removed";
  // A record that another version wrote may hold keys and forms that this one does not know.
  if (!expectation || [was, now].some((value) => !expectation.shape.safeParse(value).success)) return anyChange();
  return expectation.loosening(was, now);
}
