import * as z from "zod/mini";
import { isJsonObject, type JsonObject } from "../../support/json.ts";

// DeepEval's Python package mixes snake_case and camelCase in one dump, and writes null for what is absent.
// A shape's `error` is what the value must be.

/** How messages write the name of an absent field. */
type Spelling = (camelCaseName: string) => string;

export const snakeCase: Spelling = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export const textField = z.string("a string");
export const objectField = z.custom<JsonObject>(isJsonObject, "an object");

export function choiceField<const Choice extends string>(choices: Choice[]): z.ZodMiniType<Choice> {
  return z.literal(choices, `one of ${choices.join(", ")}`);
}

/** An absent list is an empty one. */
export function listField<T>(item: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  return z.prefault(z.array(item, "a list"), []);
}

export function fieldOf(holder: unknown, name: string): unknown {
  return isJsonObject(holder) ? (holder[name] ?? holder[snakeCase(name)] ?? undefined) : undefined;
}

/** An object whose fields may be spelt either way. Others are ignored. */
export function fields<Shape extends z.core.$ZodShape>(
  shape: Shape,
  expected = "an object",
): z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>> {
  const respell = (value: unknown): unknown =>
    isJsonObject(value) ? Object.fromEntries(Object.keys(shape).map((name) => [name, fieldOf(value, name)])) : value;
  return z.pipe(z.transform(respell), z.object(shape, expected) as z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>>);
}

/** The shape, with what it accepts turned into our own form. */
export function converted<From, To>(shape: z.ZodMiniType<From>, convert: (value: From) => To): z.ZodMiniType<To> {
  return z.pipe(shape, z.transform(convert));
}

/** A part of a test case: the whole, the way to the part, and how to name its fields. */
export interface Place {
  testCase: unknown;
  path?: PropertyKey[];
  spell?: Spelling;
}

export function within(place: Place, ...path: PropertyKey[]): Place {
  return { ...place, path: [...(place.path ?? []), ...path] };
}

/** Throws a TypeError that gives the whole path of the first field that is wrong. */
export function readAt<T>(place: Place, shape: z.ZodMiniType<T>): T {
  const result = shape.safeParse(locate(place).found);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0] as z.core.$ZodIssue;
  const { written, found } = locate(within(place, ...path));
  if (typeof path.at(-1) !== "string") {
    throw new TypeError(`${written || "A test case"} must be an object, not ${kindOf(found)}`);
  }
  throw new TypeError(`${written} ${found === undefined ? "is missing: it " : ""}must be ${message}`);
}

/** The path as the user wrote it, and the value there. */
export function locate({ testCase, path = [], spell = (name) => name }: Place): { written: string; found: unknown } {
  let written = "";
  let found = testCase;
  for (const part of path) {
    if (typeof part === "string") {
      const key = [part, snakeCase(part)].find((name) => name in Object(found)) ?? spell(part);
      written += written ? `.${key}` : key;
      found = fieldOf(found, part);
    } else {
      written += `[${String(part)}]`;
      found = (found as unknown[])[part as number];
    }
  }
  return { written, found };
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  return Array.isArray(value) ? "a list" : `a ${typeof value}`;
}
