import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";
import { clip } from "../support/words.ts";
import { resolvePointer } from "./reference.ts";

const MAX_PATH_LENGTH = 200;

/** A move from a value to a part of it: `.name`, `.*` for other properties, `[0]`, or `[]` for other items. */
export type PathStep = `.${string}` | `[${string}]` | "";

/** Paths read like `filters[].name`. The root is the empty path. */
export function extendPath(path: string, step: PathStep): string {
  return clip(path === "" ? step.replace(/^\./, "") : path + step, MAX_PATH_LENGTH);
}

/** Keywords whose value is a schema or a list of schemas. */
export const SCHEMA_KEYWORDS = new Set([
  "additionalItems",
  "additionalProperties",
  "allOf",
  "anyOf",
  "contains",
  "else",
  "if",
  "items",
  "not",
  "oneOf",
  "prefixItems",
  "propertyNames",
  "then",
  "unevaluatedItems",
  "unevaluatedProperties",
]);

/** Keywords whose value gives a schema for each of some names. */
export const SCHEMA_MAP_KEYWORDS = new Set(["dependencies", "dependentSchemas", "patternProperties", "properties"]);

/** Keywords that can hold an object which is not itself a schema. */
const NOT_SCHEMAS = new Set(["const", "default", "enum", "example", "examples", "$defs", "definitions"]);

export interface Subschema {
  schema: JsonObject;
  /** The value that it describes. Moving a schema into `$defs` or reordering a union does not change this. */
  path: string;
}

/**
 * Every schema in a document, once. Data, such as a `default` or a property's name, is never read as a keyword.
 * With `extensions`, an object under an unknown keyword, such as OpenAPI's `components`, counts as a schema too.
 */
export function subschemasOf(root: Json | undefined, { extensions = false } = {}): Subschema[] {
  if (!isJsonObject(root)) return [];
  const paths = new Map<JsonObject, string>();
  const definitions: [string, Json][] = [];
  const visit = (start: Json, path: string): void => {
    const queue: [Json | undefined, string][] = [[start, path]];
    for (const [schema, path] of queue) {
      if (!isJsonObject(schema) || paths.has(schema)) continue;
      paths.set(schema, path);
      queue.push([resolvePointer(root, schema.$ref), path]);
      for (const [step, child] of childrenOf(schema, extensions)) queue.push([child, extendPath(path, step)]);
      for (const entry of [...entriesOf(schema.$defs), ...entriesOf(schema.definitions)]) definitions.push(entry);
    }
  };
  visit(root, "");
  // Clients also read the definitions that nothing refers to.
  for (const [name, definition] of definitions) visit(definition, `$defs.${name}`);
  return Array.from(paths, ([schema, path]) => ({ schema, path }));
}

function* childrenOf(schema: JsonObject, extensions: boolean): Generator<[PathStep, Json]> {
  for (const [keyword, value] of Object.entries(schema)) {
    if (SCHEMA_MAP_KEYWORDS.has(keyword)) {
      for (const [name, child] of entriesOf(value))
        yield [keyword === "properties" ? `.${name}` : stepOf(keyword), child];
    } else if (SCHEMA_KEYWORDS.has(keyword) || (extensions && !NOT_SCHEMAS.has(keyword))) {
      for (const child of [value].flat()) yield [stepOf(keyword), child];
    }
  }
}

function stepOf(keyword: string): PathStep {
  if (/items$|^contains$/i.test(keyword)) return "[]";
  return keyword.endsWith("Properties") ? ".*" : "";
}

/** Sorted, so that a schema used twice is always found by the same path. */
function entriesOf(value: Json | undefined): [string, Json][] {
  return isJsonObject(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : [];
}
