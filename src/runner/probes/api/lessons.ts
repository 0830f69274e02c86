import { isJsonObject, type Json, type JsonObject, listIn, objectIn, parseJson } from "../../../support/json.ts";
import { nodesOf, valueIn, withValue } from "../../../support/json-paths.ts";
import { LONG_TEXT } from "../vocabulary.ts";
import { isCursor, objectsIn, type ReplyShape, shapeOfName, thingShape, withoutLists } from "./reply-shapes.ts";

// A server that cannot use a made-up reply mostly says why, in the words of its language or its validator.

/** What a reply must have at a path. `anywhere`: the error named a field, but not where it was looked for. */
interface Lesson {
  path: (string | number)[];
  /** Undefined for whatever suits the name; `unwanted` for nothing. */
  shape?: ReplyShape | undefined;
  anywhere?: boolean;
  /** The path starts at whichever object was checked, and that has the field. */
  isOfModel?: boolean;
}

const UNWANTED = "\0";
const WHOLE_NUMBER = 1500;
const MAX_HOMES = 200;
const TYPES: [RegExp, () => ReplyShape][] = [
  [/^(?:array|list|tuple)/, () => [thingShape()]],
  [/^(?:object|dict|record|map)/, () => ({ name: "" })],
  [/^(?:num|int|float|decimal|bigint)/, () => 0],
  [/^bool/, () => false],
  [/^null/, () => null],
  [/^date/, () => "2020-03-14T09:30:00Z"],
  [/^ur[il]/, () => "https://pages.example.com/maple"],
  [/^uuid/, () => "0b9f6c1e-5d2a-4c37-8e41-7a6d3f2b9c50"],
  [/^email/, () => "maple@example.com"],
  [/^str/, () => ""],
];
const shapeOfType = (type: Json | undefined): ReplyShape | undefined =>
  TYPES.find(([name]) => name.test(String(type)))?.[1]();
const pathOf = (text: string): Lesson["path"] =>
  (text.match(/[^.[\]]+/g) ?? []).map((key) => (/^\d+$/.test(key) ? 0 : key));
const firstQuoted = (text: string): string | undefined => /['"]([^'"]+)['"]/.exec(text)?.[1];

/** Zod's issues, as JSON. */
function ofIssues(issues: Json[], above: Lesson["path"] = []): Lesson[] {
  return issues.filter(isJsonObject).flatMap((issue): Lesson[] => {
    const path = [...above, ...(listIn(issue.path) as Lesson["path"])];
    const [union] = listIn(issue.unionErrors);
    if (isJsonObject(union)) return ofIssues(listIn(union.issues), above);
    if (listIn(issue.errors).length > 0) return ofIssues(listIn(listIn(issue.errors)[0]), path);
    if (issue.keys) return listIn(issue.keys).map((key) => ({ path: [...path, String(key)], shape: UNWANTED }));
    const stated =
      issue.code === "invalid_literal"
        ? issue.expected
        : (listIn(issue.options ?? issue.values)[0] ?? firstQuoted(String(issue.expected)));
    return [
      {
        path,
        shape: stated ?? shapeOfType(issue.expected ?? issue.validation ?? issue.format ?? issue.origin ?? issue.type),
      },
    ];
  });
}

function ofComplaint(path: string, whole: string): Lesson {
  const [complaint = ""] = whole.split(" [type=");
  const type = /(?:expected|a valid|invalid|must be(?: an?)?) (\w+)/i
    .exec(complaint.replace(/invalid input/i, ""))?.[1]
    ?.toLowerCase();
  if (/valid integer.*input_type=float/.test(whole)) return { path: pathOf(path), shape: WHOLE_NUMBER };
  if (/zero time|valid date or/.test(complaint)) return { path: pathOf(path), shape: "2020-03-14" };
  const choice = /(?:expected|should be|one of[\w :]*) [([]?(['"].*)/i.exec(complaint)?.[1];
  return {
    path: pathOf(path),
    shape: /^extra/i.test(complaint) ? UNWANTED : choice ? firstQuoted(choice) : shapeOfType(type),
  };
}

const LIST_METHOD = "map|forEach|filter|slice|find|some|every|reduce|sort|flatMap|join";
const last = (chain = ""): string[] => chain.split(/\??\./).slice(1).slice(-1);

const WORDINGS: [RegExp, (match: string[]) => Lesson][] = [
  // Pydantic, then Zod's issues as its users print them.
  [
    /^([\w.-]+)\n {2}(.+? \[type=.*)/gm,
    ([, path = "", complaint = ""]) => ({
      ...ofComplaint(path, complaint),
      isOfModel: !complaint.includes("[type=missing"),
    }),
  ],
  [/✖ (.+)\n +→ at (\S+)/g, ([, complaint = "", path = ""]) => ofComplaint(path, complaint)],
  [
    /(?<![\w.])([\w.]*): ((?:Required|Expected |Invalid (?:input|enum|literal|option))[^,;\n]*)/g,
    ([, path = "", complaint = ""]) => ofComplaint(path, complaint),
  ],
  // JavaScript.
  [
    new RegExp(String.raw`([\w$.?]+?|\))\??\.(?:${LIST_METHOD}) is not a function`, "g"),
    ([, chain]) => ({ path: last(chain), shape: [thingShape()], anywhere: true }),
  ],
  [/([\w$.?]+) is not iterable/g, ([, chain]) => ({ path: last(chain), shape: [thingShape()], anywhere: true })],
  [
    /\.(\w+)\??\.(?:toFixed|toPrecision) is not a function/g,
    ([, name = ""]) => ({ path: [name], shape: 0, anywhere: true }),
  ],
  [
    /\.(\w+)\??\.(?:trim|split|replace|substring|to\w+Case|startsWith) is not a function/g,
    ([, name = ""]) => ({ path: [name], shape: "", anywhere: true }),
  ],
  [
    /destructure property '\w+' of '[\w$.]+\.(\w+)'/g,
    ([, name = ""]) => ({ path: [name], shape: thingShape(), anywhere: true }),
  ],
  // Python, whose KeyError is the bare key.
  [/(?:^|: |KeyError\()'([\w-]+)'\W*$/g, ([, name = ""]) => ({ path: [name], anywhere: true })],
  [/unexpected keyword argument '(\w+)'/g, ([, name = ""]) => ({ path: [name], shape: UNWANTED, anywhere: true })],
  [
    /(?<=missing(?: \d+ required [\w -]+| (?:values?|fields?|keys?)\b[^:\n]{0,40})?:?[^\n]{0,600})['"](\w+)['"]/gi,
    ([, name = ""]) => ({ path: [name], anywhere: true }),
  ],
  [
    /'str' object has no attribute 'get'|string indices must be integers|: 0$/g,
    () => ({ path: [], shape: [thingShape()] }),
  ],
  [/unhashable type: 'slice'|slice\(None/g, () => ({ path: ["data"], shape: [""] })],
  [/'list' object has no attribute|list indices must be integers/g, () => ({ path: ["data"], shape: thingShape() })],
  // Go.
  [
    /cannot unmarshal \w+ into Go (?:struct field \w*\.(\S+)|value) of type \*?(\S+)/g,
    ([, path = "", type = ""]) => ({
      path: pathOf(path),
      shape: type.startsWith("[]") ? [thingShape()] : (shapeOfType(type) ?? {}),
    }),
  ],
];

/** By what an error calls the type that it wanted. */
const WANTED: [RegExp, string][] = [
  [/\b(?:array|list|sequence)\b/i, "list"],
  [/\bURL\b/i, "url"],
  [/\b(?:isoformat|date|time data)/i, "date"],
  [/\b(?:int|integer|float|number|[uif](?:32|64))\b/i, "number"],
  [/\bbool/i, "boolean"],
  [/\b(?:struct|map|dict)\b/i, "object"],
];

/** An error in any language may quote the value that it could not take, and no two fields of a reply have the same. */
function ofQuotedValue(error: string, reply: Json | undefined): Lesson[] {
  const isQuoted = (value: Json): boolean =>
    typeof value === "string" ? value.length > 4 && error.includes(value) : error.endsWith(` ${value}`);
  const [path, value] = nodesOf(reply).findLast(([, leaf]) => typeof leaf !== "object" && isQuoted(leaf)) ?? [];
  const type = WANTED.find(([words]) => words.test(error.replace(String(value), "")))?.[1];
  return path && type
    ? [{ path: path.map((key) => (typeof key === "number" ? 0 : key)), shape: shapeOfType(type) }]
    : [];
}

function lessonsIn(error: string): Lesson[] {
  const text = error.slice(0, 50_000);
  const issues = parseJson(text.slice(text.search(/\[\s*\{/), text.lastIndexOf("]") + 1));
  const stated = ofIssues(listIn(issues).filter((issue) => isJsonObject(issue) && "code" in issue));
  if (stated.length > 0) return stated;
  return WORDINGS.flatMap(([wording, read]) => [...text.matchAll(wording)].map(read));
}

/** The fields that an error complains of. */
export function fieldsNamedIn(error: string): string[] {
  return lessonsIn(error).flatMap(({ path }) => path.filter((key) => typeof key === "string").slice(-1));
}

/** The value with each field that a validator complains of given what it asks for, where it says. */
export function asValidatorAsks(value: Json, error: string): Json {
  const exampleOf = (shape: Json): Json => (shape === "" ? LONG_TEXT.slice(0, 45) : shape === 0 ? 2 : shape);
  return lessonsIn(error).reduce((mended, { path, shape, anywhere }) => {
    const isPlain = shape !== undefined && shape !== UNWANTED && typeof shape !== "object";
    const hasPlace = path.length > 0 && typeof valueIn(mended, path.slice(0, -1)) === "object";
    return isPlain && hasPlace && !anywhere ? withValue(mended, path, exampleOf(shape)) : mended;
  }, value);
}

/** The objects within the shape at which the lesson's path may start. None if it starts at the top. */
function homesOf({ path, anywhere, isOfModel }: Lesson, shape: ReplyShape, isLower: boolean): JsonObject[] {
  const all = path.length > 0 ? objectsIn(shape).slice(0, MAX_HOMES) : [];
  const holders = isOfModel ? all.filter((home) => valueIn(home, path) !== undefined) : [];
  if (holders.length > 0) return holders;
  const hasParent = (home: ReplyShape): boolean => typeof valueIn(home, path.slice(0, -1)) === "object";
  const fitting = path.length > 1 && !anywhere ? all.filter(hasParent) : [];
  if (fitting.length > 0 && (isLower || !hasParent(shape))) return fitting;
  return isLower ? all : [];
}

/** Mends the shapes of replies by what a server said of them. What it learns of one field it tries in others. */
export class Lessons {
  readonly #fields = new Map<string, ReplyShape>();
  readonly #heard = new WeakMap<object, Set<string>>();

  /** A copy of the shape that should give this error no more. `about` is the same for every error about one endpoint. */
  mend(shape: ReplyShape, error: string, about: object, reply?: Json): ReplyShape {
    const heard = this.#heard.get(about) ?? new Set<string>();
    const stated = lessonsIn(error);
    const lessons = stated.length > 0 ? stated : ofQuotedValue(error, reply);
    let mended = structuredClone(shape);
    for (const lesson of lessons) {
      // A path that was mended in vain starts lower down, at an item that the server checks alone.
      const isLower = lesson.anywhere || heard.has(JSON.stringify(lesson));
      const homes = homesOf(lesson, mended, isLower);
      for (const home of homes) this.#put(home, lesson.path, lesson.shape);
      if (homes.length === 0) mended = this.#put(mended, lesson.path, lesson.shape);
    }
    this.#heard.set(about, new Set([...heard, ...lessons.map((lesson) => JSON.stringify(lesson))]));
    for (const [name, field] of objectsIn(mended).flatMap(Object.entries)) {
      if (lessons.some(({ path }) => path.slice(0, -1).includes(name))) this.#fields.set(name, field);
    }
    return mended;
  }

  #put(
    shape: ReplyShape | undefined,
    [key, ...rest]: Lesson["path"],
    wanted: ReplyShape | undefined,
    name = "",
  ): ReplyShape {
    if (key === undefined) return this.#turned(shape, wanted, name);
    if (typeof key === "number") return [this.#put(Array.isArray(shape) ? shape[0] : shape, rest, wanted, name)];
    if (Array.isArray(shape)) return [this.#put(shape[0], [key, ...rest], wanted, name)];
    const object: JsonObject = objectIn(shape);
    if (rest.length === 0 && wanted === UNWANTED) delete object[key];
    // A server that is content with a cursor's type, and still complains, wants it on the last page too.
    else if (rest.length === 0 && isCursor(key, wanted) && (wanted === undefined || wanted === (object[key] ?? wanted)))
      object[key] = null;
    else if (key !== "__proto__") object[key] = this.#put(object[key], rest, wanted, key);
    return object;
  }

  /** The wanted shape, keeping what is known of the field's insides. */
  #turned(shape: ReplyShape | undefined, wanted: ReplyShape | undefined, name: string): ReplyShape {
    const known = structuredClone(this.#fields.get(name));
    if (wanted === undefined) return shape ?? known ?? shapeOfName(name);
    if (objectsIn(wanted).length === 0) return wanted;
    const [inner = structuredClone(objectsIn(wanted)[0] ?? {})] = objectsIn(shape ?? known);
    const flat = name === "" && !Array.isArray(shape) ? withoutLists(inner) : inner;
    return Array.isArray(wanted) ? [flat] : inner;
  }
}
