import type { Problem } from "../support/errors.ts";
import { isJsonObject, type Json } from "../support/json.ts";

export type Path = (string | number)[];

/** Top-level keys for editors, and for anchors that nothing else holds. */
export const SPARE_KEY = /^(?:\$schema$|x-)/;

/** Stands for a value whose problem has been reported, so that it is not also said to have the wrong type. */
export const UNREADABLE = "{{…}}";

/** Where a value was written and, for an unquoted number or boolean, how it was spelt. */
export interface Origin {
  line: number;
  spelling?: string;
}

/** A parsed file that collects the problems found in it. */
export interface Source {
  file: string;
  value: Json;
  /** For each list and mapping in `value`, the origins of its children. */
  origins: WeakMap<object, Map<string | number, Origin>>;
  problems: Problem[];
}

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  let value = root;
  for (const key of path) {
    if (!(isJsonObject(value) || Array.isArray(value)) || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, Json>)[key];
  }
  return value;
}

function originOf(source: Source, path: Path): Origin | undefined {
  const parent = valueAt(source.value, path.slice(0, -1));
  return source.origins.get(parent as object)?.get(path.at(-1) ?? "");
}

/** The line of the path, or of the nearest thing above it that the file has. */
export function lineOf(source: Source, path: Path): number {
  return path.length === 0 ? 1 : (originOf(source, path)?.line ?? lineOf(source, path.slice(0, -1)));
}

export function report(source: Source, path: Path, message: string): void {
  source.problems.push({ file: source.file, line: lineOf(source, path), message });
}

/** Turns an unquoted number or boolean into the text that was typed, so that `1.10` is not read as `1.1`. */
export function respell(source: Source, path: Path): boolean {
  const spelling = originOf(source, path)?.spelling;
  if (spelling === undefined) return false;
  return Reflect.set(valueAt(source.value, path.slice(0, -1)) as object, path.at(-1) ?? "", spelling);
}

function doubtAbout(value: number, spelling: string): string | undefined {
  if (!Number.isFinite(value)) return "is not a JSON number. Put it in quotes if it is text.";
  if (/^[-+]?0\d+$/.test(spelling)) return `would become the number ${value}. Put it in quotes, or drop the zeros.`;
  const isRounded = /^[-+]?\d+$/.test(spelling) && !Number.isSafeInteger(value);
  return isRounded ? "is too large to keep exactly as a number. Put it in quotes." : undefined;
}

/** Reports the numbers, such as a postcode or a 19-digit id, that would not reach the server as they were written. */
function checkNumbers(source: Source, parent: Json): void {
  for (const [key, { line, spelling = "" }] of source.origins.get(parent as object) ?? []) {
    if (parent === source.value && SPARE_KEY.test(String(key))) continue;
    const value = valueAt(parent, [key]) ?? null;
    const doubt = typeof value === "number" && doubtAbout(value, spelling);
    if (doubt) source.problems.push({ file: source.file, line, message: `${spelling} ${doubt}` });
    checkNumbers(source, value);
  }
}

/** All problems, in line order. Call it last, once the shapes have shown which numbers are text. */
export function problemsOf(source: Source): Problem[] {
  checkNumbers(source, source.value);
  // An anchor's problem is found once for each of its aliases.
  const distinct = new Map(source.problems.map((found) => [`${found.line} ${found.message}`, found]));
  return [...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
