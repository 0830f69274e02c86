import * as z from "zod/mini";
import type { Json, JsonObject } from "./json.ts";

// The parts from which fixtures, assertions and the config are defined. None changes the value that it checks.

export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const text = z.string();
export const filledText = z.string().check(z.minLength(1));
export const anyJson = z.unknown() as z.ZodMiniType<Json>;
export const jsonObject: z.ZodMiniType<JsonObject> = z.record(text, anyJson);
export const fraction = z.number().check(z.gte(0), z.lte(1));
export const positiveInteger = z.int().check(z.gte(1));
export const milliseconds = positiveInteger.check(z.lte(LONGEST_TIMER_MS));

export function filledList<T>(item: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  return z.array(item).check(z.minLength(1));
}

export function oneOrMore<T>(item: z.ZodMiniType<T>): z.ZodMiniType<T | T[]> {
  return z.union([item, filledList(item)]);
}

export function listOf<T>(oneOrMany: T | T[]): T[] {
  return Array.isArray(oneOrMany) ? oneOrMany : [oneOrMany];
}

/** An optional key, with the help that editors show for it. */
export function option<T>(description: string, shape: z.ZodMiniType<T>): z.ZodMiniOptional<z.ZodMiniType<T>> {
  return z.optional(shape).register(z.globalRegistry, { description });
}

/** An optional key that may also be left without a value, as in `input:`. */
export function section<T>(description: string, shape: z.ZodMiniType<T>): z.ZodMiniOptional<z.ZodMiniType<T | null>> {
  return option(description, z.nullable(shape));
}
