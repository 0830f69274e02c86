import type { Json } from "../support/json.ts";
import type { Author, Validator, Violation } from "./compile.ts";

export type { Violation };

const validators = new Map<string, Validator>();
const prepared = new WeakSet<object>();
/** A quicker call would be timed as slower than it was, if its answer had to wait for the compiler. */
const SLOW_CALL_MS = 30;

/** Starts loading the validator, for a caller that is about to wait for something else. */
export function preloadValidator(): void {
  // A failure comes back when the validator is really needed.
  import("./compile.ts").catch(() => {});
}

/** Compiles a server's schema shortly, if nothing has asked for it by then. */
export function prepareValidator(schema: Json): void {
  if (typeof schema !== "object" || !schema || prepared.has(schema)) return;
  prepared.add(schema);
  setTimeout(() => validatorOf(schema, "server").catch(() => {}), SLOW_CALL_MS).unref();
}

/** Throws when the schema cannot be used. */
export async function validatorOf(schema: Json, author: Author): Promise<Validator> {
  const { compileSchema } = await import("./compile.ts");
  const key = `${author} ${JSON.stringify(schema)}`;
  const validator = validators.get(key) ?? (await compileSchema(schema, author));
  validators.set(key, validator);
  return validator;
}

/** The ways in which the value breaks a schema that a server published. Throws when the schema cannot be used. */
export async function schemaViolations(schema: Json, value: Json): Promise<string[]> {
  return (await validatorOf(schema, "server"))(value).map(({ path, rule }) => `${path} ${rule}`);
}
