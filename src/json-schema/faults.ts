// Whether a document is a JSON Schema at all. The meta-schemas say the same, but take a validator to load and compile.
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";
import { resolvePointer } from "./reference.ts";
import type { Subschema } from "./walk.ts";

export interface SchemaFault {
  /** Of the schema that has the keyword. */
  path: string;
  /** Such as `type`, or `properties.oneOf` for one member. */
  keyword: string;
  value: Json;
  /** Such as "a list of schemas". */
  wanted: string;
}

type Form = [wanted: string, fits: (value: Json) => boolean];

const TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];

const isSchema = (value: Json | undefined): boolean => typeof value === "boolean" || isJsonObject(value);
const isSchemaList = (value: Json): boolean => Array.isArray(value) && value.length > 0 && value.every(isSchema);
const isNames = (value: Json): value is string[] =>
  Array.isArray(value) && value.every((name) => typeof name === "string") && new Set(value).size === value.length;

function isTypes(value: Json): boolean {
  const names = typeof value === "string" ? [value] : value;
  return isNames(names) && names.length > 0 && names.every((name) => TYPES.includes(name));
}

const SCHEMA: Form = ["a schema", isSchema];
const NAMES: Form = ["a list of distinct names", isNames];

function formsOf(groups: [keywords: string, form: Form][]): Map<string, Form> {
  return new Map(groups.flatMap(([keywords, form]) => keywords.split(" ").map((keyword) => [keyword, form] as const)));
}

const MEMBER_FORMS = formsOf([
  ["properties patternProperties dependentSchemas $defs definitions", SCHEMA],
  ["dependentRequired", NAMES],
  ["dependencies", ["a schema or a list of names", (value) => isSchema(value) || isNames(value)]],
]);

const FORMS = formsOf([
  ["type", [`one or more of ${TYPES.join(", ")}`, isTypes]],
  ["required", NAMES],
  ["enum examples", ["a list", Array.isArray]],
  ["minimum maximum exclusiveMinimum exclusiveMaximum", ["a number", (value) => typeof value === "number"]],
  ["multipleOf", ["a number above 0", (value) => typeof value === "number" && value > 0]],
  [
    "minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties",
    ["an integer from 0", (value) => Number.isInteger(value) && Number(value) >= 0],
  ],
  [
    "$schema $id $ref $anchor $comment title description pattern format contentEncoding contentMediaType",
    ["a string", (value) => typeof value === "string"],
  ],
  ["uniqueItems deprecated readOnly writeOnly", ["a boolean", (value) => typeof value === "boolean"]],
  ["not if then else contains propertyNames additionalProperties additionalItems", SCHEMA],
  ["unevaluatedProperties unevaluatedItems", SCHEMA],
  ["items", ["a schema", (value) => isSchema(value) || isSchemaList(value)]],
  ["allOf anyOf oneOf prefixItems", ["a list of one or more schemas", isSchemaList]],
  [[...MEMBER_FORMS.keys()].join(" "), ["an object", isJsonObject]],
]);

/** The keywords whose value is of the wrong form, and the references that lead nowhere. `parts` has the root first. */
export function schemaFaults(parts: Subschema[]): SchemaFault[] {
  const leadsToSchema = referenceChecker(parts.map(({ schema }) => schema));
  const isDraft4 = String(parts[0]?.schema.$schema).includes("draft-04");
  return parts.flatMap(({ schema, path }) =>
    Object.entries(schema).flatMap(([keyword, value]): SchemaFault[] => {
      const [wanted, fits] = FORMS.get(keyword) ?? [];
      if (!wanted || (isDraft4 && keyword.startsWith("exclusive") && typeof value === "boolean")) return [];
      if (!fits?.(value)) return [{ path, keyword, value, wanted }];
      if (keyword === "$ref" && !leadsToSchema(String(value))) {
        return [{ path, keyword, value, wanted: "a reference to a part of the same schema" }];
      }
      const member = MEMBER_FORMS.get(keyword);
      return Object.entries(member ? (value as JsonObject) : {}).flatMap(([name, inner]) =>
        !member || member[1](inner) ? [] : [{ path, keyword: `${keyword}.${name}`, value: inner, wanted: member[0] }],
      );
    }),
  );
}

/** Lenient where `$id`s are about: a reference is good if it fits any part that it could be relative to. */
function referenceChecker(parts: JsonObject[]): (reference: string) => boolean {
  const idOf = ({ $id }: JsonObject): string => (typeof $id === "string" ? $id : "");
  const documents = parts.filter((part, index) => index === 0 || /^[^#]/.test(idOf(part)));
  const anchors = new Set(parts.flatMap((part) => [part.$anchor, part.$dynamicAnchor, idOf(part).split("#")[1]]));
  const lastSegment = (uri: string): string | undefined => uri.split("#")[0]?.split("/").at(-1);
  return (reference) => {
    if (/^https?:\/\/json-schema\.org\//.test(reference)) return true;
    const [address = "", fragment = ""] = reference.split("#");
    const named = address ? documents.filter((part) => lastSegment(idOf(part)) === lastSegment(address)) : documents;
    if (/^[^/]/.test(fragment)) return named.length > 0 && anchors.has(fragment);
    return named.some((part) => isSchema(resolvePointer(part, fragment === "/" ? "#" : `#${fragment}`)));
  };
}
