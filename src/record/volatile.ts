import { canonicalJson, parseJson } from "../support/json.ts";
import { escapeRegex, withRegexLimit } from "../support/regex.ts";
import type { CaseRecord } from "./run.ts";

/** What differs between two runs of an unchanged server, beyond timestamps and UUIDs. */
export type Volatile = CaseRecord["volatile"];

const CLOCK = String.raw`\d{1,2}:\d\d:\d\d`;
const DAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)";
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi;
/** Far quicker to rule out than a whole UUID, whose start looks like any word. */
const UUID_MIDDLE = /-[0-9a-f]{4}-[0-9a-f]{4}-/i;
const TIMESTAMP = new RegExp(
  [
    String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?`,
    String.raw`\b${DAY} \w{3} \d\d \d{4} ${CLOCK} GMT[+-]\d{4}(?: \([\w ]{1,60}\))?`,
    String.raw`\b${DAY}, \d\d \w{3} \d{4} ${CLOCK} GMT`,
    String.raw`\b(?:\d{1,2}/\d{1,2}/\d{4}, )?${CLOCK}\s[AP]M\b`,
  ].join("|"),
  "g",
);
const EPOCH = /(?<![\d.])\d{10}(?:\d{3}){0,3}(?:\.\d+)?(?!\d)/g;
const EPHEMERAL_PORT = /(localhost:|127\.0\.0\.1:|\[::1\]:)(\d{5})\b/g;
/** Not inside a word, a host name or a longer path; the `n` of an escaped newline is no part of those. */
const START_OF_NAME = String.raw`(?<!(?<!\\)[\w.])`;
const DAY_IN_SECONDS = 86_400;

type Replacer = (label: string, value: string) => string;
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

/** Replaces each volatile value by `<label>`, or by what `replace` gives for it. */
export function maskText(
  text: string,
  { literals, patterns, at }: Volatile,
  replace: Replacer = inAngleBrackets,
): string {
  const isNow = (epoch: string): boolean => Math.abs(Number(epoch.slice(0, 10)) - at / 1000) < DAY_IN_SECONDS;
  const masked = maskLiterals(maskPatterns(text, patterns, replace), literals, replace);
  return (UUID_MIDDLE.test(masked) ? masked.replace(UUID, (value) => replace("uuid", value)) : masked)
    .replace(TIMESTAMP, (value) => replace("timestamp", value))
    .replace(EPOCH, (value) => (isNow(value) ? replace("timestamp", value) : value))
    .replace(EPHEMERAL_PORT, (_address, host, port) => host + replace("port", port));
}

const STRING_OR_BARE_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d.]*(?:<[a-z]+>[-\d.]*)+|-?\d[\d.eE+-]*/g;

/** An output in the form that snapshots and diffs compare: masked, and for JSON with sorted keys, one a line. */
export function stableOutput(output: string, volatile: Volatile): string {
  const masked = maskText(output, volatile);
  if (!/^\s*[[{]/.test(output)) return masked;
  const intact = /\d{16}/.test(masked) ? undefined : parseJson(masked);
  const value = intact ?? parseJson(masked.replace(STRING_OR_BARE_TOKEN, quoteIfLostInParsing));
  return value === undefined ? masked : canonicalJson(value, 2);
}

/** A masked number is no longer JSON, and an integer past 2^53 would be rounded. */
function quoteIfLostInParsing(token: string): string {
  if (token.startsWith('"')) return token;
  const isRounded = /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  return isRounded || token.includes("<") ? `"${token}"` : token;
}
