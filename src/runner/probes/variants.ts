import { canonicalJson, isJsonObject, type JsonObject } from "../../support/json.ts";
import { valueIn, withValue } from "../../support/json-paths.ts";
import type { Knowledge } from "./knowledge.ts";
import { isSearch } from "./scalars.ts";
import { formsOf } from "./schema.ts";
import type { Subject } from "./subjects.ts";
import { edgesFor, interleaved, rootOf, type Slot, slotsOf, valuesFor } from "./values.ts";
import { keyOf } from "./vocabulary.ts";

export interface Variant {
  input: JsonObject;
  /** The one slot in which it differs from the plain input, if it is only one. */
  slot?: Slot;
  isEdge?: boolean;
}

const MAX_VARIANTS = 36;
const MAX_MEMBERS = 8;

/** Inputs with every optional argument, for those that do something only together. */
export function fullInputsOf(subject: Subject, knowledge: Knowledge): JsonObject[] {
  return valuesFor(rootOf(subject), knowledge, true).filter(isJsonObject).slice(0, 2);
}

/** Inputs near one that works. Every slot has had its first turn before any has a second, so a cut is fair. */
export function variantsOf(subject: Subject, plain: JsonObject, knowledge: Knowledge): Variant[] {
  const slots = slotsOf(rootOf(subject), plain);
  const ofSlots = slots.map((slot) => {
    const current = canonicalJson(valueIn(plain, slot.path) ?? null);
    const values = valuesFor(slot, knowledge).filter((value) => canonicalJson(value) !== current);
    const usual = [...values.slice(0, turnsFor(slot, slots.length)), ...valuesFor(slot, knowledge, true).slice(0, 1)];
    const variant =
      (isEdge?: boolean) =>
      (value: (typeof values)[number]): Variant => ({ input: withValue(plain, slot.path, value), slot, isEdge });
    return interleaved([usual.map(variant()), edgesFor(slot, knowledge).map(variant(true))]);
  });
  const required = Object.fromEntries(Object.entries(plain).filter(([, value]) => typeof value !== "object"));
  const whole = [
    ...fullInputsOf(subject, knowledge).map((full) => ({ ...full, ...required })),
    ...knowledge.inputsOf(subject).slice(0, 4),
  ];
  const seen = new Set([canonicalJson(plain)]);
  const isNew = ({ input }: Variant): boolean => seen.size < seen.add(canonicalJson(input)).size;
  const variants: Variant[] = interleaved([...ofSlots, whole.map((input) => ({ input }))]);
  return variants.filter(isNew).slice(0, Math.max(MAX_VARIANTS, 2 * slots.length));
}

/** How many ordinary values a slot is given. Where there are few slots, there is time for more. */
function turnsFor({ schema, subject, name }: Slot, slots: number): number {
  const forms = formsOf(schema, subject.schema);
  if (forms.some((form) => form.enum || (isJsonObject(form.items) && form.items.enum)) || isSearch(keyOf(name)))
    return MAX_MEMBERS;
  return Math.max(forms.length, slots <= 3 ? 4 : 2);
}
