import { isJsonObject, type Json, type JsonObject } from "../../support/json.ts";
import { resolvePointer, SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS } from "./keywords.ts";
import { extendPath, type PathStep } from "./path.ts";

export interface Subschema {
  schema: JsonObject;
  /** The value that it describes. Moving a schema into `$defs` or reordering a union does not change this. */
  path: string;
}

/** Every schema in a document, once. Data, such as a `default` or a property's name, is never read as a keyword. */
export function subschemasOf(root: Json | undefined): Subschema[] {
  if (!isJsonObject(root)) return [];
  const paths = new Map<JsonObject, string>();
  const definitions: [string, Json][] = [];
  const visit = (start: Json, path: string): void => {
    const queue: [Json | undefined, string][] = [[start, path]];
    for (const [schema, path] of queue) {
      if (!isJsonObject(schema) || paths.has(schema)) continue;
      paths.set(schema, path);
      queue.push([resolvePointer(root, schema.$ref), path]);
      for (const [step, child] of childrenOf(schema)) queue.push([child, extendPath(path, step)]);
      for (const entry of [...entriesOf(schema.$defs), ...entriesOf(schema.definitions)]) definitions.push(entry);
    }
  };
  visit(root, "");
  // Clients also read the definitions that nothing refers to.
  for (const [name, definition] of definitions) visit(definition, `$defs.${name}`);
  return Array.from(paths, ([schema, path]) => ({ schema, path }));
}

function* childrenOf(schema: JsonObject): Generator<[PathStep, Json]> {
  for (const [keyword, value] of Object.entries(schema)) {
    if (SCHEMA_MAP_KEYWORDS.has(keyword)) {
      for (const [name, child] of entriesOf(value))
        yield [keyword === "properties" ? `.${name}` : stepOf(keyword), child];
    } else if (SCHEMA_KEYWORDS.has(keyword)) {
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
