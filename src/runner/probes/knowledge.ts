import { type ApiExchange, type Seen, UNZIPPED, type ValueSource } from "../../record/probe-script.ts";
import type { Step } from "../../suite/fixture.ts";
import type { ProbeHints } from "../../suite/probe.ts";
import { memo } from "../../support/collections.ts";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../../support/json.ts";
import { nodesOf, valueIn } from "../../support/json-paths.ts";
import { SourceLiterals } from "./literals.ts";
import type { Subject } from "./subjects.ts";
import { keyOf } from "./vocabulary.ts";

/** A value that the server has given out, or taken in and kept. */
export interface Known {
  value: string | number;
  /** The name that it went by. */
  key: string;
  /** What it may be a part of: the nouns of the tool, and the keys above it. */
  nouns: string[];
  /** It was in the input of a write that worked. */
  isWritten: boolean;
  /** The index of the call. */
  call: number;
  source?: ValueSource | undefined;
}

const MAX_FROM_A_RESULT = 60;
/** Later ones are variants, whose values are other words in other places. */
const MAX_WRITES = 3;
const MAX_FOR_A_KEY = 40;
const MAX_VALUE_LENGTH = 120;
const ID_IN_TEXT =
  /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|(?<=(?:\bid\b|_id\b|#)["'`*]{0,2}[:=]?[ "'`*]{0,4})(?=[\w-]*\d|[\w-]{16})[\w-]+|\b(?:[a-z]+[_-])?(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{8,}\b/gi;
const LISTED_NAME = /^[ *-]*(\w[\w./-]*)$/gm;
const LABELLED = /^[\s*-]*([a-z][\w ]{0,20}?)\**: +\**([^\n]{1,60})$/gim;

/** The extensions that stand alone, as in "must end in .xlsx". */
export const extensionsIn = (text: string): string[] => [
  ...new Set(text.match(/(?<=[\s(*'"`,]\.)[a-z][a-z\d]{1,6}\b/g)),
];

export const isIdKey = (key: string): boolean =>
  /(?:^|_)(?:id|uuid|guid|uid|sha|hash|handle|cursor|token|slug|number)$/.test(key);

const dataOf = ({ structured, output }: Seen): Json | undefined => {
  const data = parseJson(structured ?? output);
  // A result that is one text, wrapped to satisfy an outputSchema, is read as that text.
  return typeof data !== "object" || (isJsonObject(data) && Object.values(data).join() === output) ? undefined : data;
};

/** The value that stands in this play where an earlier result had the source's. */
export function valueFrom(seen: Seen | undefined, { place }: ValueSource): Json | undefined {
  if (!seen) return undefined;
  return typeof place === "number" ? seen.output.match(ID_IN_TEXT)?.[place] : valueIn(dataOf(seen), place);
}

/** All that is known of the values that a server takes. */
export class Knowledge {
  readonly known: Known[] = [];
  /** Those that are one of many, and are tried only where their very call's thing is meant. */
  readonly #spare: Known[] = [];
  readonly #hints: ProbeHints["values"];
  readonly #steps: Step[];
  readonly #counts = new Map<string, Set<string | number>>();
  readonly #writes = new Map<Subject, number>();
  /** In `{{tmp}}`. A folder's ends in a slash. */
  paths: string[] = [];
  /** The server is told of `{{tmp}}`, or has asked for an absolute path. */
  wantsAbsolute: boolean;
  /** The files in `{{tmp}}` that calls have made. */
  readonly created: string[] = [];
  readonly #extensions = new Map<Subject, string[]>();

  /** Those that no hint has worked for. It may be meant for another tool, or work only once. */
  readonly unhinted = new Set<Subject>();
  readonly #byCall = new Map<number, Known[]>();

  readonly literals: SourceLiterals;
  /** The source compares a `name` with each of these, and they are no value for one. */
  subjectNames: string[] = [];

  constructor(hints: ProbeHints["values"], steps: Step[], usesTmp: boolean, literals = new SourceLiterals()) {
    this.literals = literals;
    this.#hints = hints;
    this.#steps = steps.filter(({ expect }) => !expect.error);
    this.wantsAbsolute = usesTmp;
  }

  hinted(subject: Subject, name: string): Json[] {
    if (this.unhinted.has(subject)) return [];
    return [`${subject.name}.${name}`, name].flatMap((key) =>
      Object.hasOwn(this.#hints, key) ? (this.#hints[key] ?? []) : [],
    );
  }

  /** The inputs that the suite's fixtures give the subject. */
  inputsOf({ kind, name }: Subject): JsonObject[] {
    return this.#steps
      .filter((step) => step.kind === kind && step.target === name && isPlain(step.input))
      .map(({ input }) => input);
  }

  /** What the suite's fixtures give an argument of this name, those for the subject itself first. */
  written(subject: Subject, name: string): Json[] {
    const steps = this.#steps.toSorted((a, b) => Number(b.target === subject.name) - Number(a.target === subject.name));
    return steps.flatMap(({ input }) =>
      Object.hasOwn(input, name) && isPlain(input[name]) ? [input[name] ?? null] : [],
    );
  }

  /** The file extensions that the subject has asked for, then those that two others of its server have. */
  extensionsFor(subject: Subject): string[] {
    const asked = [...this.#extensions.values()].flat();
    return [
      ...(this.#extensions.get(subject) ?? []),
      ...asked.filter((extension, at) => asked.indexOf(extension) < at),
    ];
  }

  /** Keeps what a refusal says of the paths that the server takes. */
  learnFromRefusal(subject: Subject, error: string, input: JsonObject): void {
    this.wantsAbsolute ||= /be (?:an )?absolute|not (?:an )?absolute|absolute path (?:is )?required/i.test(error);
    const extensions = extensionsIn(error).filter((extension) => !JSON.stringify(input).includes(`.${extension}"`));
    if (extensions.length > 0) this.#extensions.set(subject, extensions);
  }

  /** Keeps what a call that worked took and gave. */
  learn(subject: Subject, call: number, input: JsonObject, seen: Seen, isEdge = false): void {
    const add = (value: Json, path: (string | number)[], isWritten: boolean, place?: ValueSource["place"]): void => {
      const keys = path.filter((key) => typeof key === "string").map(keyOf);
      const key = keys.pop() ?? "name";
      if (typeof value !== "number" && (typeof value !== "string" || !value.trim() || value.length > MAX_VALUE_LENGTH))
        return;
      // A masked value cannot be given back.
      if (/<[a-z]+>|\*\*\*|\{\{(?!tmp\}\})/.test(String(value))) return;
      const group = `${isWritten} ${subject.name} ${key}`;
      const values = this.#counts.get(group) ?? new Set();
      const isSpare = isEdge || values.has(value) || values.size >= MAX_FOR_A_KEY || (isWritten && writes > MAX_WRITES);
      if (isSpare && subject.role === "read") return;
      if (!isSpare) this.#counts.set(group, values.add(value));
      const mayVary =
        place !== undefined &&
        !JSON.stringify(input).includes(JSON.stringify(value)) &&
        (isIdKey(key) || /\d{4}|[a-z]\d+[a-z]/i.test(String(value)));
      const known: Known = {
        value,
        key,
        nouns: [...subject.nouns, ...keys],
        isWritten,
        call,
        source: mayVary ? { value, call, place } : undefined,
      };
      (isSpare ? this.#spare : this.known).push(known);
      memo(this.#byCall, call, () => []).push(known);
    };
    const writes = (this.#writes.get(subject) ?? 0) + Number(!isEdge);
    this.#writes.set(subject, writes);
    if (subject.role === "create" || subject.role === "update")
      for (const [path, value] of nodesOf(input)) add(value, path, true);
    for (const [path, change] of Object.entries(subject.role === "create" && !isEdge ? seen.files : {})) {
      if (change.startsWith("created") && /^\{\{tmp\}\}\/.*[^/]$/.test(path))
        this.created.push(path.slice("{{tmp}}/".length).replace(UNZIPPED, ""));
    }
    if (subject.role === "delete") return;
    const data = dataOf(seen);
    if (data !== undefined) {
      for (const [path, value] of nodesOf(data).slice(0, MAX_FROM_A_RESULT * 3))
        add(value, path, false, path.map(String));
      return;
    }
    for (const [at, id] of (seen.output.match(ID_IN_TEXT) ?? []).slice(0, MAX_FROM_A_RESULT).entries())
      add(id, ["id"], false, at);
    // A bare list names things of the kind that the tool is named for.
    for (const [, name = ""] of [...seen.output.matchAll(LISTED_NAME)].slice(0, MAX_FROM_A_RESULT))
      add(name, [subject.nouns.at(-1) ?? "name"], false);
    for (const [, label = "", value = ""] of [...seen.output.matchAll(LABELLED)].slice(0, MAX_FROM_A_RESULT)) {
      if (!isIdKey(keyOf(label))) add(value.trim(), [label], false);
    }
  }

  /** Keeps the names and ids in a reply, as those of the things that its address is named for. */
  learnFromReply({ url, body }: ApiExchange, call: number): void {
    const nouns = [keyOf(url.replace(/\?.*/s, "").replace(/.*\//s, ""))];
    // What the server reads comes after the first guess at the reply.
    const named = nodesOf(parseJson(body)).filter(
      ([path]) => path.length > 1 && /^(?:name|id)$/.test(String(path.at(-1))),
    );
    const [list] = named.at(-1)?.[0] ?? [];
    const listed = named.filter(([[top]]) => top === list || typeof top === "number");
    for (const [path, value] of listed.sort(([a], [b]) => Number(a.at(-1) === "id") - Number(b.at(-1) === "id"))) {
      if (typeof value === "string" || typeof value === "number")
        this.known.push({ value, key: String(path.at(-1)), nouns, isWritten: false, call });
    }
  }

  /** All that one call took and gave. */
  from(call: number): Known[] {
    return this.#byCall.get(call) ?? [];
  }

  /** Where the ids in an input came from. */
  sourcesOf(input: JsonObject): ValueSource[] {
    const sources = nodesOf(input).flatMap(([path, value]) => {
      const key = keyOf(String(path.findLast((each) => typeof each === "string")));
      // A small number is an id only where an id is asked for.
      if (typeof value === "object" || (String(value).length < 6 && !isIdKey(key))) return [];
      const isIt = (known: Known): boolean => known.source !== undefined && String(known.value) === String(value);
      const first = [this.known.find(isIt), this.#spare.find(isIt)].sort((a, b) => (a?.call ?? 0) - (b?.call ?? 0));
      return first[0]?.source ?? [];
    });
    return [...new Set(sources)];
  }
}

const isPlain = (value: Json | undefined): boolean => !/\{\{\s*(?:steps|port|upstream)\b/.test(JSON.stringify(value));
