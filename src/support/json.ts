export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value if it is an object, else an empty one: for reading what may be malformed. */
export function objectIn(value: unknown): JsonObject {
  return isJsonObject(value) ? value : {};
}

/** The value if it is a list, else an empty one. */
export function listIn(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

/** Whether it is a list or an object with nothing in it. */
export function isEmpty(value: Json | undefined): boolean {
  return typeof value === "object" && value !== null && Object.keys(value).length === 0;
}

/** The text's value, or undefined when it is not JSON. */
export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: unknown, indent = 0): string {
  // A sorted copy is several times faster to print than a replacer is to call.
  return JSON.stringify(withSortedKeys(value), null, indent);
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isJsonObject(value)) return value;
  // A library user's Date or URL is printed as it would be sent.
  if (typeof value.toJSON === "function") return value;
  const sorted: JsonObject = Object.hasOwn(value, "__proto__") ? Object.create(null) : {};
  for (const key of Object.keys(value).sort()) sorted[key] = withSortedKeys(value[key]) as Json;
  return sorted;
}

const ITEMS_IN_PIECE = 256;

/** Gives `take` the text of `canonicalJson(value, 2)` in pieces, so that no copy of a huge value is made. */
export function printInPieces(value: Json, take: (piece: string) => void, indent = "\n"): void {
  const size = typeof value === "object" && value ? (Array.isArray(value) ? value : Object.keys(value)).length : 0;
  const inner = `${indent}  `;
  if (size === 0) take(JSON.stringify(value));
  else if (!Array.isArray(value)) {
    // An object puts keys such as "7" first, however it is filled.
    const keys = Object.keys(
      Object.fromEntries(
        Object.keys(value as JsonObject)
          .sort()
          .map((key) => [key, 0]),
      ),
    );
    for (const [index, key] of keys.entries()) {
      take(`${index > 0 ? "," : "{"}${inner}${JSON.stringify(key)}: `);
      printInPieces((value as JsonObject)[key] as Json, take, inner);
    }
    take(`${indent}}`);
  } else {
    for (let start = 0; start < size; start += ITEMS_IN_PIECE) {
      take((start > 0 ? "," : "[") + printItems(value.slice(start, start + ITEMS_IN_PIECE), (indent.length - 1) / 2));
    }
    take(`${indent}]`);
  }
}

/** What stands between the brackets of a list at this depth. Printing it that deep is quicker than indenting it. */
function printItems(items: Json[], depth: number): string {
  let nested = items;
  for (let level = 0; level < depth; level++) nested = [nested];
  // Each level opens with "[", a line break and its indent, and closes alike.
  const around = depth * (depth + 3);
  return canonicalJson(nested, 2).slice(around + 1, -(around + 2));
}

/** A copy of the value with every string, at any depth, replaced. Keys stay. */
export function mapStrings(value: Json, replace: (text: string) => Json): Json {
  if (typeof value === "string") return replace(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, replace));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, replace)]));
}

export function sameJson(a: unknown, b: unknown): boolean {
  return canonicalJson(a) === canonicalJson(b);
}

/** A value as it reads inside text: text as it is, anything else as JSON. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The text as it stands inside a JSON string. */
export function escapeAsJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** The character as a `\u` escape, which JSON and JavaScript both read. */
export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Starts a string that stands for a bare token, such as an integer that a JavaScript number would round. */
const BARE = String.raw`\u0000\u0000`;
const BARE_STRING = /"\\u0000\\u0000([^"]+)"/g;
/** Written out, because V8 then skips through a text ten times as fast as for `\d{16}`. */
const SIXTEEN_DIGITS = new RegExp(String.raw`\d`.repeat(16));
const LONG_INTEGER = /(?<![\w.+>-])-?\d{16,}(?![\d.eE<])/g;

/** Replaces the matches of a global pattern that lie outside the strings of a JSON text. */
export function replaceOutsideStrings(json: string, pattern: RegExp, replace: (token: string) => string): string {
  let quote = json.indexOf('"');
  let isInside = false;
  return json.replace(pattern, (token: string, offset: number) => {
    for (; quote !== -1 && quote < offset; quote = json.indexOf('"', quote + 1)) {
      let backslashes = 0;
      while (json[quote - backslashes - 1] === "\\") backslashes++;
      if (backslashes % 2 === 0) isInside = !isInside;
    }
    return isInside ? token : replace(token);
  });
}

/** The token as a JSON string, which survives parsing and printing until `unwrapTokens` makes it bare again. */
export function wrapToken(token: string): string {
  return `"${BARE}${token}"`;
}

export function unwrapTokens(json: string, replacement = "$1"): string {
  return json.includes(BARE) ? json.replace(BARE_STRING, replacement) : json;
}

/** A quick way to rule out integers that parsing would round. */
export function mayLoseDigits(json: string): boolean {
  return SIXTEEN_DIGITS.test(json);
}

/** Replaces each integer of a JSON text that parsing would round, such as a 64-bit id. */
export function replaceBigIntegers(json: string, replace: (digits: string) => string): string {
  if (!mayLoseDigits(json)) return json;
  return replaceOutsideStrings(json, LONG_INTEGER, (digits) =>
    Number.isSafeInteger(Number(digits)) ? digits : replace(digits),
  );
}

/** The part of a JSON text at this path, as JSON with all its digits. Undefined where plain parsing loses none. */
export function exactJsonAt(json: string, path: string[]): string | undefined {
  const wrapped = replaceBigIntegers(json, wrapToken);
  if (wrapped.length === json.length) return undefined;
  const part = path.reduce((value, key) => (isJsonObject(value) ? value[key] : undefined), parseJson(wrapped));
  const printed = JSON.stringify(part ?? null);
  return printed.includes(BARE) ? unwrapTokens(printed) : undefined;
}
