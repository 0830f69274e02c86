import { memo } from "../../support/collections.ts";
import { canonicalJson, isJsonObject, type Json, type JsonObject } from "../../support/json.ts";
import { type SchemaDocument, STEPS_TO_MAKE, Undecidable } from "./document.ts";
import { ownVariants, schemasOf, unmodelledRule } from "./own-rules.ts";
import { type Keywords, readKeywords } from "./spelling.ts";
import {
  ANYTHING,
  intersect,
  isLiteral,
  type Schemas,
  type Unmodelled,
  type Variant,
  variantOfValue,
  weightOf,
  withRoomFor,
} from "./variant.ts";

/** Keywords that a model reads and a validator does not. */
export const NOTE_KEYWORDS = ["description", "title", "default", "examples", "deprecated"] as const;

export interface Note {
  keyword: (typeof NOTE_KEYWORDS)[number];
  text: string;
}

/** A schema in normal form. Two spellings of the same schema have equal shapes. */
export interface Shape {
  /** A value is valid when it fits any one. */
  variants: readonly Variant[];
  /** Its own first, then those of its `$ref` and branches. */
  notes: readonly Note[];
}

export interface Normaliser extends SchemaDocument {
  /** Gives the same object for the same schemas, so that a comparison can detect a cycle. */
  shapeOf(schemas: Schemas): Shape;
}

const EVALUATORS = [
  "additionalProperties",
  "unevaluatedProperties",
  "patternProperties",
  "dependencies",
  "anyOf",
  "oneOf",
  "if",
  "enum",
  "const",
  "$dynamicRef",
  "$recursiveRef",
] as const;

const ANY_SHAPE: Shape = { variants: ANYTHING, notes: [] };

export function createNormaliser(document: SchemaDocument): Normaliser {
  const single = new Map<Json, Shape>();
  const joint = new Map<string, Shape>();
  const ids = new Map<Json, number>();
  const open = new Set<Json>();

  function shapeOfOne(schema: Json): Shape {
    return memo(single, schema, () => {
      if (open.has(schema)) throw new Undecidable("it has a `$ref` that leads only to itself");
      open.add(schema);
      return isJsonObject(schema) ? normalise(schema, normaliser) : shapeOfNonObject(schema);
    });
  }

  function shapeOf(schemas: Schemas): Shape {
    document.spend(schemas.length);
    if (schemas.length < 2) return schemas[0] === undefined ? ANY_SHAPE : shapeOfOne(schemas[0]);
    const key = schemas.map((schema) => memo(ids, schema, () => ids.size)).sort();
    return memo(joint, key.join(), () => {
      const shapes = schemas.map(shapeOfOne);
      return {
        variants: intersectAll(
          shapes.map(({ variants }) => variants),
          document,
        ),
        notes: joinNotes(shapes, document),
      };
    });
  }

  const normaliser = { ...document, shapeOf };
  return normaliser;
}

function shapeOfNonObject(schema: Json): Shape {
  if (typeof schema === "boolean") return schema ? ANY_SHAPE : { variants: [], notes: [] };
  return { variants: ownVariants({}, {}, [{ keyword: "schema", schema }]), notes: [] };
}

function normalise(schema: JsonObject, normaliser: Normaliser): Shape {
  const { keywords, malformed } = readKeywords(schema);
  if (keywords.unevaluatedProperties !== undefined && onlyDeclares(keywords, normaliser)) {
    const { unevaluatedProperties, ...declaring } = schema;
    const shape = normalise(declaring, normaliser);
    const rest = schemasOf(unevaluatedProperties);
    return {
      ...shape,
      variants: shape.variants.map((one) => (one.type === "object" && rest.length > 0 ? { ...one, rest } : one)),
    };
  }
  const target = keywords.$ref === undefined ? undefined : normaliser.resolve(keywords.$ref);
  const shapesOf = (schemas: Json[] = []): Shape[] => schemas.map((inner) => normaliser.shapeOf([inner]));
  const allOf = shapesOf([...(target === undefined ? [] : [target]), ...(keywords.allOf ?? [])]);
  const anyOf = shapesOf(keywords.anyOf);
  const oneOf = shapesOf(keywords.oneOf);

  const unmodelled = [
    ...Object.entries(malformed).map(([keyword, value]) => ({ keyword, schema: { [keyword]: value } })),
    ...(target === undefined ? unmodelledRule(keywords, "$ref") : []),
    ...unmodelledRule(keywords, "$dynamicRef"),
    ...unmodelledRule(keywords, "$recursiveRef"),
    ...unmodelledRule(keywords, "not"),
    ...unmodelledRule(keywords, "if", "then", "else"),
  ];
  const parts = [
    ownVariants(schema, keywords, unmodelled),
    ...listedValues(keywords),
    ...allOf.map(({ variants }) => variants),
  ];
  if (anyOf.length > 0)
    parts.push(
      unite(
        anyOf.map(({ variants }) => variants),
        normaliser,
      ),
    );
  const variants = intersectAll(parts, normaliser);
  return {
    variants: keywords.oneOf
      ? applyOneOf(requireDiscriminator(variants, schema), oneOf, keywords.oneOf, normaliser)
      : variants,
    notes: joinNotes([{ notes: notesOf(schema) }, ...allOf, ...anyOf, ...oneOf], normaliser),
  };
}

/** Whether `properties` alone evaluates a property, here and in each `$ref` and `allOf`. The rest are then undeclared. */
function onlyDeclares(start: Keywords, { resolve, spend }: SchemaDocument): boolean {
  const [queue, seen] = [[{ ...start, unevaluatedProperties: undefined } as Keywords], new Set<Json | undefined>()];
  for (const keywords of queue) {
    spend(STEPS_TO_MAKE);
    if (EVALUATORS.some((name) => keywords[name] !== undefined)) return false;
    for (const part of [...(keywords.allOf ?? []), ...(keywords.$ref === undefined ? [] : [resolve(keywords.$ref)])]) {
      if (!isJsonObject(part)) return false;
      if (!seen.has(part)) queue.push(readKeywords(part).keywords);
      seen.add(part);
    }
  }
  return true;
}

function listedValues(keywords: Keywords): Variant[][] {
  const lists = [keywords.enum, keywords.const === undefined ? undefined : [keywords.const]];
  // `not: {}` is how Zod spells the `undefined` of an optional value.
  if (keywords.not !== undefined && schemasOf(keywords.not).length === 0) lists.push([]);
  return lists.flatMap((values) => (values ? [[...new Set(values)].map(variantOfValue)] : []));
}

function intersectAll(parts: (readonly Variant[])[], { spend, reading }: SchemaDocument): readonly Variant[] {
  return parts.reduce((left, right) => {
    if (left === ANYTHING || left === right) return right;
    if (right === ANYTHING) return left;
    const literals = new Map<Variant["literal"], Variant[]>();
    for (const variant of right) memo(literals, variant.literal, () => []).push(variant);
    const both = left.flatMap((a) => {
      const partners = isLiteral(a) ? [...(literals.get(a.literal) ?? []), ...(literals.get(undefined) ?? [])] : right;
      return partners.flatMap((b) => {
        spend(a.type === b.type ? STEPS_TO_MAKE * (weightOf(a) + weightOf(b)) : 1);
        if (reading.isLiteral) return intersect(a, b) ?? [];
        const [roomyA, roomyB] = [withRoomFor(a, b), withRoomFor(b, a)];
        reading.madeADifference ||= roomyA !== a || roomyB !== b;
        return intersect(roomyA, roomyB) ?? [];
      });
    });
    return [...new Set(both)];
  });
}

/** The variants of all branches, less the plain values inside a variant that allows their whole type. */
function unite(branches: (readonly Variant[])[], { spend }: SchemaDocument): Variant[] {
  for (const { length } of branches) spend(length);
  const variants = new Set(branches.flat());
  const wholeTypes = ANYTHING.filter((all) => (all.type === "string" || all.type === "number") && variants.has(all));
  return [...variants].filter((variant) => !wholeTypes.some((all) => all !== variant && all.type === variant.type));
}

/** Pydantic leaves a tag that has a default out of `required`, but refuses a value without it and always writes it. */
function requireDiscriminator(variants: readonly Variant[], { discriminator }: JsonObject): readonly Variant[] {
  const tag = isJsonObject(discriminator) ? discriminator.propertyName : undefined;
  if (typeof tag !== "string") return variants;
  return variants.map((variant) =>
    variant.type === "object" ? { ...variant, required: [...variant.required, tag] } : variant,
  );
}

function applyOneOf(around: readonly Variant[], shapes: Shape[], oneOf: Json[], document: SchemaDocument): Variant[] {
  const branches = shapes.map(({ variants }) => intersectAll([around, variants], document));
  const rule: Unmodelled = { keyword: "oneOf", schema: { oneOf }, branches };
  return unite(branches, document).map((variant) => {
    document.spend(STEPS_TO_MAKE + weightOf(variant));
    return { ...variant, unmodelled: [...variant.unmodelled, rule] };
  });
}

function notesOf(schema: JsonObject): Note[] {
  return NOTE_KEYWORDS.flatMap((keyword) => {
    const value = schema[keyword];
    if (value === undefined || (keyword !== "default" && !value)) return [];
    return { keyword, text: typeof value === "string" && keyword !== "default" ? value : canonicalJson(value) };
  });
}

function joinNotes(shapes: Pick<Shape, "notes">[], { spend }: SchemaDocument): Note[] {
  for (const { notes } of shapes) spend(notes.length);
  return [...new Set(shapes.flatMap(({ notes }) => notes))];
}
