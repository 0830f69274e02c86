// The validator for the schemas on which ajv is wrong. It is slower on large values, so the others stay with ajv.
import { Validator as Interpreter, type OutputUnit, type Schema, type SchemaDraft } from "@cfworker/json-schema";
import type { Json, JsonObject } from "../support/json.ts";
import type { Validator, Violation } from "./compile.ts";
import { resolvePointer } from "./reference.ts";

/** Keywords whose error only says that a subschema has one, which follows it. */
const RELAYS = /^(\$\w*ref|allOf|(pattern|additional|unevaluated)?properties|(prefix|additional|unevaluated)?items)$/i;

/** `parts` are the subschemas of `schema`, and are changed in place. */
export function interpretSchema(schema: JsonObject, parts: JsonObject[], draft: SchemaDraft): Validator {
  for (const part of parts) {
    if (part.nullable === true && part.type) part.type = [part.type, "null"].flat();
    delete part.$schema;
  }
  const interpreter = new Interpreter(schema as Schema, draft, false);
  return (value) => {
    const { errors } = interpreter.validate(value);
    const causes = errors.filter(({ keyword }) => !RELAYS.test(keyword));
    // A declared property that is invalid also counts as unevaluated, which would mislead.
    const invalid = new Set(causes.flatMap((error) => (error.keyword === "false" ? [] : placesOf(error))));
    const shown = causes.filter(
      ({ keyword, instanceLocation }) => keyword !== "false" || !invalid.has(instanceLocation),
    );
    return (shown.length > 0 ? shown : errors).map((error) => toViolation(error, value));
  };
}

/** The place of an error, and each that holds it. */
function placesOf({ instanceLocation }: OutputUnit): string[] {
  return instanceLocation.split("/").map((_, index, steps) => steps.slice(0, index + 1).join("/"));
}

function toViolation({ instanceLocation, keyword, error }: OutputUnit, root: Json): Violation {
  return {
    path: decodeURI(instanceLocation.slice(1)),
    rule: keyword === "false" ? "is not allowed" : `breaks \`${keyword}\`: ${error}`,
    value: resolvePointer(root, instanceLocation) ?? null,
  };
}
