import { hostname } from "node:os";
import type { Reply } from "../../record/reply.ts";
import type { Variables } from "../../record/secrets.ts";
import { jsonOf } from "../../suite/assertions/json.ts";
import { holds } from "../../suite/assertions/subset.ts";
import { isJsonObject, type Json, type JsonObject, objectIn, parseJson } from "../../support/json.ts";

// An answer may hold anything, and a fixture is committed. So we copy only its shape, its echoes of our own
// input, and the plain words that it opens with.

const MAX_SHAPE_DEPTH = 3;
const MAX_KEYS = 12;
const MAX_WORDS = 8;

const PLAIN_WORD = /^[A-Za-z][a-z']{0,13}[.,:!?]?$/;
const PLAIN_KEY = /^[A-Za-z][a-z_-]*(?:[A-Z][a-z]+)*$/;
const WORD_OF_THE_MOMENT =
  /^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|morning|afternoon|evening|linux|darwin|windows|macos)$/;
const TALKS_OF_SECRETS = /secret|token|pass(?:word|phrase)|credential|key/i;

/** What to expect of a call, from its answers in two separate processes. */
export function expectationsFor(
  target: string,
  input: JsonObject,
  [first, second]: [Reply, Reply],
  env: Variables,
): JsonObject {
  const json = jsonOf(first);
  const isText = parseJson(first.output) === undefined;
  const opening =
    isText && !TALKS_OF_SECRETS.test(target) ? openingWords(first.output, second.output, input, env) : undefined;
  const echoes = Object.entries(input).filter(
    ([key, value]) =>
      typeof value !== "object" && isJsonObject(json) && json[key] === value && holds(jsonOf(second), { [key]: value }),
  );
  const expect = {
    ...(opening && { output_contains: opening }),
    ...(echoes.length > 0 && { json_match: Object.fromEntries(echoes) }),
    ...(json !== undefined &&
      haveOneType(json, jsonOf(second)) && { schema_match: shapeOf(json, jsonOf(second), env, 1) }),
  };
  if (Object.keys(expect).length > 0) return expect;
  return first.output.trim() === "" ? {} : { output_matches: String.raw`\S` };
}

function haveOneType(a: Json, b: Json | undefined): boolean {
  return a !== null && b !== null && typeof a === typeof b && Array.isArray(a) === Array.isArray(b);
}

function shapeOf(value: Json, again: Json | undefined, env: Variables, depth: number): JsonObject {
  if (Array.isArray(value)) return { type: "array" };
  if (!isJsonObject(value)) return { type: typeof value };
  const keys = Object.keys(value);
  // Keys that are data, such as variables, ids or file names, belong to this machine.
  const isRecord = keys.length <= MAX_KEYS && keys.every((key) => PLAIN_KEY.test(key) && !isOfThisMachine(key, env));
  const other = objectIn(again);
  const fields = Object.entries(value).filter(([key]) => isRecord && depth <= MAX_SHAPE_DEPTH && key in other);
  if (fields.length === 0) return { type: "object" };
  const typed = fields
    .filter(([key, inner]) => haveOneType(inner, other[key]))
    .map(([key, inner]) => [key, shapeOf(inner, other[key], env, depth + 1)]);
  return { type: "object", required: fields.map(([key]) => key), properties: Object.fromEntries(typed) };
}

function openingWords(output: string, again: string, input: JsonObject, env: Variables): string | undefined {
  const wordsOf = (text: string): string[] => (/^[\s#]*(.*)/.exec(text)?.[1] ?? "").split(" ", MAX_WORDS);
  const otherWords = wordsOf(again);
  const given = new Set(Object.values(input).map(String));
  const kept: string[] = [];
  for (const word of wordsOf(output)) {
    const bare = word.replace(/[.,:!?]$/, "");
    const followsLabel = kept.some((earlier) => earlier.endsWith(":") || TALKS_OF_SECRETS.test(earlier));
    const isPlain =
      PLAIN_WORD.test(word) &&
      !followsLabel &&
      !WORD_OF_THE_MOMENT.test(bare.toLowerCase()) &&
      !isOfThisMachine(bare, env);
    if (word !== otherWords[kept.length] || !(isPlain || given.has(bare))) break;
    kept.push(word);
  }
  // One word alone may be the whole answer, such as a user's name.
  return kept.length > 1 || kept[0]?.endsWith(":") ? kept.join(" ") : undefined;
}

function isOfThisMachine(word: string, env: Variables): boolean {
  const values = [hostname(), ...Object.values(env)].map((value) => value?.toLowerCase());
  return (
    word in env || values.some((value) => value === word.toLowerCase() || value?.startsWith(`${word.toLowerCase()} `))
  );
}
