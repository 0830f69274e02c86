import { isMultiple } from "../../json-schema/number.ts";
import type { Json } from "../../support/json.ts";
import type { JsonType } from "./spelling.ts";

/** Schemas as sent, all of which must hold; none means any value. They are read only when needed, so may recurse. */
export type Schemas = readonly Json[];

export interface Bound {
  value: number;
  exclusive: boolean;
}

/** A rule that is only ever compared for equality. */
export interface Unmodelled {
  keyword: string;
  schema: Json;
  /** The branches of a `oneOf`. When no value fits two, it is a plain union and the rule says nothing. */
  branches?: (readonly Variant[])[];
}

/** The normal form of a schema is a list of variants. Each holds values of one type, with no union or `$ref` left. */
export interface Variant {
  type: JsonType;
  /** The only value, for null, a boolean or an enum's member. */
  literal?: string | number | boolean | null;
  /** Of a number's value, a string's length, or the count of items or properties. */
  min: Bound;
  max: Bound;
  /** An integer is a multiple of 1. */
  multiples: readonly number[];
  patterns: readonly string[];
  formats: readonly string[];
  unique: boolean;
  tuple: readonly Schemas[];
  /** Undefined for a free-form object, which has no `properties` keyword. */
  properties?: ReadonlyMap<string, Schemas>;
  required: readonly string[];
  /** For items after the tuple, and for properties that are not declared. */
  rest: Schemas;
  propertyNames: Schemas;
  unmodelled: readonly Unmodelled[];
}

function bare(type: JsonType): Variant {
  return {
    type,
    literal: undefined,
    min: { value: type === "number" ? -Infinity : 0, exclusive: false },
    max: { value: Infinity, exclusive: false },
    multiples: [],
    patterns: [],
    formats: [],
    unique: false,
    tuple: [],
    properties: undefined,
    required: [],
    rest: [],
    propertyNames: [],
    unmodelled: [],
  };
}

/** The variants of a schema that allows everything. They are shared, so `===` tells that a variant has no rules. */
export const ANYTHING: readonly Variant[] = [
  { ...bare("null"), literal: null },
  { ...bare("boolean"), literal: true },
  { ...bare("boolean"), literal: false },
  bare("number"),
  bare("string"),
  bare("array"),
  bare("object"),
];

export const isLiteral = (variant: Variant): boolean => variant.literal !== undefined;
export const isInteger = (variant: Variant): boolean => variant.multiples.some(Number.isInteger);
export const isAnything = (variants: readonly Variant[]): boolean => ANYTHING.every((all) => variants.includes(all));

/** Unlike `false`, this stays closed whatever else an `allOf` declares. */
const NO_VALUE = { enum: [] };

/** The variant that holds this value alone. An array or object becomes a closed one with constant members. */
export function variantOfValue(value: Json): Variant {
  const constant = (member: Json): Schemas => [{ const: member }];
  if (Array.isArray(value)) {
    const length = { value: value.length, exclusive: false };
    return { ...bare("array"), min: length, max: length, tuple: value.map(constant) };
  }
  if (typeof value === "object" && value !== null) {
    const properties = new Map(Object.entries(value).map(([name, member]) => [name, constant(member)]));
    return { ...bare("object"), properties, required: [...properties.keys()], rest: [NO_VALUE] };
  }
  return ANYTHING.find(({ literal }) => literal === value) ?? { ...bare(typeof value as JsonType), literal: value };
}

export const propertyOf = (variant: Variant, name: string): Schemas => variant.properties?.get(name) ?? variant.rest;
export const itemOf = (variant: Variant, index: number): Schemas => variant.tuple[index] ?? variant.rest;

/** Positive when `a` allows less than `b`. */
export function compareBounds(end: "min" | "max", a: Bound, b: Bound): number {
  if (a.value === b.value) return Number(a.exclusive) - Number(b.exclusive);
  return a.value > b.value === (end === "min") ? 1 : -1;
}

/** The variant, if it is closed, with room for the properties that the other declares. */
export function withRoomFor(variant: Variant, other: Variant): Variant {
  if (variant.type !== "object" || !variant.rest.includes(false)) return variant;
  const names = [...(other.properties?.keys() ?? [])].filter((name) => !variant.properties?.has(name));
  if (names.length === 0) return variant;
  return {
    ...variant,
    properties: new Map([...(variant.properties ?? []), ...names.map((name) => [name, []] as const)]),
  };
}

/** The values that fit both variants, or undefined when there plainly are none. */
export function intersect(a: Variant, b: Variant): Variant | undefined {
  if (a.type !== b.type || (isLiteral(a) && isLiteral(b) && a.literal !== b.literal)) return undefined;
  if (a === b || ANYTHING.includes(b)) return a;
  if (ANYTHING.includes(a)) return b;
  const names = join([...(a.properties?.keys() ?? [])], [...(b.properties?.keys() ?? [])]);
  const longer = a.tuple.length > b.tuple.length ? a : b;
  return tighten({
    type: a.type,
    literal: isLiteral(a) ? a.literal : b.literal,
    min: compareBounds("min", a.min, b.min) > 0 ? a.min : b.min,
    max: compareBounds("max", a.max, b.max) > 0 ? a.max : b.max,
    multiples: join(a.multiples, b.multiples),
    patterns: join(a.patterns, b.patterns),
    formats: join(a.formats, b.formats),
    unique: a.unique || b.unique,
    tuple: longer.tuple.map((_, index) => join(itemOf(a, index), itemOf(b, index))),
    properties:
      (a.properties ?? b.properties) &&
      new Map(names.map((name) => [name, join(propertyOf(a, name), propertyOf(b, name))])),
    required: join(a.required, b.required),
    rest: join(a.rest, b.rest),
    propertyNames: join(a.propertyNames, b.propertyNames),
    unmodelled: join(a.unmodelled, b.unmodelled),
  });
}

function join<T>(a: readonly T[], b: readonly T[]): readonly T[] {
  if (a.length === 0 || a === b) return b;
  return b.length === 0 ? a : [...new Set([...a, ...b])];
}

/** Moves the bounds to the values that can occur, so that `> 0` and `>= 1` are one for integers. */
export function tighten(variant: Variant): Variant | undefined {
  let { min, max } = variant;
  if (isInteger(variant)) {
    min = { value: min.exclusive ? Math.floor(min.value) + 1 : Math.ceil(min.value), exclusive: false };
    max = { value: max.exclusive ? Math.ceil(max.value) - 1 : Math.floor(max.value), exclusive: false };
  }
  if (variant.type === "array" && variant.rest.includes(false)) {
    max = { value: Math.min(max.value, variant.tuple.length), exclusive: false };
  }
  const size = typeof variant.literal === "string" ? [...variant.literal].length : variant.literal;
  const point = typeof size === "number" ? { value: size, exclusive: false } : undefined;
  const isPossible = point
    ? isOrdered(min, point) && isOrdered(point, max) && variant.multiples.every((step) => isMultiple(point.value, step))
    : isOrdered(min, max);
  return isPossible ? { ...variant, min, max } : undefined;
}

function isOrdered(low: Bound, high: Bound): boolean {
  return low.value < high.value || (low.value === high.value && !low.exclusive && !high.exclusive);
}

/** Roughly the work of copying or comparing the variant. */
export function weightOf(variant: Variant): number {
  const { properties, required, tuple, rest, patterns, multiples, unmodelled } = variant;
  const lists = [required, tuple, rest, patterns, multiples, unmodelled];
  return lists.reduce((sum, { length }) => sum + length, 1 + (properties?.size ?? 0));
}
