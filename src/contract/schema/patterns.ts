import { compilePattern } from "../../json-schema/pattern.ts";
import { sha256 } from "../../support/hash.ts";
import { withRegexLimit } from "../../support/regex.ts";
import { Undecidable } from "./document.ts";
import type { Variant } from "./variant.ts";

/**
 * Zod 4 writes a long pattern beside each format, where Zod 3 wrote the format alone. Each row is one Zod type, with
 * the start of the SHA-256 of its patterns from 4.0 to 4.6. Any other pattern may be a real restriction.
 */
const ZOD_TYPES = [
  { format: "email", hashes: ["c876175166d4", "1aa149b2f149"] },
  { format: "uuid", hashes: ["1f7ac7c594d4", "9446f7a6549d"] },
  { format: "uuid", hashes: ["e6585b2bb895"] }, // z.guid()
  { format: "date-time", hashes: ["195b6be43370", "c76bd095024f"] },
  { format: "date-time", hashes: ["ea09695722f2", "321baefb0318"] }, // with offsets
  { format: "date", hashes: ["0a8fafe80582"] },
  { format: "time", hashes: ["757808c0c49f"] },
  { format: "duration", hashes: ["d7f4af841f35"] },
  { format: "ipv4", hashes: ["84e10503cfe0"] },
  { format: "ipv6", hashes: ["bf55df5e7d7d", "633f1a9d09d7"] },
  { format: "base64", hashes: ["511288d10fce"] },
];

/** Zod's labels for a pattern that stands beside them. */
export const PATTERN_LABELS = new Set(["starts_with", "ends_with", "includes"]);

/** Whether the pattern only spells out a format that the other side has too, alone or as the same Zod type. */
export function restatesFormat(pattern: string, other: Pick<Variant, "formats" | "patterns">): boolean {
  const type = other.formats.length > 0 ? zodTypeOf(pattern) : undefined;
  if (!type || !other.formats.includes(type.format)) return false;
  return other.patterns.map(zodTypeOf).every((theirs) => !theirs || theirs === type);
}

function zodTypeOf(pattern: string): (typeof ZOD_TYPES)[number] | undefined {
  const hash = sha256(pattern).slice(0, 12);
  return ZOD_TYPES.find(({ hashes }) => hashes.includes(hash));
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
