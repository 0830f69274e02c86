import { formsOf, propertiesOf, typeOfForm } from "../../json-schema/forms.ts";
import { canonicalJson, isJsonObject, type Json, type JsonObject, listIn, objectIn } from "../../support/json.ts";
import { type JsonPath, valueIn, withValue } from "../../support/json-paths.ts";
import { escapeRegex } from "../../support/regex.ts";
import { namesIn, structuresIn } from "./examples.ts";
import type { Knowledge } from "./knowledge.ts";
import { edgeNumbers, numbersFor } from "./numbers.ts";
import type { Subject } from "./subjects.ts";
import { edgeTexts, isPause, textsFor } from "./texts.ts";
import { keyOf, TABLE, word } from "./vocabulary.ts";

/** A place in an input that takes a value. */
export interface Slot {
  subject: Subject;
  path: JsonPath;
  /** The argument or field. The items of a list go by the list's name. */
  name: string;
  schema: Json | undefined;
  isRequired: boolean;
}

const MAX_DEPTH = 7;
const MAX_OBJECT_FORMS = 4;
const MAX_NAMED_FIELDS = 8;
const MAX_ITEMS = 20;
const MAX_LONG_LIST = 120;

export function rootOf(subject: Subject): Slot {
  return { subject, path: [], name: "", schema: subject.schema, isRequired: true };
}

function fieldsOf(slot: Slot, form: JsonObject): Slot[] {
  const required = listIn(form.required).map(String);
  const properties = propertiesOf(form);
  return [...new Set([...Object.keys(properties), ...required])].map((name) => ({
    subject: slot.subject,
    path: [...slot.path, name],
    name,
    schema: described(properties[name], name, slot.subject),
    isRequired: required.includes(name),
  }));
}

/** A docstring describes the arguments that its schema does not. */
function described(schema: Json | undefined, name: string, { description }: Subject): Json | undefined {
  if (!isJsonObject(schema) || schema.description !== undefined || !description.includes(name)) return schema;
  const line = new RegExp(
    String.raw`^[ *-]*(?::param )?\W?${escapeRegex(name)}\W?(?: \(.*?\))?(?::| -) (.+(?:\n {6,}(?!\w+:)\S.*)*)`,
    "m",
  );
  return { ...schema, description: line.exec(description)?.[1] ?? "" };
}

function itemOf(slot: Slot, { items, prefixItems, description = "" }: JsonObject, index = 0): Slot {
  const tuple = listIn(prefixItems ?? items);
  const schema = tuple[index] ?? objectIn(items);
  return { ...slot, path: [...slot.path, index], schema: isJsonObject(schema) ? { description, ...schema } : schema };
}

/** Every slot that can be varied in this input, with those inside the objects that it has. */
export function slotsOf(slot: Slot, input: JsonObject): Slot[] {
  const value = valueIn(input, slot.path);
  const forms = formsOf(slot.schema, slot.subject.schema);
  if (Array.isArray(value) && isJsonObject(value[0])) {
    return slotsOf(itemOf(slot, forms.find((form) => typeOfForm(form) === "array") ?? {}), input);
  }
  if (!isJsonObject(value)) return [];
  const form = forms.find((each) => Object.keys(value).every((key) => key in propertiesOf(each))) ?? {};
  return fieldsOf(slot, form).flatMap((field) => [field, ...slotsOf(field, input)]);
}

export function withoutSlot(input: JsonObject, { path, name }: Slot): JsonObject {
  const above = path.slice(0, -1);
  const { [name]: _gone, ...others } = objectIn(valueIn(input, above));
  return above.length === 0 ? others : withValue(input, above, others);
}

function distinct<T extends Json>(values: T[]): T[] {
  return [...new Map(values.map((value) => [canonicalJson(value), value])).values()];
}

/** One from each list in turn. */
export function interleaved<T>(lists: T[][]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list.slice(at, at + 1))).flat();
}

/** Those of the values that are of the slot's type. */
function suiting(values: Json[], forms: JsonObject[]): Json[] {
  const typeOf = (value: Json): string => (Array.isArray(value) ? "array" : typeof value);
  const fits = (value: Json): boolean =>
    forms.some((form) =>
      form.enum
        ? listIn(form.enum).includes(value)
        : form.type === undefined || typeOfForm(form).replace("integer", "number") === typeOf(value),
    );
  // YAML reads an id as a number.
  return values.map((value) => (typeof value === "number" && !fits(value) ? String(value) : value)).filter(fits);
}

export function hintsFor({ subject, name, schema }: Slot, knowledge: Knowledge): Json[] {
  // One list may serve several tools, such as statements that each begin with the word for one of them.
  const isNamed = (hint: Json): number =>
    Number(subject.description.includes(/^[A-Z]{4,}\b/.exec(String(hint))?.[0] ?? "\0"));
  return suiting(knowledge.hinted(subject, name), formsOf(schema, subject.schema)).sort(
    (a, b) => isNamed(b) - isNamed(a),
  );
}

/** Values that should work in the slot, the likeliest first. `isFull`: objects have their optional fields too. */
export function valuesFor(slot: Slot, knowledge: Knowledge, isFull = false): Json[] {
  const forms = formsOf(slot.schema, slot.subject.schema);
  const written = slot.path.length === 1 ? suiting(knowledge.written(slot.subject, slot.name), forms) : [];
  const own = interleaved(forms.map((form) => valuesOfForm(slot, form, knowledge, isFull)));
  return distinct([...hintsFor(slot, knowledge), ...distinct(written).slice(0, 3), ...own]);
}

/** The input with nothing but what is required. */
export function plainInputOf(subject: Subject, knowledge: Knowledge): JsonObject {
  return valuesFor(rootOf(subject), knowledge).find(isJsonObject) ?? {};
}

/** A part of a larger value keeps to its hints, if it has any. */
function partsFor(slot: Slot, knowledge: Knowledge, isFull: boolean): Json[] {
  const hints = hintsFor(slot, knowledge);
  return hints.length > 0 ? hints : valuesFor(slot, knowledge, isFull);
}

function valuesOfForm(slot: Slot, form: JsonObject, knowledge: Knowledge, isFull: boolean): Json[] {
  if (form.const !== undefined) return [form.const];
  if (listIn(form.enum).length > 0) {
    const members = listIn(form.enum).filter((member) => member !== null);
    // The default is what leaving it out has tried already.
    return [...members.filter((member) => member !== form.default), ...members];
  }
  const type = typeOfForm(form);
  if (type === "boolean") return form.default === true ? [false, true] : [true, false];
  if (type === "number" || type === "integer") return numbersFor(slot, form, knowledge);
  if (type !== "array" && type !== "object") return textsFor(slot, form, knowledge);
  if (slot.path.length > MAX_DEPTH) return [type === "array" ? [] : {}];
  const examples = slot.name ? listIn(form.examples) : [];
  const described = structuresIn(String(slot.name && form.description)).filter(
    (value) => Array.isArray(value) === (type === "array"),
  );
  const own = (type === "array" ? listsFor : objectsFor)(slot, form, knowledge, isFull);
  // An example says most where the schema says nothing of the insides.
  const isOpen = type === "object" && !form.properties;
  return isOpen
    ? [...examples, ...described, ...own]
    : [...examples, ...own.slice(0, 1), ...described, ...own.slice(1)];
}

function listsFor(slot: Slot, form: JsonObject, knowledge: Knowledge, isFull: boolean): Json[] {
  const tuple = listIn(form.prefixItems ?? form.items);
  if (tuple.length > 0) return [tuple.map((_, at) => valuesFor(itemOf(slot, form, at), knowledge).at(at) ?? null)];
  const items = partsFor(itemOf(slot, form), knowledge, isFull);
  const least = Math.min(Number(form.minItems ?? 1), MAX_ITEMS);
  const list = (from: number, length: number): Json[] =>
    Array.from(
      { length: Math.max(least, Math.min(length, items.length, Number(form.maxItems ?? length))) },
      (_, at) => items[(from + at) % items.length] ?? null,
    );
  // What deletes takes one at first, so that something is left to show that it took no more.
  const usual = slot.subject.role === "delete" ? [list(0, 1), list(1, 2)] : [list(0, 2), list(1, 1)];
  // Out of order and with one twice, for whatever sorts, counts or averages.
  const mixed = [2, 0, 3, 1, 0]
    .slice(0, form.uniqueItems ? 1 : Number(form.maxItems ?? 5))
    .map((at) => items[at % items.length] ?? null);
  const [inner = {}] = formsOf(form.items, slot.subject.schema);
  const isTable = inner.type === "array" && Object.keys(objectIn(inner.items)).length === 0;
  return [
    ...(isTable ? [TABLE] : []),
    ...usual,
    list(0, 3).reverse(),
    ...(mixed.length >= least ? [mixed] : []),
    ...items.slice(0, MAX_ITEMS).map((_, from) => list(from, 1)),
  ];
}

/** For an object whose schema names no field, those that the descriptions do. */
function fieldsNamedFor({ subject }: Slot, { description = "", additionalProperties }: JsonObject): string[] {
  const own = Object.keys(propertiesOf(objectIn(subject.schema)));
  const isOpen = additionalProperties !== false && Object.keys(objectIn(additionalProperties)).length === 0;
  const names = isOpen ? namesIn(`${description}\n${subject.description}`) : [];
  return names.filter((name) => !own.includes(name)).slice(0, MAX_NAMED_FIELDS);
}

function objectsFor(slot: Slot, form: JsonObject, knowledge: Knowledge, isFull: boolean): Json[] {
  const fields = fieldsOf(slot, form);
  const named = fields.length === 0 && slot.name ? fieldsNamedFor(slot, form) : [];
  if (named.length > 1) {
    const inner = (required: string[]): Json[] => objectsFor(slot, { required }, knowledge, isFull).slice(0, 2);
    return interleaved([inner(named.slice(0, 2)), inner(named)]);
  }
  if (fields.length === 0 && slot.name) {
    const { additionalProperties: schema } = form;
    const values = isJsonObject(schema)
      ? valuesFor({ ...slot, path: [...slot.path, "name"], name: "name", schema }, knowledge)
      : [];
    return schema === false
      ? [{}]
      : [0, 1].map((turn) => ({ name: values[turn] ?? word(turn), kind: values[turn + 1] ?? word(turn + 4) }));
  }
  // An optional object with nothing in it would try nothing.
  const isOpen = slot.name !== "" && !fields.some(({ isRequired }) => isRequired);
  const takesOptional = (isFull || isOpen) && slot.path.length <= 3;
  const chosen = fields.filter(({ isRequired, name }) => isRequired || takesOptional || isPause(keyOf(name)));
  const choices = chosen.map((field) => ({ field, values: partsFor(field, knowledge, isFull) }));
  return Array.from({ length: MAX_OBJECT_FORMS }, (_, turn) => {
    // Two arguments with one value could change places unseen.
    const taken = new Set<Json>();
    const entries = choices.map(({ field, values }) => {
      const inTurn = [...values.slice(turn % values.length), ...values];
      const value = inTurn.find((each) => !taken.has(each)) ?? inTurn[0] ?? null;
      if (typeof value !== "boolean") taken.add(value);
      return [field.name, value];
    });
    return Object.fromEntries(entries);
  });
}

/** Values that the schema allows and that code often gets wrong: nothing, too much, and what does not exist. */
export function edgesFor(slot: Slot, knowledge: Knowledge): Json[] {
  const edges = formsOf(slot.schema, slot.subject.schema).flatMap((form): Json[] => {
    if (form.const !== undefined || form.enum) return [];
    const type = typeOfForm(form);
    if (type === "number" || type === "integer") return edgeNumbers(slot, form, knowledge);
    if (type === "string") return edgeTexts(slot, form, knowledge);
    if (type !== "array" || Number(form.minItems ?? 0) > 1 || slot.path.length > MAX_DEPTH) return [];
    const item = itemOf(slot, form);
    const [usual = null] = valuesFor(item, knowledge);
    const odd = edgesFor(item, knowledge).slice(0, 1);
    const long = knowledge.literals
      .of(slot.name)
      .lengths.filter((length) => length < Number(form.maxItems ?? MAX_LONG_LIST));
    const values = form.uniqueItems ? [] : valuesFor(item, knowledge);
    const past = values.length > 0 ? long.slice(0, 1).flatMap((length) => [length, length + 1]) : [];
    const lists = past.map((length) => Array.from({ length }, (_, at) => values[at % values.length] ?? null));
    return [
      ...odd.map((edge) => (form.maxItems === 1 ? [edge] : [usual, edge])),
      ...(form.minItems ? [] : [[]]),
      ...lists,
    ];
  });
  // Null may mean "clear it", unless it only stands for leaving the argument out.
  const { type, anyOf, default: usual } = objectIn(slot.schema);
  const takesNull =
    usual !== null && [...listIn(type), ...listIn(anyOf).map((form) => objectIn(form).type)].includes("null");
  return distinct(takesNull ? [...edges, null] : edges);
}
