import { isJsonObject, type Json, type JsonObject, listIn, objectIn } from "../support/json.ts";
import { resolvePointer } from "./reference.ts";

// An input schema as a generator needs to read it. It may be malformed in any way.

const MAX_HOPS = 8;

/** The forms that a value may take, each with its references followed and its `allOf` joined. Never empty. */
export function formsOf(schema: Json | undefined, root: Json | undefined, hops = 0): JsonObject[] {
  if (!isJsonObject(schema) || hops > MAX_HOPS) return [{}];
  const { $ref, allOf, anyOf, oneOf, ...own } = schema;
  const parts = [...($ref === undefined ? [] : [resolvePointer(root, $ref)]), ...listIn(allOf)];
  const inner = (part: Json | undefined): JsonObject[] => formsOf(part, root, hops + 1);
  const choices = [
    ...parts.map(inner),
    listIn(anyOf ?? oneOf)
      .slice(0, 12)
      .flatMap(inner),
  ].filter((forms) => forms.length > 0);
  const joined = choices.reduce(
    (forms, more) => forms.flatMap((form) => more.map((other) => join(other, form))).slice(0, 12),
    [own],
  );
  const forms = joined.flatMap((form) =>
    Array.isArray(form.type) ? form.type.map((type) => ({ ...form, type })) : [form],
  );
  const real = forms.filter(
    ({ type, not, const: only }) =>
      type !== "null" && only !== null && !(isJsonObject(not) && Object.keys(not).length === 0),
  );
  return real.length > 0 ? real : [{ const: null }];
}

function join(a: JsonObject, b: JsonObject): JsonObject {
  const properties = { ...propertiesOf(b), ...propertiesOf(a) };
  return {
    ...a,
    ...b,
    ...(Object.keys(properties).length > 0 && { properties }),
    required: [...new Set([...listIn(a.required), ...listIn(b.required)])],
  };
}

export function propertiesOf({ properties }: JsonObject): JsonObject {
  return objectIn(properties);
}

export function typeOfForm(form: JsonObject): string {
  if (typeof form.type === "string") return form.type;
  if (form.properties) return "object";
  if (form.items) return "array";
  return ["number", "boolean"].find((type) => typeof form.default === type) ?? "string";
}

/** The lowest and highest number that the form allows. */
export function rangeOf(form: JsonObject): [number, number] {
  const bound = (value: Json | undefined, none: number): number => (typeof value === "number" ? value : none);
  const [above, below] = [bound(form.exclusiveMinimum, -Infinity), bound(form.exclusiveMaximum, Infinity)];
  const step =
    form.type === "integer"
      ? 1
      : Math.min(
          1,
          (Math.min(below, bound(form.maximum, Infinity)) - Math.max(above, bound(form.minimum, -Infinity))) / 4,
        );
  return [
    Math.max(bound(form.minimum, -Infinity), above + step),
    Math.min(bound(form.maximum, Infinity), below - step),
  ];
}
