import * as z from "zod/mini";
import type { Reply } from "../../record/reply.ts";
import { withoutEnvelope } from "../../record/reply.ts";
import type { AssertionRecord } from "../../record/run.ts";
import { canonicalJson, isEmpty, type Json, type JsonObject } from "../../support/json.ts";
import { filledText, jsonObject, listOf, option, positiveInteger } from "../../support/shapes.ts";
import { count } from "../../support/words.ts";
import { type Assertion, anyChange, type CheckResult } from "./assertion.ts";
import { holds, relevantPart } from "./subset.ts";

// Assertions on what passed between client and server, beyond the output.

const MAX_MESSAGES_SHOWN = 20;

type Patterns = JsonObject | JsonObject[];

function mismatch(message: string, wanted: Json, received: Json): CheckResult {
  return { passed: false, message, expected: canonicalJson(wanted, 2), received: canonicalJson(received, 2) };
}

function sentByServer(
  field: "elicited" | "sampled" | "notified",
  noun: string,
  description: string,
  pattern: z.ZodMiniType<JsonObject>,
): Assertion<Patterns> {
  return {
    description: `${description} A list needs one for each item, in any order; [] means none.`,
    shape: z.union([pattern, z.array(pattern)]),
    problems: (wanted) => (listOf(wanted).some(isEmpty) ? ["has an empty mapping. For none, write []."] : []),
    check(value, seen): CheckResult {
      const [wanted, sent] = [listOf(value), seen[field] ?? []];
      if (holds(sent, wanted)) return { passed: true, message: `The server sent the expected ${noun}s` };
      if (sent.length === 0) return mismatch(`The server sent no ${noun}`, wanted, []);
      const message = `The server sent ${count(sent.length, noun)}, but ${wanted.length > 0 ? "not as" : "none was"} expected`;
      const shown = wanted.length > 0 ? relevantPart(sent, wanted) : sent.slice(0, MAX_MESSAGES_SHOWN);
      return mismatch(message, wanted, shown);
    },
    loosening: (base, head) => (holds(listOf(head), listOf(base)) ? undefined : "no longer checks all that it did"),
  };
}

const notificationShape = z.strictObject({
  method: option("The notification's method, such as notifications/progress.", filledText),
  params: option("What its parameters hold.", jsonObject),
}) as z.ZodMiniType<JsonObject>;

const resultMatch: Assertion<JsonObject> = {
  description: "The whole result, with its content blocks and _meta, holds at least this.",
  shape: jsonObject,
  problems: (wanted) => (isEmpty(wanted) ? ["is empty, so it checks nothing."] : []),
  check(wanted, { result }): CheckResult {
    if (!result) return { passed: false, message: "There is no result to match" };
    if (holds(result, wanted)) return { passed: true, message: "The result holds the expected values" };
    return mismatch("The result does not hold the expected values", wanted, relevantPart(result, wanted));
  },
  loosening: (base, head) => (holds(head, base) ? undefined : "no longer checks all that it did"),
};

const maxBytes: Assertion<number> = {
  description: "The whole result, as compact JSON, is at most this many bytes.",
  shape: positiveInteger,
  check(limit, { result, output }): CheckResult {
    const bytes = Buffer.byteLength(result ? JSON.stringify(withoutEnvelope(result)) : output);
    const passed = bytes <= limit;
    return { passed, message: `The result is ${count(bytes, "byte")}, ${passed ? "within" : "over"} ${limit}` };
  },
  loosening: (base, head) => (head > base ? `rose from ${base} to ${head}` : undefined),
};

const httpStatus: Assertion<number> = {
  description: "The server refuses the call with this HTTP status, or, for 200, answers it.",
  shape: z
    .int()
    .check(z.refine((status) => status === 200 || (status >= 400 && status < 600), "must be 200, or from 400 to 599.")),
  check(wanted, { http_status, output }): CheckResult {
    if (http_status === wanted) return { passed: true, message: `The HTTP status is ${wanted}` };
    if (http_status === undefined) return { passed: false, message: "The call was not made over HTTP" };
    const message = `The HTTP status is ${http_status}, not ${wanted}`;
    return { passed: false, message, expected: `HTTP ${wanted}`, received: `HTTP ${http_status}\n${output}` };
  },
  loosening: anyChange,
};

export const EXCHANGE_ASSERTIONS = {
  elicited: sentByServer("elicited", "elicitation", "The server asks the user, with at least this.", jsonObject),
  sampled: sentByServer("sampled", "sampling request", "The server asks the model, with at least this.", jsonObject),
  notified: sentByServer("notified", "notification", "The server sends this notification.", notificationShape),
  result_match: resultMatch,
  max_bytes: maxBytes,
  http_status: httpStatus,
};

/** Whether a step with this `expect` wants its call to fail. */
export function expectsError({ error, http_status }: JsonObject): boolean {
  return (error ?? false) !== false || Number(http_status) >= 400;
}

/** What fails a step whatever it expects, and what explains an error that it does not expect. */
export function exchangeFailures(
  { faults = [], advice, error }: Pick<Reply, "faults" | "advice" | "error">,
  expect: JsonObject,
): AssertionRecord[] {
  const explains = advice && error && faults.length === 0 && !expectsError(expect);
  return (explains ? [advice] : faults).map(({ key, message }) => ({ type: key, passed: false, message }));
}
