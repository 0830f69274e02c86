import type { Problem } from "../support/errors.ts";
import type { Json } from "../support/json.ts";
import { type JsonPath, valueIn } from "../support/json-paths.ts";

/** Top-level keys for editors, and for anchors that nothing else holds. */
export const SPARE_KEY = /^(?:\$schema$|x-)/;

/** Stands for a value whose problem has been reported, so that it is not also said to have the wrong type. */
export const UNREADABLE = "{{…}}";

/** Where a value was written and, for an unquoted number or boolean, how it was spelt. */
export interface Origin {
  line: number;
  /** For a step that another file shares. */
  file?: string | undefined;
  /** For a value that a row gave, where its key is. */
  ofKey?: Origin | undefined;
  spelling?: string | undefined;
  /** For unquoted text, a comment that looks like the rest of it, such as `#42`. */
  lostEnd?: string | undefined;
}

/** A parsed file that collects the problems found in it. */
export interface Source {
  file: string;
  value: Json;
  /** For each list and mapping in `value`, the origins of its children. */
  origins: WeakMap<object, Map<string | number, Origin>>;
  problems: Problem[];
}

export function originOf(source: Source, path: JsonPath): Origin | undefined {
  const parent = valueIn(source.value, path.slice(0, -1));
  return source.origins.get(parent as object)?.get(path.at(-1) ?? "");
}

/** The place of the path, or of the nearest thing above it that the file has. */
export function placeOf(source: Source, path: JsonPath): { file: string; line: number } {
  if (path.length === 0) return { file: source.file, line: 1 };
  const origin = originOf(source, path);
  return origin ? { file: origin.file ?? source.file, line: origin.line } : placeOf(source, path.slice(0, -1));
}

export function lineOf(source: Source, path: JsonPath): number {
  return placeOf(source, path).line;
}

export function report(source: Source, path: JsonPath, message: string): void {
  source.problems.push({ ...placeOf(source, path), message });
}

export function reportKey(source: Source, path: JsonPath, message: string): void {
  const ofKey = originOf(source, path)?.ofKey;
  if (ofKey) source.problems.push({ file: ofKey.file ?? source.file, line: ofKey.line, message });
  else report(source, path, message);
}

/** Turns an unquoted number or boolean into the text that was typed, so that `1.10` is not read as `1.1`. */
export function respell(source: Source, path: JsonPath): boolean {
  const spelling = originOf(source, path)?.spelling;
  if (spelling === undefined) return false;
  return Reflect.set(valueIn(source.value, path.slice(0, -1)) as object, path.at(-1) ?? "", spelling);
}

function doubtAbout(value: number, spelling: string): string | undefined {
  if (!Number.isFinite(value)) return "is not a JSON number. Put it in quotes if it is text.";
  if (/^[-+]?0\d+$/.test(spelling)) return `would become the number ${value}. Put it in quotes, or drop the zeros.`;
  const isRounded = /^[-+]?\d+$/.test(spelling) && !Number.isSafeInteger(value);
  return isRounded ? "is too large to keep exactly as a number. Put it in quotes." : undefined;
}

/** Where text that YAML cut at a `#` would quietly change what is sent or checked. */
const TEXT_THAT_COUNTS = new Set(["input", "expect", "say", "expected_output", "resource"]);

/** Reports the values, such as a postcode, a 19-digit id or `Order #42`, that YAML did not read as they were meant. */
function checkSpellings(source: Source, parent: Json, counts = false): void {
  for (const [key, { file = source.file, line, spelling = "", lostEnd }] of source.origins.get(parent as object) ??
    []) {
    if (parent === source.value && SPARE_KEY.test(String(key))) continue;
    const value = valueIn(parent, [key]) ?? null;
    const doubt = typeof value === "number" && doubtAbout(value, spelling);
    if (doubt) source.problems.push({ file, line, message: `${spelling} ${doubt}` });
    const countsHere = counts || TEXT_THAT_COUNTS.has(String(key));
    if (lostEnd && countsHere) {
      const advice = `Put the whole text in quotes, or start a comment with "# " and a word.`;
      source.problems.push({
        file,
        line,
        message: `YAML reads "${lostEnd}" as a comment, which leaves "${value}". ${advice}`,
      });
    }
    checkSpellings(source, value, countsHere);
  }
}

export function problemKey({ file, line, message }: Problem): string {
  return `${file}:${line} ${message}`;
}

/** All problems, in line order. Call it last, once the shapes have shown which numbers are text. */
export function problemsOf(source: Source): Problem[] {
  checkSpellings(source, source.value);
  // An anchor's problem is found once for each of its aliases.
  const distinct = new Map(source.problems.map((found) => [problemKey(found), found]));
  return [...distinct.values()].sort(
    (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || (a.line ?? 0) - (b.line ?? 0),
  );
}
