import { isJsonObject, type Json, type JsonObject } from "../../support/json.ts";

const TYPES = ["null", "boolean", "number", "string", "array", "object"] as const;
export type JsonType = (typeof TYPES)[number];

type Guard<T extends Json> = (value: Json) => value is T;

const isAny = (_value: Json): _value is Json => true;
const isNumber = (value: Json): value is number => typeof value === "number";
const isPositive = (value: Json): value is number => isNumber(value) && value > 0;
const isString = (value: Json): value is string => typeof value === "string";
const isBoolean = (value: Json): value is boolean => typeof value === "boolean";
const isList = (value: Json): value is Json[] => Array.isArray(value);
const isFilledList = (value: Json): value is Json[] => isList(value) && value.length > 0;
const isNames = (value: Json): value is string[] => isList(value) && value.every(isString);
const isTypes = (value: Json): value is string[] =>
  isNames(value) && value.length > 0 && value.every((name) => [...TYPES, "integer"].includes(name));

/** Every keyword that can make a value invalid, with the form that its value must have. */
const KEYWORDS = {
  type: isTypes,
  enum: isList,
  const: isAny,
  minimum: isNumber,
  maximum: isNumber,
  exclusiveMinimum: isNumber,
  exclusiveMaximum: isNumber,
  multipleOf: isPositive,
  minLength: isNumber,
  maxLength: isNumber,
  pattern: isString,
  format: isString,
  prefixItems: isList,
  items: isAny,
  minItems: isNumber,
  maxItems: isNumber,
  uniqueItems: isBoolean,
  contains: isAny,
  minContains: isAny,
  maxContains: isAny,
  unevaluatedItems: isAny,
  properties: isJsonObject,
  required: isNames,
  additionalProperties: isAny,
  propertyNames: isAny,
  minProperties: isNumber,
  maxProperties: isNumber,
  patternProperties: isJsonObject,
  dependencies: isJsonObject,
  unevaluatedProperties: isAny,
  $ref: isString,
  $dynamicRef: isAny,
  $recursiveRef: isAny,
  allOf: isFilledList,
  anyOf: isFilledList,
  oneOf: isFilledList,
  not: isAny,
  if: isAny,
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
  then: isAny,
  else: isAny,
};

type Name = keyof typeof KEYWORDS;
export type Keywords = { [K in Name]?: (typeof KEYWORDS)[K] extends Guard<infer T extends Json> ? T : never };

/** One schema's validating keywords, in one spelling for all drafts. Malformed ones are returned apart. */
export function readKeywords(schema: JsonObject): { keywords: Keywords; malformed: JsonObject } {
  const keywords: JsonObject = {};
  const malformed: JsonObject = {};
  for (const [name, value] of Object.entries(respell(schema))) {
    if (value === undefined || !Object.hasOwn(KEYWORDS, name)) continue;
    // Go writes a missing list as null, and PHP an empty map as a list.
    if ((value === null && name !== "const") || (name === "properties" && isList(value) && !value.length)) continue;
    (KEYWORDS[name as Name](value) ? keywords : malformed)[name] = value;
  }
  if (isNullDisputed(schema)) malformed.nullable = true;
  return { keywords, malformed };
}

/** OpenAPI generators mean `nullable` to allow null beside a reference, a union or an enum too. Validators disagree. */
function isNullDisputed(schema: JsonObject): boolean {
  if (schema.nullable !== true) return false;
  if (Array.isArray(schema.enum)) return !schema.enum.includes(null);
  return ["$ref", "allOf", "anyOf", "oneOf"].some((keyword) => keyword in schema);
}

function respell(schema: JsonObject): Record<string, Json | undefined> {
  const spelled: Record<string, Json | undefined> = { ...schema };
  const { type, items, dependencies, dependentRequired, dependentSchemas } = schema;
  if (type) spelled.type = [type, schema.nullable === true ? "null" : []].flat();
  if (schema.const !== undefined && schema.enum === undefined) {
    spelled.enum = [schema.const];
    spelled.const = undefined;
  }
  if (Array.isArray(items)) {
    spelled.prefixItems = items;
    spelled.items = schema.additionalItems;
  }
  if (schema.contentEncoding === "base64") spelled.format ??= "base64";
  for (const [bound, exclusive] of [
    ["minimum", "exclusiveMinimum"],
    ["maximum", "exclusiveMaximum"],
  ] as const) {
    if (typeof schema[exclusive] === "boolean") spelled[exclusive] = schema[exclusive] ? schema[bound] : undefined;
  }
  if (dependencies || dependentRequired || dependentSchemas) {
    spelled.dependencies = joinDependencies([dependencies, dependentRequired, dependentSchemas]);
  }
  return spelled;
}

/** For each property, the schemas that hold when it is present. */
function joinDependencies(spellings: (Json | undefined)[]): Json {
  const joined = new Map<string, Json[]>();
  for (const spelling of spellings) {
    if (!spelling) continue;
    if (!isJsonObject(spelling)) return spellings.map((value) => value ?? null);
    for (const [name, rule] of Object.entries(spelling)) {
      joined.set(name, [...(joined.get(name) ?? []), isList(rule) ? { required: rule } : rule]);
    }
  }
  return Object.fromEntries(Array.from(joined, ([name, allOf]) => [name, { allOf }]));
}
