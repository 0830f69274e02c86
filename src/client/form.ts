import { EXAMPLE_OF_FORMAT } from "../json-schema/examples.ts";
import { isJsonObject, type Json, type JsonObject, objectIn } from "../support/json.ts";

const MAX_TEXT_LENGTH = 10_000;

/** What a user who agrees to everything would enter in an elicitation's form, whose fields are all flat. */
export function fillForm(schema: Json | undefined): JsonObject {
  const fields = objectIn(objectIn(schema).properties);
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]) => (isJsonObject(field) ? [[name, valueFor(field)]] : [])),
  );
}

function valueFor(field: JsonObject): Json {
  // Before its default, since a confirmation is off until it is given.
  if (field.type === "boolean") return field.const ?? true;
  const stated = field.const ?? field.default ?? choicesOf(field)[0];
  if (stated !== undefined) return stated;
  if (field.type === "array") return choicesOf(field.items).slice(0, within(1, field.minItems, field.maxItems));
  if (field.type === "number") return within(1, field.minimum, field.maximum);
  if (field.type === "integer") return Math.ceil(within(1, field.minimum, field.maximum));
  const length = Math.min(within("example".length, field.minLength, field.maxLength), MAX_TEXT_LENGTH);
  return EXAMPLE_OF_FORMAT[String(field.format)] ?? "".padEnd(length, "example");
}

function choicesOf(field: Json | undefined): Json[] {
  const choices = isJsonObject(field) ? (field.enum ?? field.oneOf ?? field.anyOf) : undefined;
  return Array.isArray(choices)
    ? choices.flatMap((choice) => (isJsonObject(choice) ? (choice.const ?? []) : choice))
    : [];
}

function within(wanted: number, low: Json | undefined, high: Json | undefined): number {
  return Math.min(Math.max(wanted, Number(low ?? -Infinity)), Number(high ?? Infinity));
}
