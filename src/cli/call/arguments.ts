import { parse } from "yaml";
import { resolvePointer } from "../../json-schema/reference.ts";
import { UsageError } from "../../support/errors.ts";
import { asText, isJsonObject, type Json, type JsonObject, parseJson } from "../../support/json.ts";
import { listOf } from "../../support/shapes.ts";
import { didYouMean, listSome } from "../../support/words.ts";

const TYPE_WORDS: Record<string, string> = {
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list, such as [1, 2]",
  object: 'a mapping, such as {"a": 1}',
};

/** The schema, and each that its references and combinations lead to. */
function partsOf(schema: Json | undefined, root: Json | undefined): JsonObject[] {
  const parts = new Set<Json | undefined>([schema]);
  for (const part of parts) {
    if (!isJsonObject(part)) continue;
    for (const next of [resolvePointer(root, part.$ref), part.anyOf, part.oneOf, part.allOf].flat()) parts.add(next);
  }
  return [...parts].filter(isJsonObject);
}

function typeOf(value: Json): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
}

const choicesOf = (parts: JsonObject[]): Json[] =>
  parts.flatMap((part) => ("const" in part ? [part.const as Json] : listOf(part.enum ?? [])));

/** None means any. */
function typesOf(parts: JsonObject[]): string[] {
  return [
    ...new Set([...parts.flatMap(({ type }) => listOf(type ?? []).map(String)), ...choicesOf(parts).map(typeOf)]),
  ];
}

function propertiesOf(parts: JsonObject[]): Map<string, Json> {
  return new Map(parts.flatMap(({ properties }) => (isJsonObject(properties) ? Object.entries(properties) : [])));
}

/** As in `query=<string> [limit=<integer>]`. */
export function describeArguments(inputSchema: Json | undefined): string {
  const parts = partsOf(inputSchema, inputSchema);
  const required = parts.flatMap((part) => part.required ?? []);
  const words = [...propertiesOf(parts)].map(([name, schema]) => {
    const inner = partsOf(schema, inputSchema);
    const choices = choicesOf(inner).map(asText);
    const kinds =
      choices.length > 0 && choices.length <= 6 ? choices : typesOf(inner).filter((type) => type !== "null");
    const word = `${name}=<${kinds.join("|") || "any"}>`;
    return required.includes(name) ? word : `[${word}]`;
  });
  return words.join(" ");
}

/** Reads `name=value` words, each as the type that the schema asks for. `a.b=1` reaches into an object. */
export function readArguments(words: string[], inputSchema: Json | undefined): JsonObject {
  const input: JsonObject = Object.create(null);
  for (const word of words) {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    if (name === undefined || text === undefined) {
      throw new UsageError(`An argument is written name=value, and "${word}" is not. Quote a value that has spaces.`);
    }
    assign(input, name, text, inputSchema, inputSchema);
  }
  return JSON.parse(JSON.stringify(input));
}

function assign(
  object: JsonObject,
  name: string,
  text: string,
  schema: Json | undefined,
  root: Json | undefined,
): void {
  const parts = partsOf(schema, root);
  const properties = propertiesOf(parts);
  const [first = "", ...rest] = properties.has(name) ? [name] : name.split(".");
  const others = parts
    .map(({ additionalProperties, patternProperties }) => additionalProperties || patternProperties)
    .find(Boolean);
  if (properties.size > 0 && !properties.has(first) && !others) {
    const known = [...properties.keys()];
    throw new UsageError(
      `There is no argument "${first}".${didYouMean(first, known) || ` There are: ${listSome(known, 20)}.`}`,
    );
  }
  const inner = properties.get(first) ?? others;
  const earlier = Object.hasOwn(object, first) ? object[first] : undefined;
  if (rest.length > 0) {
    const nested: JsonObject = isJsonObject(earlier) ? earlier : Object.create(null);
    object[first] = nested;
    assign(nested, rest.join("."), text, inner, root);
    return;
  }
  const value = readValue(first, text, inner, root);
  if (earlier !== undefined && !(Array.isArray(earlier) && Array.isArray(value)))
    throw new UsageError(`"${first}" is given twice.`);
  object[first] = Array.isArray(earlier) ? earlier.concat(value) : value;
}

function readValue(name: string, text: string, schema: Json | undefined, root: Json | undefined, isItem = false): Json {
  const parts = partsOf(schema, root);
  const types = typesOf(parts);
  const value = parseLoosely(text);
  const type = value === undefined ? undefined : typeOf(value);
  const fits =
    type !== undefined &&
    type !== "string" &&
    (types.length === 0 || types.includes(type) || (type === "integer" && types.includes("number")));
  if (fits && type === "integer" && /^-?\d+$/.test(text) && !Number.isSafeInteger(value)) {
    if (types.includes("string")) return text;
    throw new UsageError(`"${name}" is too large to send exactly as a number.`);
  }
  if (fits) return value as Json;
  if (types.length === 0 || types.includes("string")) return text;
  // A list can be given an item at a time.
  if (types.includes("array") && !isItem && !text.startsWith("["))
    return [readValue(name, text, parts.find(({ items }) => isJsonObject(items))?.items, root, true)];
  throw new UsageError(
    `"${name}" must be ${types.map((wanted) => TYPE_WORDS[wanted] ?? wanted).join(" or ")}, not "${text}".`,
  );
}

/** JSON, or the YAML that is left of it once a shell has taken its quotes. */
function parseLoosely(text: string): Json | undefined {
  const json = parseJson(text);
  if (json !== undefined || !/^(?:\[|\{(?!\{))/.test(text)) return json;
  try {
    return parse(text, { logLevel: "error" });
  } catch {
    return undefined;
  }
}
