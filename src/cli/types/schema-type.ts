import { isJsonObject, type Json, type JsonObject, objectIn } from "../../support/json.ts";
import { docComment, literal } from "./syntax.ts";

/** Anything nested deeper is `unknown`. */
const MAX_DEPTH = 64;

/** Where in a schema a type is being written. */
export interface TypeContext {
  indent: string;
  depth: number;
  /** Inside an object or array, where a type may refer to itself. */
  nested: boolean;
  /** The type that a `$ref` stands for. */
  reference(ref: string, place: TypeContext): string;
}

/** The type of the values that a JSON Schema accepts. What TypeScript cannot say is left open. */
export function typeFor(schema: Json | undefined, outer: TypeContext): string {
  if (schema === false) return "never";
  if (!isJsonObject(schema) || outer.depth > MAX_DEPTH) return "unknown";
  const place = { ...outer, depth: outer.depth + 1 };
  const each = (list: Json[]): string[] => list.map((member) => typeFor(member, place));
  const parts = [
    typeof schema.$ref === "string" ? place.reference(schema.$ref, place) : "unknown",
    ownType(schema, place),
    ...[schema.anyOf, schema.oneOf].filter(Array.isArray).map((list) => union(each(list))),
    ...(Array.isArray(schema.allOf) ? each(schema.allOf) : []),
  ].filter((part) => part !== "unknown");
  const type = parts.length > 1 ? parts.map((part) => `(${part})`).join(" & ") : (parts[0] ?? "unknown");
  return schema.nullable === true ? union([type, "null"]) : type;
}

function union(types: string[]): string {
  return types.includes("unknown") ? "unknown" : [...new Set(types)].join(" | ") || "never";
}

function ownType(schema: JsonObject, place: TypeContext): string {
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (Array.isArray(values)) {
    return union(values.map((value) => (value !== null && typeof value === "object" ? "object" : literal(value))));
  }
  const inner = { ...place, nested: true };
  const names = new Set([schema.type ?? (schema.properties ? "object" : "any")].flat());
  return union(
    [...names].map((name) => {
      if (name === "object") return objectType(schema, inner);
      if (name === "array") return arrayType(schema, inner);
      if (name === "integer") return "number";
      return name === "string" || name === "number" || name === "boolean" || name === "null" ? name : "unknown";
    }),
  );
}

function arrayType(schema: JsonObject, place: TypeContext): string {
  const [tuple, rest] = Array.isArray(schema.items)
    ? [schema.items, schema.additionalItems]
    : [Array.isArray(schema.prefixItems) ? schema.prefixItems : [], schema.items];
  if (tuple.length === 0) return `Array<${typeFor(rest, place)}>`;
  const required = typeof schema.minItems === "number" ? schema.minItems : 0;
  const slots = tuple.map((item, index) => (index < required ? typeFor(item, place) : `(${typeFor(item, place)})?`));
  const isClosed = rest === false || schema.maxItems === tuple.length;
  return `[${[...slots, ...(isClosed ? [] : [`...(${typeFor(rest, place)})[]`])].join(", ")}]`;
}

function objectType(schema: JsonObject, place: TypeContext): string {
  const properties = Object.entries(objectIn(schema.properties));
  const others = schema.patternProperties ? true : schema.additionalProperties;
  if (properties.length === 0) {
    if (others === undefined && (schema.$ref || schema.anyOf || schema.oneOf || schema.allOf)) return "unknown";
    const takesNothing = others === undefined && schema.properties !== undefined;
    return `{ [key: string]: ${takesNothing ? "never" : typeFor(others, place)} }`;
  }
  const required = new Set(Array.isArray(schema.required) ? schema.required : []);
  const indent = `${place.indent}  `;
  const members = properties.map(([key, property]) => {
    const comment = docComment(isJsonObject(property) && property.description, indent);
    return `${comment}${indent}${literal(key)}${required.has(key) ? "" : "?"}: ${typeFor(property, { ...place, indent })};\n`;
  });
  // JSON Schema allows unlisted keys by default. Only a schema that says so gets them, or a typo would compile.
  if (others) members.push(`${indent}[key: string]: unknown;\n`);
  return `{\n${members.join("")}${place.indent}}`;
}
