import { closest, distance } from "fastest-levenshtein";

/** "1 case", "2 cases". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** Rounds down, so that only a perfect rate reads "100%". */
export function percent(rate: number): string {
  return `${Math.floor(rate * 1000 + 1e-9) / 10}%`;
}

/** The text, cut to about `limit` characters with an ellipsis, never inside a surrogate pair. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** "a, b, c and 4 more". */
export function listSome(items: string[], limit = 3): string {
  const shown = items.slice(0, limit).join(", ");
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}

/** ` Did you mean "x"?` when a candidate is near the word, else an empty string. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  if (candidates.length === 0) return "";
  const nearest = closest(word.toLowerCase(), candidates);
  const isNear = distance(word.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, word.length / 3);
  return isNear ? ` Did you mean "${nearest}"?` : "";
}

/** The words of a name or of prose, in lower case: `getUser_ID` has get, user and id. */
export function wordsOf(text = ""): string[] {
  const spaced = text.replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
