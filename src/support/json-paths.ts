import { isJsonObject, type Json, type JsonObject, objectIn } from "./json.ts";

export type JsonPath = (string | number)[];

/** Every value in the JSON, containers too, with its path. */
export function nodesOf(value: Json | undefined, path: JsonPath = []): [JsonPath, Json][] {
  if (value === undefined) return [];
  const children = Array.isArray(value) ? [...value.entries()] : Object.entries(objectIn(value));
  return [[path, value], ...children.flatMap(([key, child]) => nodesOf(child, [...path, key]))];
}

/** The value at the path, which follows own keys only. */
export function valueIn(input: Json | undefined, path: JsonPath): Json | undefined {
  return path.reduce<Json | undefined>(
    (inner, key) =>
      typeof inner === "object" && inner && Object.hasOwn(inner, key) ? (inner as JsonObject)[key] : undefined,
    input,
  );
}

/** A copy with the value at the path. */
export function withValue<T extends Json>(input: T, [key, ...rest]: JsonPath, value: Json): T {
  if (key === undefined) return value as T;
  const inner = withValue(valueIn(input, [key]) ?? {}, rest, value);
  return (
    Array.isArray(input)
      ? input.map((item, at) => (at === key ? inner : item))
      : { ...(input as JsonObject), [key]: inner }
  ) as T;
}

/** A copy of the value with each text and number, at any depth, replaced. */
export function replaceLeaves(value: Json, replace: (leaf: Json) => Json): Json {
  if (Array.isArray(value)) return value.map((item) => replaceLeaves(item, replace));
  if (!isJsonObject(value)) return replace(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, replaceLeaves(item, replace)]));
}
