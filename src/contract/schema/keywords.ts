import { unescape as unescapeUri } from "node:querystring";
import { isJsonObject, type Json } from "../../support/json.ts";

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

/** What a reference such as `#/$defs/Note` points at, or undefined when it is no JSON Pointer into the document. */
export function resolvePointer(root: Json, reference: Json | undefined): Json | undefined {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return undefined;
  let target: Json | undefined = root;
  for (const token of reference.split("/").slice(1)) {
    const key = unescapeUri(token).replaceAll("~1", "/").replaceAll("~0", "~");
    if (Array.isArray(target)) target = target[Number(key)];
    else target = isJsonObject(target) && Object.hasOwn(target, key) ? target[key] : undefined;
  }
  return target;
}
