import * as z from "zod/mini";
import { asText, type Json } from "../../support/json.ts";
import { withRegexLimit } from "../../support/regex.ts";
import { filledText, listOf, oneOrMore, text } from "../../support/shapes.ts";
import { listSome } from "../../support/words.ts";
import { type Assertion, anyChange, type CheckResult, searchProblems } from "./assertion.ts";

function quoted(texts: string[]): string {
  return listSome(
    texts.map((item) => JSON.stringify(item)),
    10,
  );
}

/** Only a placeholder can bring this about, because the shape refuses it in a file. */
function emptyProblems(value: string | string[]): string[] {
  const items = listOf(value);
  return items.length === 0 || items.includes("") ? ["is empty, so it checks nothing."] : [];
}

function lostTexts(
  base: string | string[],
  head: string | string[],
  covers: (was: string, now: string) => boolean,
): string | undefined {
  const lost = listOf(base).filter((was) => !listOf(head).some((now) => covers(was, now)));
  return lost.length > 0 ? `no longer checks ${quoted(lost)}` : undefined;
}

export const outputContains: Assertion<string | string[]> = {
  description: "The output contains this text, or each of these. Case matters.",
  shape: oneOrMore(filledText),
  problems: emptyProblems,
  check(value, { output }): CheckResult {
    const wanted = listOf(value).map(asText);
    const missing = wanted.filter((item) => !output.includes(item));
    if (missing.length === 0) return { passed: true, message: `Output contains ${quoted(wanted)}` };
    const message = `Output does not contain ${quoted(missing)}`;
    return { passed: false, message, expected: missing.join("\n"), received: output };
  },
  loosening: (base, head) => lostTexts(base, head, (was, now) => now.includes(was)),
};

function linesAround(output: string, item: string): string {
  const at = output.indexOf(item);
  if (at < 0) return item;
  const end = output.indexOf("\n", at + item.length);
  return output.slice(output.lastIndexOf("\n", at) + 1, end < 0 ? undefined : end);
}

function stringsIn(value: Json): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

export const outputNotContains: Assertion<string | string[]> = {
  description: "Neither the output nor structuredContent contains this text, or any of these. Case matters.",
  shape: oneOrMore(filledText),
  problems: emptyProblems,
  check(value, { output: text, structured, redact }): CheckResult {
    // As JSON, and with its strings unescaped.
    const output =
      structured === undefined ? text : [text, JSON.stringify(structured), ...stringsIn(structured)].join("\n");
    const banned = listOf(value).map(asText);
    const found = banned.filter((item) => output.includes(item));
    if (found.length === 0) return { passed: true, message: `Output does not contain ${quoted(banned)}` };
    const where = found.some((item) => text.includes(item)) ? "Output" : "structuredContent";
    const message = `${where} contains ${quoted(found)}, which it must not`;
    // Redacted first, because one line of a secret that has several could no longer be recognised.
    const shown = redact(output);
    return { passed: false, message, expected: "", received: found.map((item) => linesAround(shown, item)).join("\n") };
  },
  loosening: (base, head) => lostTexts(base, head, (was, now) => was.includes(now)),
};

export const outputEquals: Assertion<string> = {
  description: "The output is exactly this text, untrimmed.",
  shape: text,
  check(value, { output }): CheckResult {
    const expected = asText(value);
    if (output === expected) return { passed: true, message: "Output equals the expected text" };
    const squeeze = (words: string): string => words.replace(/\s+/g, "");
    const hint = squeeze(output) === squeeze(expected) ? " in white space or line endings only" : "";
    return { passed: false, message: `Output differs from the expected text${hint}`, expected, received: output };
  },
  loosening: anyChange,
};

export const outputMatches: Assertion<string> = {
  description: "This JavaScript regular expression, without flags, is found in the output.",
  shape: filledText,
  problems: (value) => searchProblems(asText(value)),
  check(value, { output }): CheckResult {
    const regex = new RegExp(asText(value));
    if (withRegexLimit(`${regex}`, () => regex.test(output)))
      return { passed: true, message: `Output matches ${regex}` };
    return { passed: false, message: `Output does not match ${regex}`, expected: `${regex}`, received: output };
  },
  loosening: anyChange,
};

export const expectedError: Assertion<boolean | string> = {
  description: "The call fails, with an isError result or a JSON-RPC error. Text must be found in the error's message.",
  shape: z.union([z.boolean(), filledText]),
  problems: (value) => (typeof value === "string" ? emptyProblems(value) : []),
  isActive: (value) => value !== false,
  check(value, { error, output }): CheckResult {
    const wanted = value === true ? "" : asText(value);
    const expected = wanted ? `an error containing ${quoted([wanted])}` : "an error";
    if (error && output.includes(wanted)) return { passed: true, message: `The call gave ${expected}` };
    const message = `Expected ${expected}, but the call ${error ? "gave another error" : "succeeded"}`;
    return { passed: false, message, expected: wanted || expected, received: output };
  },
  loosening(base, head): string | undefined {
    if (base === true || (head !== true && asText(head).includes(asText(base)))) return undefined;
    return `no longer checks ${quoted([asText(base)])}`;
  },
};
