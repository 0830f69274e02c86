// The validator for the schemas on which ajv is wrong. It is slower on large values, so the others stay with ajv.
import { type OutputUnit, type Schema, type SchemaDraft, Validator as Interpreter } from "@cfworker/json-schema";
import type { Json, JsonObject } from "../support/json.ts";
import type { Validator, Violation } from "./compile.ts";
import { resolvePointer } from "./reference.ts";

/** `parts` are the subschemas of `schema`, and are changed in place. */
export function interpretSchema(schema: JsonObject, parts: JsonObject[], draft: SchemaDraft): Validator {
  for (const part of parts) {
    if (part.nullable === true && part.type) part.type = [part.type, "null"].flat();
    delete part.$schema;
  }
  const interpreter = new Interpreter(schema as Schema, draft, false);
  return (value) => {
    const { errors } = interpreter.validate(value);
    // An error that only leads to the next one says nothing itself.
    const leadsOn = ({ keywordLocation }: OutputUnit, index: number): boolean =>
      errors[index + 1]?.keywordLocation.startsWith(`${keywordLocation}/`) === true;
    return errors
      .filter((error, index) => !leadsOn(error, index) && errors[index + 1]?.keyword !== "false")
      .map((error) => toViolation(error, value));
  };
}

function toViolation({ instanceLocation, keyword, error }: OutputUnit, root: Json): Violation {
  return {
    path: decodeURI(instanceLocation.slice(1)),
    rule: keyword === "false" ? "is not allowed" : `breaks \`${keyword}\`: ${error}`,
    value: resolvePointer(root, instanceLocation) ?? null,
  };
}
