import {
  canonicalJson,
  type Json,
  parseJson,
  replaceBigIntegers,
  replaceOutsideStrings,
  unwrapTokens,
  wrapToken,
} from "../support/json.ts";
import { escapeRegex, withRegexLimit } from "../support/regex.ts";
import type { CaseRecord } from "./run.ts";
import { withoutOwnFiles } from "./stores/own-files.ts";
import { maskAllTimes, maskTimesOfRun } from "./times.ts";

/** What differs between two runs of an unchanged server, beyond timestamps and UUIDs. */
export type Volatile = CaseRecord["volatile"];
/** `also_at`: when the run that it is compared with ran. */
export type Masks = Volatile & { also_at?: number };

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi;
/** Far quicker to rule out than a whole UUID, whose start looks like any word. */
const UUID_MIDDLE = /-[0-9a-f]{4}-[0-9a-f]{4}-/i;
const EPHEMERAL_PORT = /(localhost:|127\.0\.0\.1:|\[::1\]:)(\d{5})\b/g;
/** Not inside a word, a host name or a longer path; the `n` of an escaped newline is no part of those. */
const START_OF_NAME = String.raw`(?<!(?<!\\)[\w.])`;

export type Replacer = (label: string, value: string) => string;
const inAngleBrackets: Replacer = (label) => `<${label}>`;

export function maskPatterns(text: string, patterns: string[], replace = inAngleBrackets): string {
  let masked = text;
  for (const pattern of patterns) {
    masked = withRegexLimit(`The mask /${pattern}/`, () =>
      masked.replace(new RegExp(pattern, "g"), (value) => value && replace("masked", value)),
    );
  }
  return masked;
}

export function maskLiterals(text: string, literals: Volatile["literals"], replace = inAngleBrackets): string {
  let masked = text;
  // Longest first, because a temp folder may lie inside the checkout.
  for (const [literal, label] of Object.entries(literals).sort(([a], [b]) => b.length - a.length)) {
    if (!masked.includes(literal)) continue;
    const whole = new RegExp(`${START_OF_NAME}${escapeRegex(literal)}(?![\\w-])`, "g");
    masked = masked.replace(whole, (value) => replace(label, value));
  }
  return masked;
}

/** Replaces each volatile value by `<label>`, or by what `replace` gives for it. Any date with a time counts as one. */
export function maskText(text: string, volatile: Volatile, replace: Replacer = inAngleBrackets): string {
  return maskAllTimes(maskAllButTimes(text, volatile, replace), volatile.at, replace);
}

/** Like `maskText`, for what a call gave: a fixed time stays, and the label of a time of the run says its form. */
export function maskResult(text: string, volatile: Masks, replace = inAngleBrackets): string {
  const { at, also_at = at } = volatile;
  return maskTimesOfRun(maskAllButTimes(withoutOwnFiles(text), volatile, replace), [at, also_at], replace);
}

function maskAllButTimes(text: string, { literals, patterns }: Volatile, replace: Replacer): string {
  const masked = maskLiterals(maskPatterns(text, patterns, replace), literals, replace);
  return (UUID_MIDDLE.test(masked) ? masked.replace(UUID, (value) => replace("uuid", value)) : masked).replace(
    EPHEMERAL_PORT,
    (_address, host, port) => host + replace("port", port),
  );
}

/** An output in the form that snapshots and diffs compare: masked, and for JSON with sorted keys, one a line. */
export function stableOutput(output: string, volatile: Masks): string {
  const masked = maskResult(output, volatile);
  const value = parseMasked(masked);
  return value === undefined ? masked : unwrapTokens(canonicalJson(value, 2));
}

const MASKED_NUMBER = /(?<![-\d.])[-\d.]*(?:<[a-z:-]+>[-\d.]*)+/g;

/** A masked number is no longer JSON, and an integer past 2^53 would be rounded, so both become strings. */
export function parseMasked(masked: string): Json | undefined {
  if (!/^\s*[[{]/.test(masked)) return undefined;
  const json = replaceBigIntegers(masked, wrapToken);
  // A time is printed bare again, so that a number that turns into text is a change.
  const asString = (token: string): string => (token.includes("<timestamp:") ? wrapToken(token) : `"${token}"`);
  return parseJson(json) ?? parseJson(replaceOutsideStrings(json, MASKED_NUMBER, asString));
}
