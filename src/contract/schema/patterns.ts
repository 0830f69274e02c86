import { distance } from "fastest-levenshtein";
import { regexes } from "zod/mini";
import { compilePattern } from "../../json-schema/pattern.ts";
import { sha256 } from "../../support/hash.ts";
import { withRegexLimit } from "../../support/regex.ts";
import { Undecidable } from "./document.ts";
import type { Variant } from "./variant.ts";

/**
 * Zod 4 writes a long pattern beside each format, where Zod 3 wrote the format alone. Each row is one Zod type, with
 * today's pattern and the start of the SHA-256 of those from 4.0 to 4.6. Any other pattern may be a real restriction.
 */
const ZOD_TYPES = [
  { format: "email", regex: regexes.email, hashes: ["c876175166d4", "1aa149b2f149"] },
  { format: "uuid", regex: regexes.uuid(), hashes: ["1f7ac7c594d4", "9446f7a6549d"] },
  { format: "uuid", regex: regexes.guid, hashes: ["e6585b2bb895"] },
  { format: "date-time", regex: regexes.datetime({}), hashes: ["195b6be43370", "c76bd095024f"] },
  { format: "date-time", regex: regexes.datetime({ offset: true }), hashes: ["ea09695722f2", "321baefb0318"] },
  { format: "date", regex: regexes.date, hashes: ["0a8fafe80582"] },
  { format: "time", regex: regexes.time({}), hashes: ["757808c0c49f"] },
  { format: "duration", regex: regexes.duration, hashes: ["d7f4af841f35"] },
  { format: "ipv4", regex: regexes.ipv4, hashes: ["84e10503cfe0"] },
  { format: "ipv6", regex: regexes.ipv6, hashes: ["bf55df5e7d7d", "633f1a9d09d7"] },
  { format: "base64", regex: regexes.base64, hashes: ["511288d10fce"] },
];

/** Values on which Zod's options, such as a precision or a UUID version, make a difference. */
const SAMPLES = [
  ...["a@b.co", "First.o'Last+1@mail.example-1.org", "a@b", "a b@c.de", "é@b.co"],
  ...[..."0123456789"].map((version) => `0123abcd-0123-${version}abc-8abc-0123456789AB`),
  ...["10:20", "10:20:30", "23:59:59.123", "00:00:00.123456"].flatMap((time) => [
    time,
    ...["", "Z", "+02:00"].map((zone) => `2024-02-29T${time}${zone}`),
  ]),
  ...["1999-12-31", "2024-02-29", "2023-02-29", "P1Y2M3DT4H5M6S", "P2W", "PT0.5S", "P"],
  ...["10.0.0.1", "255.255.255.255", "256.0.0.1", "::1", "2001:db8::8a2e:370:7334", "", "YQ==", "a+/9", "YQ"],
];
/** How much of a pattern a later Zod may rewrite. */
const MAX_REWRITTEN = 0.15;
const LOOKAROUND = /\(\?<?[=!]/;

/** Zod's labels for a pattern that stands beside them. */
export const PATTERN_LABELS = new Set(["starts_with", "ends_with", "includes"]);

/** Whether the pattern only spells out a format that the other side has too, alone or as the same Zod type. */
export function restatesFormat(pattern: string, other: Pick<Variant, "formats" | "patterns">): boolean {
  const type = other.formats.length > 0 ? zodTypeOf(pattern) : undefined;
  if (!type || !other.formats.includes(type.format)) return false;
  return other.patterns.map(zodTypeOf).every((theirs) => !theirs || theirs === type);
}

/** A later Zod's pattern has no known hash. It is close to today's, and takes and refuses the same samples. */
function zodTypeOf(pattern: string): (typeof ZOD_TYPES)[number] | undefined {
  const hash = sha256(pattern).slice(0, 12);
  const isRespelling = ({ regex }: { regex: RegExp }): boolean => {
    const limit = regex.source.length * MAX_REWRITTEN;
    if (Math.abs(pattern.length - regex.source.length) > limit || distance(pattern, regex.source) > limit) return false;
    // A lookaround that Zod's has not is how a user rules out values that no sample has.
    if (pattern.split(LOOKAROUND).length > regex.source.split(LOOKAROUND).length) return false;
    const matching = textsMatching(pattern, SAMPLES);
    return SAMPLES.every((sample) => matching.has(sample) === regex.test(sample));
  };
  return ZOD_TYPES.find(({ hashes }) => hashes.includes(hash)) ?? ZOD_TYPES.find(isRespelling);
}

/** A pattern matches anywhere in a string, so `.*` at either end says nothing. */
export function trimPattern(pattern: string): string {
  return pattern.replace(/^\.\*(?![?+*{])|(?<!\\)\.\*$/g, "");
}

export function textsMatching(pattern: string, texts: string[]): Set<string> {
  if (texts.length === 0) return new Set();
  try {
    const regex = compilePattern(pattern, "u");
    return withRegexLimit("A pattern", () => new Set(texts.filter((text) => regex.test(text))));
  } catch {
    throw new Undecidable("it has a pattern that is invalid or too slow");
  }
}
