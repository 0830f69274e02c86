import { isJsonObject, type Json, type JsonObject } from "../../support/json.ts";
import { PATTERN_LABELS, textsMatching, trimPattern } from "./patterns.ts";
import type { JsonType, Keywords } from "./spelling.ts";
import {
  ANYTHING,
  type Bound,
  compareBounds,
  type Schemas,
  tighten,
  type Unmodelled,
  type Variant,
} from "./variant.ts";

/** Number formats that put no limit on a JSON number. */
const WIDE_NUMBER_FORMATS = new Set(["int64", "float", "double"]);
/** Keywords whose subschemas change what `unevaluated*` applies to. */
const APPLICATORS = [
  "$ref",
  "$dynamicRef",
  "$recursiveRef",
  "allOf",
  "anyOf",
  "oneOf",
  "if",
  "dependencies",
  "patternProperties",
  "contains",
];

/** The variants that one schema's own keywords allow, before its `enum`, `$ref` and unions. */
export function ownVariants(schema: JsonObject, keywords: Keywords, forAllTypes: Unmodelled[]): readonly Variant[] {
  const { type: types } = keywords;
  const variants = ANYTHING.flatMap((all): Variant[] => {
    const isInteger = all.type === "number" && types?.includes("integer") && !types.includes("number");
    if (types && !types.includes(all.type) && !isInteger) return [];
    const rules = rulesFor(all.type, schema, keywords);
    if (isInteger) rules.multiples = [1, ...(rules.multiples ?? [])];
    rules.unmodelled = [...forAllTypes, ...(rules.unmodelled ?? [])];
    const stated = Object.entries(rules).filter(([, rule]) => rule && !(Array.isArray(rule) && rule.length === 0));
    const variant = stated.length === 0 ? all : tighten({ ...all, ...Object.fromEntries(stated) });
    return variant ? [variant] : [];
  });
  return variants.length === ANYTHING.length && variants.every((v, i) => v === ANYTHING[i]) ? ANYTHING : variants;
}

function rulesFor(type: JsonType, schema: JsonObject, keywords: Keywords): Partial<Variant> {
  if (type === "number") return numberRules(keywords);
  if (type === "string") return stringRules(keywords);
  if (type === "array") return arrayRules(schema, keywords);
  return type === "object" ? objectRules(schema, keywords) : {};
}

function numberRules({
  minimum,
  maximum,
  exclusiveMinimum,
  exclusiveMaximum,
  multipleOf,
  format,
}: Keywords): Partial<Variant> {
  return {
    min: numberBound("min", minimum, exclusiveMinimum),
    max: numberBound("max", maximum, exclusiveMaximum),
    multiples: multipleOf ? [multipleOf] : [],
    formats: format && !WIDE_NUMBER_FORMATS.has(format) ? [format] : [],
  };
}

function numberBound(end: "min" | "max", inclusive?: number, exclusive?: number): Bound | undefined {
  // Zod 4 gives every integer these bounds, past which a JavaScript client cannot count anyway.
  const isSafeLimit = inclusive === (end === "min" ? Number.MIN_SAFE_INTEGER : Number.MAX_SAFE_INTEGER);
  const closed = isSafeLimit ? undefined : bound(inclusive);
  const open = exclusive === undefined ? undefined : { value: exclusive, exclusive: true };
  return closed && (!open || compareBounds(end, closed, open) > 0) ? closed : open;
}

function stringRules({ minLength, maxLength, pattern, format }: Keywords): Partial<Variant> {
  const trimmed = trimPattern(pattern ?? "");
  return {
    min: bound(minLength || undefined),
    max: bound(maxLength),
    patterns: trimmed ? [trimmed] : [],
    formats: format && !PATTERN_LABELS.has(format) ? [format] : [],
  };
}

function arrayRules(schema: JsonObject, keywords: Keywords): Partial<Variant> {
  const { minItems, maxItems, uniqueItems, prefixItems, items } = keywords;
  const unevaluated = readUnevaluated("unevaluatedItems", schema, keywords);
  return {
    min: bound(minItems || undefined),
    max: bound(maxItems),
    unique: uniqueItems,
    tuple: prefixItems?.map(schemasOf),
    rest: schemasOf(items ?? unevaluated.rest),
    unmodelled: [...unevaluated.rules, ...unmodelledRule(keywords, "contains", "minContains", "maxContains")],
  };
}

function objectRules(schema: JsonObject, keywords: Keywords): Partial<Variant> {
  const { minProperties, maxProperties, properties, required, additionalProperties, propertyNames } = keywords;
  const unevaluated = readUnevaluated("unevaluatedProperties", schema, keywords);
  const patterned = patternRule(keywords);
  return {
    min: bound(minProperties || undefined),
    max: bound(maxProperties),
    properties: properties && new Map(Object.entries(properties).map(([name, member]) => [name, schemasOf(member)])),
    required,
    rest: patterned.length > 0 ? [] : schemasOf(additionalProperties ?? unevaluated.rest),
    propertyNames: schemasOf(propertyNames),
    unmodelled: [...unevaluated.rules, ...patterned, ...unmodelledRule(keywords, "dependencies")],
  };
}

/** Alone, `unevaluated*` is `items` or `additionalProperties`. Beside an applicator, it depends on the whole schema. */
function readUnevaluated(
  keyword: "unevaluatedItems" | "unevaluatedProperties",
  schema: JsonObject,
  keywords: Keywords,
): { rest?: Json; rules: Unmodelled[] } {
  const rest = keywords[keyword];
  const isEntangled = schemasOf(rest).length > 0 && APPLICATORS.some((name) => name in keywords);
  return isEntangled ? { rules: [{ keyword, schema }] } : { rest, rules: [] };
}

/** `patternProperties`, with the `additionalProperties` that depends on it and the declared names that bear on either. */
function patternRule({ patternProperties = {}, additionalProperties = true, properties = {} }: Keywords): Unmodelled[] {
  const patterns = Object.keys(patternProperties);
  if (patterns.length === 0) return [];
  const declared = Object.keys(properties);
  const isOpen = schemasOf(additionalProperties).length === 0;
  const names = isOpen ? patterns.flatMap((pattern) => [...textsMatching(pattern, declared)]) : declared;
  const schema = {
    patternProperties,
    additionalProperties,
    properties: Object.fromEntries(names.map((name) => [name, true])),
  };
  return [{ keyword: "patternProperties", schema }];
}

/** The keyword with its companions, as one rule, if the schema has it. */
export function unmodelledRule(keywords: Keywords, keyword: keyof Keywords, ...companions: string[]): Unmodelled[] {
  if (keywords[keyword] === undefined) return [];
  const entries = Object.entries(keywords).filter(([name]) => name === keyword || companions.includes(name));
  return [{ keyword, schema: Object.fromEntries(entries) }];
}

/** An empty list for a schema that plainly allows everything. */
export function schemasOf(schema: Json | undefined): Schemas {
  const isEmpty = isJsonObject(schema) && Object.keys(schema).length === 0;
  return schema === undefined || schema === true || isEmpty ? [] : [schema];
}

function bound(value: number | undefined): Bound | undefined {
  return value === undefined ? undefined : { value, exclusive: false };
}
