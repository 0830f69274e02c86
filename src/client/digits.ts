// Parsing rounds an integer past 2^53, such as a 64-bit id. So a result that may hold one carries its message's text.
import { exactJsonAt, isJsonObject, type JsonObject } from "../support/json.ts";

/** A symbol survives the SDK's copies of a result, and is in no JSON. */
const SOURCE = Symbol("source");

type Sourced = { [SOURCE]?: { text: string; path: string[] } };

export function keepSource(message: object, text: string): void {
  const keep = (holder: unknown, path: string[]): void => {
    if (!isJsonObject(holder) || !isJsonObject(holder.result)) return;
    (holder.result as Sourced)[SOURCE] = { text, path: [...path, "result"] };
  };
  keep(message, []);
  // A finished task holds the call's result in its own.
  keep((message as JsonObject).result, ["result"]);
}

/** That part of a result as JSON with the digits that were sent. Undefined where parsing lost none. */
export function exactText(result: JsonObject, path: string[]): string | undefined {
  const source = (result as Sourced)[SOURCE];
  return source && exactJsonAt(source.text, [...source.path, ...path]);
}
