import { escapeRegex } from "../support/regex.ts";

// A password may be an ordinary word, such as `warehouse`, which a server also says for reasons of its own. A run that
// was given the password hides the word, and a fork's run does not. That is no difference between the two servers.

export const HIDDEN = "***";

/** A secret that a server could say by chance. `undefined` is what it says when it has lost one. */
export const PLAIN_WORD = String.raw`(?!undefined)[A-Za-z][A-Za-z_-]{3,30}[A-Za-z\d]{2}\d{0,3}`;
/** Any secret that stands alone. */
export const ANY_TOKEN = String.raw`[^\s"]{6,}`;

/** Each `***` multiplies the ways in which a line can be matched. */
const MAX_HIDDEN_IN_LINE = 4;

/** `text`, with `***` for each word that `other` hides in a line that is otherwise the same. */
export function hideLike(text: string, other: string, secret = PLAIN_WORD): string {
  if (!other.includes(HIDDEN)) return text;
  const [lines, otherLines] = [text.split("\n"), other.split("\n")];
  const [own, others] = [new Set(lines), new Set(otherLines)];
  const words = new Set<string>();
  for (const line of others) {
    const parts = line.split(HIDDEN);
    if (parts.length === 1 || own.has(line)) continue;
    const known = parts.slice(0, MAX_HIDDEN_IN_LINE + 1).map(escapeRegex);
    const pattern = new RegExp(`^${known.join(`(${secret}|\\*{3})`)}${known.length === parts.length ? "$" : ""}`);
    const match = lines.find((candidate) => !others.has(candidate) && pattern.test(candidate));
    for (const word of pattern.exec(match ?? "")?.slice(1) ?? []) words.add(word);
  }
  // A word that the other side shows was no secret there.
  const hidden = [...words].filter((word) => !other.includes(word)).sort((a, b) => b.length - a.length);
  return hidden.reduce((result, word) => result.replaceAll(word, HIDDEN), text);
}
