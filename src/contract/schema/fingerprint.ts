import { SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS } from "../../json-schema/walk.ts";
import { sha256 } from "../../support/hash.ts";
import { canonicalJson, isJsonObject, type Json, type JsonObject } from "../../support/json.ts";
import { type SchemaDocument, STEPS_TO_MAKE } from "./document.ts";
import { readKeywords } from "./spelling.ts";

const UNORDERED = new Set(["allOf", "anyOf", "oneOf", "enum", "required", "type"]);
const REFERENCES = new Set(["$ref", "$dynamicRef", "$recursiveRef"]);

/** Equal for two schemas that, with all they refer to, differ only in prose, order, draft or use of `$ref`. */
export function schemaFingerprint(start: Json, document: SchemaDocument): string {
  const known = new Map<Json, string>();
  /** The schemas being read, each with the reference by which one of its own parts led back to it. */
  const open = new Map<Json, string>();

  function ofSchema(schema: Json, reference = ""): string {
    document.spend(STEPS_TO_MAKE);
    if (!isJsonObject(schema)) return schema === true ? sha256("[]") : canonicalJson(schema);
    if (open.has(schema)) {
      open.set(schema, open.get(schema) || reference);
      return `back to ${open.get(schema)}`;
    }
    if (!known.has(schema)) {
      open.set(schema, "");
      const digest = ofKeywords(schema);
      known.set(schema, digest + open.get(schema));
      open.delete(schema);
    }
    return known.get(schema) as string;
  }

  function ofKeywords(schema: JsonObject): string {
    const { keywords, malformed } = readKeywords(schema);
    const parts = Object.entries(keywords).map(([keyword, value]) => [keyword, ofValue(keyword, value)]);
    for (const [keyword, value] of Object.entries(malformed))
      parts.push([`malformed ${keyword}`, canonicalJson(value)]);
    if (parts.length === 1 && keywords.$ref !== undefined) return ofReference("$ref", keywords.$ref);
    if (parts.length === 1 && keywords.allOf?.length === 1) return ofSchema(keywords.allOf[0] as Json);
    return sha256(JSON.stringify(parts.sort()));
  }

  function ofValue(keyword: string, value: Json): string {
    if (REFERENCES.has(keyword)) return ofReference(keyword, String(value));
    if (SCHEMA_MAP_KEYWORDS.has(keyword)) {
      const members = Object.entries(value as JsonObject).map(([name, member]) => [name, ofSchema(member)]);
      return JSON.stringify(members.sort());
    }
    const ofMember = (member: Json): string =>
      SCHEMA_KEYWORDS.has(keyword) ? ofSchema(member) : canonicalJson(member);
    if (!Array.isArray(value)) return ofMember(value);
    document.spend(value.length);
    const members = value.map(ofMember);
    return JSON.stringify(UNORDERED.has(keyword) ? members.sort() : members);
  }

  function ofReference(keyword: string, reference: string): string {
    const target = keyword === "$ref" ? document.resolve(reference) : undefined;
    if (target !== undefined) return ofSchema(target, reference);
    // With ids or anchors about, what we cannot follow could lead anywhere in the document.
    return JSON.stringify([keyword, reference, keyword !== "$ref" || document.hasAnchors ? document.digest() : ""]);
  }

  return ofSchema(start);
}
