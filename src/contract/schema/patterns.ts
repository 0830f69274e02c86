import { sha256 } from "../../text/hash.ts";
import { withRegexLimit } from "../../text/regex.ts";
import { Undecidable } from "./document.ts";

/**
 * Zod 4 writes a long pattern beside each format, where Zod 3 wrote the format alone. These are the starts of the
 * SHA-256 of its patterns, from 4.0 to 4.6. Any other pattern beside a format may be a real restriction.
 */
const ZOD_PATTERNS = new Map([
  ["email", ["c876175166d4", "1aa149b2f149"]],
  ["uuid", ["1f7ac7c594d4", "e6585b2bb895", "9446f7a6549d"]],
  ["date-time", ["195b6be43370", "ea09695722f2", "c76bd095024f", "321baefb0318"]],
  ["date", ["0a8fafe80582"]],
  ["time", ["757808c0c49f"]],
  ["duration", ["d7f4af841f35"]],
  ["ipv4", ["84e10503cfe0"]],
  ["ipv6", ["bf55df5e7d7d", "633f1a9d09d7"]],
  ["base64", ["511288d10fce"]],
]);

/** Zod's labels for a pattern that stands beside them. */
export const PATTERN_LABELS = new Set(["starts_with", "ends_with", "includes"]);

export function restatesFormat(pattern: string, formats: readonly string[]): boolean {
  return formats.some((format) => ZOD_PATTERNS.get(format)?.includes(sha256(pattern).slice(0, 12)));
}

/** A pattern matches anywhere in a string, so `.*` at either end says nothing. */
export function trimPattern(pattern: string): string {
  return pattern.replace(/^\.\*(?![?+*{])|(?<!\\)\.\*$/g, "");
}

export function textsMatching(pattern: string, texts: string[]): Set<string> {
  if (texts.length === 0) return new Set();
  try {
    const regex = new RegExp(pattern, "u");
    return withRegexLimit("A pattern", () => new Set(texts.filter((text) => regex.test(text))));
  } catch {
    throw new Undecidable("it has a pattern that is invalid or too slow");
  }
}
