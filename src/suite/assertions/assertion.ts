import type * as z from "zod/mini";
import type { Reply } from "../../record/reply.ts";
import type { SentRequest } from "../../record/requests.ts";
import type { AssertionRecord } from "../../record/run.ts";
import type { Volatile } from "../../record/volatile.ts";
import { messageOf } from "../../support/errors.ts";
import { canonicalJson, type Json, type JsonObject } from "../../support/json.ts";
import { withRegexLimit } from "../../support/regex.ts";

/** What a step did, and all else that its assertions may use. */
export interface Observation extends Reply {
  /** The tool's or prompt's name, or the resource's URI. */
  target: string;
  /** With their credentials. Absent when the case has no upstream. */
  requests?: SentRequest[] | undefined;
  tmp?: string | undefined;
  outputSchema?: Json;
  volatile: Volatile;
  redact(text: string): string;
  /** The run hides words of its own, or the server names no variable. So a snapshot's `***` stands for no word. */
  hasAllSecrets?: boolean;
  /** `keep`: another assertion has failed, so the file is only checked. */
  snapshot: { file: string; mode: "check" | "write-missing" | "update" | "keep" };
  judge(spec: JsonObject, output: string): Promise<{ passed: boolean; message: string }>;
}

export type CheckResult = Omit<AssertionRecord, "type" | "line">;

/** One key of `expect`. */
export interface Expectation<T = unknown> {
  description: string;
  shape: z.ZodMiniType<T>;
  /** What makes a well-shaped value unusable, or unable to fail. Each phrase follows the key's name. */
  problems?(value: T): string[] | Promise<string[]>;
  /** False for a value, such as `snapshot: false`, that is the same as leaving the key out. */
  isActive?(value: T): boolean;
  /** For two different values: how `head` may accept something that `base` refused, if it can. */
  loosening(base: T, head: T): string | undefined;
}

export interface Assertion<T = unknown> extends Expectation<T> {
  /** A placeholder that was a whole value may have turned text into any JSON by now. */
  check(value: T, seen: Observation): CheckResult | Promise<CheckResult>;
  /** It writes a file or pays for a model: it does not run on an unexpected error, and what it throws is no verdict. */
  hasEffects?: true;
}

/** The loosening of a value for which no order from strict to loose is known. */
export function anyChange(): string {
  return "was changed";
}

/** The items of `base` that `head` does not have. */
export function lostItems<T>(base: T[], head: T[]): T[] {
  const kept = new Set(head.map((item) => canonicalJson(item)));
  return base.filter((item) => !kept.has(canonicalJson(item)));
}

export function regexProblems(pattern: string): string[] {
  try {
    new RegExp(pattern);
    return [];
  } catch (error) {
    return [`is not a JavaScript regular expression: ${messageOf(error).split(": ").at(-1)}.`];
  }
}

/** For a regex that must be found in some text. */
export function searchProblems(pattern: string): string[] {
  const invalid = regexProblems(pattern);
  if (invalid.length > 0) return invalid;
  // What needs no context and matches the empty text is found at the start of every text.
  const needsContext = /(?<!\[)\^|\$|\\B|\(\?<?[=!]/.test(pattern.replace(/^\^/, ""));
  const isAlwaysFound = !needsContext && withRegexLimit("The pattern", () => new RegExp(pattern).test(""));
  return isAlwaysFound ? ["matches every text, so it cannot fail."] : [];
}
