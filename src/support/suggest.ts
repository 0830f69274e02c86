import { closest, distance } from "fastest-levenshtein";

/** ` Did you mean "x"?` when a candidate is near the word, else an empty string. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  if (candidates.length === 0) return "";
  const nearest = closest(word.toLowerCase(), candidates);
  const isNear = distance(word.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, word.length / 3);
  return isNear ? ` Did you mean "${nearest}"?` : "";
}
