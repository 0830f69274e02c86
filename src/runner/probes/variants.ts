import { formsOf, typeOfForm } from "../../json-schema/forms.ts";
import { groupBy } from "../../support/collections.ts";
import {
  canonicalJson,
  isEmpty,
  isJsonObject,
  type Json,
  type JsonObject,
  listIn,
  objectIn,
  sameJson,
} from "../../support/json.ts";
import { nodesOf, valueIn, withValue } from "../../support/json-paths.ts";
import { isIdKey, type Knowledge } from "./knowledge.ts";
import type { Subject } from "./subjects.ts";
import { comparedTexts, isPath, isProse, isSearch, isStatement } from "./texts.ts";
import { edgesFor, hintsFor, interleaved, rootOf, type Slot, slotsOf, valuesFor, withoutSlot } from "./values.ts";
import { keyOf, numberFor, SQL } from "./vocabulary.ts";

export interface InputVariant {
  input: JsonObject;
  /** The one slot in which it differs from the plain input, if it is only one. */
  slot?: Slot;
  isEdge?: boolean;
  isGuess?: boolean;
  /** For one that tries several edges at once: each alone, for when the server refuses it. */
  parts?: InputVariant[];
}

const MAX_VARIANTS = 56;
const ENDS = /start|end|from|to\b|to_|source|target|destination|old|new|min|max|_/g;
const MAX_FOR_A_TOOL = 150;
const MAX_MIXES = 12;
const MAX_REMOTE_MIXES = 3;
const MAX_MEMBERS = 8;
const MAX_EDGE_ROUNDS = 8;

/** Inputs with every optional argument, for those that do something only together. */
export function fullInputsOf(subject: Subject, plain: JsonObject, knowledge: Knowledge): JsonObject[] {
  const working = Object.fromEntries(
    Object.entries(plain).filter(([, value]) => !nodesOf(value).some(([, inner]) => isJsonObject(inner))),
  );
  return valuesFor(rootOf(subject), knowledge, true)
    .filter(isJsonObject)
    .slice(0, 2)
    .map((full) => ({ ...full, ...working }));
}

/**
 * Inputs near one that works. Every slot has its first turn before any has a second, so a cut is fair.
 * `isRemote`: the tool sends its arguments on, so that one request shows what became of them all.
 */
export function variantsOf(
  subject: Subject,
  plain: JsonObject,
  knowledge: Knowledge,
  isRemote: boolean,
): InputVariant[] {
  const slots = slotsOf(rootOf(subject), plain);
  const alone =
    (slot: Slot, isEdge?: boolean) =>
    (value: Json): InputVariant => ({
      input: withValue(plain, slot.path, value),
      slot,
      isEdge,
      isGuess: isGuessed(value, slot, knowledge),
    });
  const taken = new Set(nodesOf(plain).map(([, value]) => value));
  const ofSlots = slots.map((slot) => {
    const current = valueIn(plain, slot.path);
    const isNew = (value: Json): boolean =>
      canonicalJson(value) !== canonicalJson(current ?? null) && !(typeof value === "string" && taken.has(value));
    const turns = Math.max(turnsFor(slot, current, isRemote, slots.length), hintsFor(slot, knowledge).length);
    const usual = valuesFor(slot, knowledge).filter(isNew).slice(0, turns);
    const full = typeof usual[0] === "object" ? valuesFor(slot, knowledge, true).slice(0, 1) : [];
    const isFreeText = formsOf(slot.schema, subject.schema).some(
      (form) => typeOfForm(form) === "string" && !form.enum && !form.pattern && form.const === undefined,
    );
    const compared = isFreeText ? comparedTexts(slot, knowledge) : [];
    return interleaved([
      [...usual, ...full].map(alone(slot)),
      compared.map(alone(slot)),
      usual.slice(0, 1).flatMap((value) => withNamedMembers(withValue(plain, slot.path, value), slot, slots)),
      // An item with an id may be updated, and one without it created.
      current === undefined || slot.isRequired || slot.path.length < 2
        ? []
        : [{ input: withoutSlot(plain, slot), isGuess: true }],
      isRemote ? [] : edgesFor(slot, knowledge).map(alone(slot, true)),
    ]);
  });
  const fulls = fullInputsOf(subject, plain, knowledge);
  const whole = [...fulls.slice(0, isRemote ? 1 : 2), ...knowledge.inputsOf(subject).slice(0, 4)].map((input) => ({
    input,
  }));

  const edges = slots.map((slot) => ({
    slot,
    values: isRemote ? edgesFor(slot, knowledge).filter((value) => isWorthSending(value, slot)) : [],
  }));
  const atOnce = (some: typeof edges, round: number): InputVariant => {
    const parts = some.flatMap(({ slot, values }) => values.slice(round, round + 1).map((value) => ({ slot, value })));
    // Inner slots come last, and an outer one may have been emptied.
    const input = parts.reduceRight((inner, { slot, value }) => withValue(inner, slot.path, value), plain);
    return {
      input,
      isEdge: true,
      isGuess: true,
      parts: parts.length > 1 ? parts.map(({ slot, value }) => alone(slot, true)(value)) : [],
    };
  };
  // Odd text in a URL's path may cut off all that follows it, so what names the thing has a call of its own.
  const naming = edges.filter(
    ({ slot, values }) =>
      slot.isRequired && typeof values[0] === "string" && !isProse(keyOf(slot.name)) && !isSearch(keyOf(slot.name)),
  );
  const others = edges.filter((edge) => !naming.includes(edge));
  const together = [...Array.from({ length: MAX_EDGE_ROUNDS }, (_, round) => atOnce(others, round)), atOnce(naming, 0)];
  // Only where the source checks for it, since nothing that is required hides all the other arguments.
  const emptied = slots
    .filter((slot) => isRemote && slot.isRequired && knowledge.literals.of(slot.name).isOptional)
    .flatMap((slot) => edgesFor(slot, knowledge).filter(isNothing).map(alone(slot, true)));

  // An action uses few of its tool's arguments, and may have too few turns to try each alone.
  const isAction = (subject.actions ?? 1) > 1;
  const seen = new Set([canonicalJson(plain)]);
  const isFirst = ({ input }: InputVariant): boolean => seen.size < seen.add(canonicalJson(input)).size;
  return interleaved<InputVariant>([
    ...(isAction ? [whole, together, ...ofSlots] : [...ofSlots, whole, together]),
    mixed(ofSlots, plain, isRemote),
    isRemote ? membersAmongAll(ofSlots, fulls[0] ?? plain) : neighbours(ofSlots, plain),
    isRemote ? emptied.slice(0, 2) : crossed(slots, fulls[0] ?? plain),
  ])
    .filter(isFirst)
    .slice(0, Math.min(Math.max(MAX_VARIANTS, 3 * slots.length), Math.ceil(MAX_FOR_A_TOOL / (subject.actions ?? 1))));
}

/** An argument may say that it counts only beside one member of another's enum. */
function withNamedMembers(input: JsonObject, slot: Slot, slots: Slot[]): InputVariant[] {
  const words = String(objectIn(slot.schema).description ?? "").split(/[^\w-]+/);
  const siblings = slots.filter((other) => other !== slot && sameJson(other.path.slice(0, -1), slot.path.slice(0, -1)));
  const named = siblings.flatMap(({ schema, subject, path }) =>
    formsOf(schema, subject.schema)
      .flatMap((form) => listIn(form.enum))
      .filter((member) => String(member).length > 2 && words.includes(String(member)))
      .map((member) => ({ input: withValue(input, path, member), isGuess: true })),
  );
  return named.slice(0, 2);
}

/** Several arguments changed at once, for those that matter only beside another: an order, and what to sort by. */
function mixed(ofSlots: InputVariant[][], plain: JsonObject, isRemote: boolean): InputVariant[] {
  const isOption = ({ slot, input, isEdge }: InputVariant): boolean => {
    const isFree = slot !== undefined && (isSearch(keyOf(slot.name)) || typeof valueIn(input, slot.path) === "number");
    return (
      slot?.path.length === 1 && (isFree || (!isEdge && !isPath(keyOf(slot.name), "") && !isIdKey(keyOf(slot.name))))
    );
  };
  const options = ofSlots.map((variants) => variants.filter(isOption)).filter(({ length }) => length > 0);
  const rounds = isRemote
    ? Math.min(MAX_REMOTE_MIXES, options.length - 2)
    : Math.min(MAX_MIXES, 4 * (options.length - 1));
  return Array.from({ length: Math.max(0, rounds) }, (_, round) => {
    const chosen = options.flatMap((variants, at) => {
      const isIn = numberFor(`in ${round} ${at}`, options.length) < Math.max(2, options.length / 2);
      return isIn ? (variants[numberFor(`which ${round} ${at}`, variants.length)] ?? []) : [];
    });
    const fields = chosen.map(({ slot, input }) => [slot?.name, input[slot?.name ?? ""]]);
    return { input: { ...plain, ...Object.fromEntries(fields) }, isEdge: true, isGuess: true };
  });
}

/** Arguments that count only together, such as a first and a last line, are mostly declared together. */
function neighbours(ofSlots: InputVariant[][], plain: JsonObject): InputVariant[] {
  const optional = ofSlots.flatMap(([first]) =>
    first?.slot?.path.length === 1 && !first.slot.isRequired ? first : [],
  );
  return optional
    .slice(1, MAX_MIXES)
    .map(({ input }, at) => ({ input: { ...plain, ...optional[at]?.input, ...input }, isEdge: true, isGuess: true }));
}

/** What is sent of the other arguments may depend on a member, such as a period on the order. */
function membersAmongAll(ofSlots: InputVariant[][], full: JsonObject): InputVariant[] {
  const isMember = ({ slot }: InputVariant): boolean =>
    slot?.path.length === 1 && formsOf(slot.schema, slot.subject.schema).some((form) => form.enum);
  return interleaved(ofSlots.map((variants) => variants.filter(isMember)))
    .slice(0, MAX_MEMBERS)
    .map(({ slot, input }) => {
      const name = slot?.name ?? "";
      return { input: { ...full, [name]: input[name] ?? null }, isEdge: true, isGuess: true };
    });
}

/** Two arguments of a kind, such as a start and an end, made equal and then the wrong way round. */
function crossed(slots: Slot[], input: JsonObject): InputVariant[] {
  const kindOf = ({ path, name }: Slot): unknown => {
    const value = valueIn(input, path);
    return typeof value === "number" ? "number" : typeof value === "string" ? keyOf(name).replace(ENDS, "") : path;
  };
  return [...groupBy(slots, kindOf).values()].slice(0, 12).flatMap(([first, second]) => {
    if (!first || !second) return [];
    const [a = null, b = null] = [first, second].map(({ path }) => valueIn(input, path));
    const equal = withValue(input, second.path, a);
    return [equal, withValue(equal, first.path, b)].map((each) => ({ input: each, isEdge: true, isGuess: true }));
  });
}

function isGuessed(value: Json, slot: Slot, knowledge: Knowledge): boolean {
  const stated = JSON.stringify([
    formsOf(slot.schema, slot.subject.schema),
    hintsFor(slot, knowledge),
    knowledge.written(slot.subject, slot.name),
  ]);
  const isSeededPath =
    isPath(keyOf(slot.name), "") && knowledge.paths.some((path) => String(value).endsWith(path.replace(/\/$/, "")));
  if (typeof value === "number") return value < 0;
  return typeof value === "string" && (value === "" || !(stated.includes(value) || isSeededPath));
}

const isNothing = (value: Json): boolean => value === "" || isEmpty(value);

/** A made-up API finds anything, and a server mostly refuses to send nothing for what it requires. */
function isWorthSending(value: Json, { isRequired }: Slot): boolean {
  return (
    !(typeof value === "string" && /^(?:(?:\{\{tmp\}\}-)?Nowhere\d+|[A-Z][a-z]+)$/.test(value)) &&
    !(isRequired && isNothing(value))
  );
}

/** How many ordinary values a slot is given. Where there are few slots, there is time for more. */
function turnsFor(
  { schema, subject, name }: Slot,
  current: Json | undefined,
  isRemote: boolean,
  slots: number,
): number {
  const forms = formsOf(schema, subject.schema);
  if (forms.some((form) => form.enum || (isJsonObject(form.items) && form.items.enum))) return MAX_MEMBERS;
  if (forms.some((form) => typeOfForm(form) === "boolean") || forms.length > 1) return Math.max(2, forms.length);
  if (isRemote) return current === undefined || Array.isArray(current) || slots <= 2 ? 1 : 0;
  if (isStatement(keyOf(name), subject.description)) return SQL.flatMap(([, statements]) => statements).length;
  if (isSearch(keyOf(name)) || (subject.role === "read" && isPath(keyOf(name), ""))) return MAX_MEMBERS;
  return slots <= 3 ? 4 : 2;
}
