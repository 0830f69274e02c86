import { isJsonObject, type Json } from "../../../support/json.ts";
import type { JsonPath } from "../../../support/json-paths.ts";
import { type SourceLiterals, usualText } from "../literals.ts";
import { keyOf } from "../vocabulary.ts";
import {
  FAILED,
  MORE,
  objectsIn,
  type ReplyShape,
  reshapedAt,
  shapeOfName,
  shapeOfSchema,
  sizeOf,
  ZERO,
} from "./reply-shapes.ts";
import type { Read } from "./scout.ts";
import { ANY_KEY, MARK } from "./spies.ts";

/** What is believed of one endpoint's replies. */
export interface Endpoint {
  key: string;
  shape: ReplyShape;
  format: "json" | "html" | "xml" | "text";
  /** What a scout is given next: an object of any fields; a list, if it read nothing of that; and from then on the shape. */
  scoutGets: "object" | "list" | "shape";
  /** The fields that the server reads, each with its path. Undefined if no scout could tell. */
  read?: Map<string, JsonPath>;
  /** The paths of the values that it has looked inside, on any visit. */
  entered: Set<string>;
  /** The fields that it takes for a sign of trouble. */
  absent: string[];
}

const NEXT_PAGE = /^(?:next|end_?[cC]ursor$|cursor$|after$|offset$|marker$|continu)/;

/** A lesson may be put in every object of a shape, and a shape that grew so each time would soon fill the record. */
const MAX_SIZE = 3000;

export function reshape(endpoint: Endpoint, shape: ReplyShape): void {
  if (sizeOf(shape) <= Math.max(MAX_SIZE, sizeOf(endpoint.shape))) endpoint.shape = shape;
}

/** The reply as a spy wants it. At first it has no field, so that no wrong guess hides what the server expects. */
export function wrappedForScout({ key, scoutGets, absent }: Endpoint, reply: Json, turn: number): Json {
  const patterns = [FAILED, ...(turn > 0 || scoutGets === "shape" ? [NEXT_PAGE, MORE] : [])].map(
    ({ source }) => source,
  );
  const known = turn > 2 || scoutGets === "shape" ? { reply } : scoutGets === "list" && { reply: [{}] };
  return { [MARK]: { endpoint: key, absent: [...patterns, ...absent.map((name) => `^${name}$`)].join("|"), ...known } };
}

/** Gives the shape what a scout has read. False if another visit would show no more. */
export function learnReads(endpoint: Endpoint, reads: Read[], literals: SourceLiterals): boolean {
  let { shape } = endpoint;
  const { scoutGets: given } = endpoint;
  const before = JSON.stringify(endpoint.shape);
  // To list an object's keys, as to print it does, says nothing of them.
  const telling = reads.filter(({ path, use, schema }) => {
    const isUsed = schema !== undefined || (Boolean(use) && use !== "needed");
    return isUsed || (path.length > 0 && path.at(-1) !== ANY_KEY);
  });
  for (const { path } of telling) for (const at of path.keys()) endpoint.entered.add(path.slice(0, at).join("/"));
  const hasInsides = (path: JsonPath): boolean => endpoint.entered.has(path.join("/"));
  // What is read inside a value says more than how the value itself is used.
  for (const read of telling.toSorted((a, b) => a.path.length - b.path.length)) {
    const name = String(read.path.findLast((key) => typeof key === "string") ?? "");
    if (endpoint.absent.includes(name)) continue;
    const change = (leaf: ReplyShape | undefined): ReplyShape =>
      asUsed(leaf ?? guessFor(name, literals), read, name, hasInsides(read.path), literals);
    shape = reshapedAt(shape, read.path, change) ?? {};
  }
  reshape(endpoint, shape);
  if (reads.length > 0) endpoint.read ??= new Map();
  for (const { path, schema } of telling) {
    const inner = schema === undefined ? [] : objectsIn(shapeOfSchema(schema, schema)).flatMap(Object.keys);
    for (const name of inner) endpoint.read?.set(name, [...path, name]);
    if (typeof path.at(-1) === "string") endpoint.read?.set(String(path.at(-1)), path);
  }
  endpoint.scoutGets = given === "object" && reads.length > 0 && telling.length === 0 ? "list" : "shape";
  const hasOpened = given !== "shape" && telling.length > 0;
  return endpoint.scoutGets === "list" || JSON.stringify(endpoint.shape) !== before || hasOpened;
}

function guessFor(name: string, literals: SourceLiterals): ReplyShape {
  const { type = "", numbers } = literals.of(name);
  if (FAILED.test(name) && numbers.includes(0)) return ZERO;
  const usual = shapeOfName(name);
  if (/^(?:array|list)$/.test(type)) return [objectsIn(usual)[0] ?? ""];
  if (/^(?:number|int|float)$/.test(type)) return 0;
  return /^bool/.test(type) ? false : type ? "" : usual;
}

function asUsed(
  shape: ReplyShape,
  { use, schema, path }: Read,
  name: string,
  hasInsides: boolean,
  literals: SourceLiterals,
): ReplyShape {
  if (schema !== undefined) return shapeOfSchema(schema, schema);
  const isPlain = typeof shape !== "object";
  if (use === "list")
    return [(hasInsides || path.length === 0 ? objectsIn(shape)[0] : undefined) ?? (shapeOfName(name) === 0 ? 0 : "")];
  if (use === "any list") return Array.isArray(shape) ? shape : [objectsIn(shape)[0] ?? { name: "" }];
  if (hasInsides) return shape;
  if (use === "object") return isJsonObject(shape) ? shape : { name: "" };
  if (use === "number") return typeof shape === "number" ? shape : 0;
  if (use === "boolean") return false;
  if (use === "text" || (use === "value" && !isPlain)) return typeof shape === "string" ? shape : "";
  // The first guess at a status gives way to the source's own word.
  return shape === "OK" && usualText(keyOf(name), literals.of(name)) ? "" : shape;
}
