import * as z from "zod/mini";
import { caseShape } from "../suite/definition.ts";
import { checkShape } from "../suite/shape.ts";
import type { Source } from "../suite/source.ts";
import { UsageError } from "../support/errors.ts";
import { isJsonObject } from "../support/json.ts";

export const anything = z.optional(z.unknown());
export const flag = z.optional(z.boolean());

/** The shapes of `ChatSettings`, which are a fixture's under other names. */
export const CHAT_SETTINGS = {
  systemPrompt: z.optional(z.string()),
  temperature: caseShape.shape.temperature,
  maxSteps: caseShape.shape.max_steps,
};

/** The options that are set, checked as a fixture's keys are: a misspelt one must not leave its default in force. */
export function checked<T extends object>(owner: string, options: T, shape: z.ZodMiniType): T {
  if (!isJsonObject(options)) throw new UsageError(`${owner} must be given as an object.`);
  const source: Source = { file: owner, value: options, origins: new WeakMap(), problems: [] };
  const sound = checkShape(source, [], shape);
  if (source.problems.length > 0) {
    throw new UsageError(source.problems.map(({ message }) => `${owner}: ${message}`).join("\n"));
  }
  return withoutUnset(sound) as T;
}

/** Spread over defaults, an `undefined` would replace them. */
function withoutUnset<T extends object>(options: T | undefined): Partial<T> {
  return Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value != null)) as Partial<T>;
}
