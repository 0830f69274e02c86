import RandExp from "randexp";
import { isJsonObject, type Json, type JsonObject, listIn } from "../../support/json.ts";
import { withRegexLimit } from "../../support/regex.ts";
import { structuresIn, valuesQuotedIn } from "./examples.ts";
import { isIdKey, type Knowledge, type Known } from "./knowledge.ts";
import { pathsFor } from "./paths.ts";
import type { Slot } from "./values.ts";
import {
  formatNamedIn,
  keyOf,
  LONG_TEXT,
  LOOSE_PIECES,
  missingFor,
  numberFor,
  ODD_LINES,
  ODD_TEXT,
  OLD_TEXT,
  PAGE_HOST,
  SQL,
  textFor,
  textOfLength,
  textSuiting,
  uuidFor,
  word,
} from "./vocabulary.ts";

// The texts to try in one slot.

const TURNS = 24;
const MAX_COMPARED = 6;
const MAX_PATTERNS = 2;
const MAX_PADDING = 2000;

const turns = <T>(make: (turn: number) => T, length = TURNS): T[] => Array.from({ length }, (_, turn) => make(turn));

export const isProse = (key: string): boolean => /content|text|body|message|description|summary/.test(key);
export const isSearch = (key: string): boolean =>
  /(?:^|_)(?:query|q|search|term|keyword|filter|pattern|contain)(?:_|$)/.test(key);
export const isStatement = (key: string, about: string): boolean =>
  /^(?:sql|query|statement|sql_query)$/.test(key) && /\bsql|sqlite|\bSELECT\b/i.test(`${key} ${about}`);
const isChoice = (key: string): boolean =>
  /(?:^|_)(?:type|kind|mode|format|status|state|sort|by|order|direction|action|operation|unit|level|priority|style|func|function|method|period)$/.test(
    key,
  );
/** A server that is asked to wait would only be waited for. */
export const isPause = (key: string): boolean =>
  /^(?:duration|delay|sleep|wait|pause|second)(?:_(?:ms|second|sec|time|for))?$/.test(key);
export const isPath = (key: string, description: string): boolean =>
  /(?:^|_)(?:path|file|filename|filepath|file_name|dir|directory|folder|cwd|root)$/.test(key) ||
  (/^(?:source|destination|src|dest|dst)$/.test(key) && /file|director|path/i.test(description));

/** What earlier calls took or gave that may suit the slot, the best first. `isStrict`: only those that suit it best, and well. */
export function knownFor({ subject, name, path }: Slot, known: Known[], isStrict = false): Known[] {
  const key = keyOf(name);
  const [last = "", ...before] = key.split("_").reverse();
  const nouns = [
    ...before,
    last,
    ...(before.length > 0 ? [] : [...subject.nouns, ...path.map((each) => keyOf(String(each)))]),
  ];
  const isOwnName = subject.role === "create" && !isIdKey(key) && before.every((noun) => subject.nouns.includes(noun));
  const fitOf = (each: Known): number => {
    const isRelated = each.nouns.some((noun) => nouns.includes(noun));
    if (isOwnName) return 0;
    if (each.key === key) return 3 + Number(isRelated) + Number(before.length > 0);
    if (isIdKey(key)) return isIdKey(each.key) && !each.isWritten ? 1 + 2 * Number(isRelated) : 0;
    if (each.key === `${last}_name` && before.length > 0) return 2;
    if (each.key === last && before.length > 0) return 1 + 2 * Number(isRelated);
    if (/^(?:old|source|from)_name$/.test(key)) return Number(each.isWritten && each.key.endsWith("name"));
    // `max_price` is best tried at a price that there is, and `branch` with the `branch_name` of one.
    return before.includes(each.key) ||
      each.key === `${key}_name` ||
      (each.nouns.includes(key) && /^(?:name|id)$/.test(each.key))
      ? 2
      : 0;
  };
  // What was made last is the likeliest to be there still.
  const fitting = (subject.role === "delete" && isIdKey(key) && !isStrict ? known.toReversed() : known)
    .map((each) => ({ each, fit: fitOf(each) }))
    .sort((a, b) => b.fit - a.fit);
  const least = isStrict ? Math.max(isIdKey(key) ? 1 : 2, fitting[0]?.fit ?? 0) : 1;
  return fitting.filter(({ fit }) => fit >= least).map(({ each }) => each);
}

/** The texts that the source compares an argument of this name with. */
export function comparedTexts({ name }: Slot, knowledge: Knowledge): string[] {
  const texts = knowledge.literals.of(name).texts.filter((text) => !knowledge.subjectNames.includes(text));
  return [...matchedTexts(name, knowledge), ...texts].slice(0, MAX_COMPARED);
}

/** Texts that fit what the source matches an argument of this name against. */
function matchedTexts(name: string, { literals }: Knowledge): string[] {
  const key = keyOf(name);
  const texts = literals
    .of(name)
    .patterns.filter((pattern) => /^\^|[a-z]{3}/.test(pattern))
    .slice(0, MAX_PATTERNS)
    .flatMap((pattern) => fitting([], { pattern }, key).slice(-1));
  const asAddress = (text: string): string =>
    /^\w+:/.test(text) ? text : `https://${text.replace(/^\//, `${PAGE_HOST}/`)}`;
  return /ur[il]$|link$/.test(key) ? texts.map(asAddress).flatMap((url) => [url, `${url}?q=1`]) : texts;
}

export function textsFor(slot: Slot, form: JsonObject, knowledge: Knowledge): string[] {
  const key = keyOf(slot.name);
  const description = String(form.description ?? "");
  const about = `${description} ${slot.subject.name} ${slot.subject.description}`;
  if (isStatement(key, about)) return statementsFor(description, about);

  const isData = (value: Json): boolean =>
    /json/i.test(description) || (Array.isArray(value) && isJsonObject(value[0]));
  const asJson = structuresIn(description)
    .filter(isData)
    .map((value) => JSON.stringify(value));
  if (asJson.length > 0) return fitting([...asJson, textFor("json", 0)], form, key);

  const stated = [...listIn(form.examples), ...valuesQuotedIn(description)].filter(
    (value) => typeof value === "string",
  );
  const usual = typeof form.default === "string" && form.default ? [form.default] : [];
  // New prose shows in later reads as old prose would not.
  const isNewProse = isProse(key) && slot.subject.role !== "delete";
  const ids = /\b(?:sha|hash|id)\b/i.test(description)
    ? knowledge.known.filter((each) => isIdKey(each.key)).slice(0, 2)
    : [];
  const known = (isNewProse ? [] : [...knownFor(slot, knowledge.known), ...ids]).map(({ value }) => String(value));
  const kind = kindOf(key, form, description);
  const isSpaced = /(?:\d{4}-\d\d-\d\d|YYYY-MM-DD) (?:\d\d|HH):/i.test(description);
  const own = turns((turn) =>
    isSpaced ? textFor(`${key}_datetime`, turn).replace("T", " ").replace("Z", "") : textFor(kind ?? key, turn),
  );
  const written = new Map(
    knowledge.known
      .filter(({ isWritten, value }) => isWritten && typeof value === "string")
      .reverse()
      .map((each) => [each.key, String(each.value)]),
  );
  const fromWrites = [...written.values()].reverse();

  // Another zone's answers change with the season.
  if (/time_?zone|(?:^|_)tz$/.test(key)) return own;
  let texts: string[];
  if (isPath(key, about) && !kind) texts = [...pathsFor(slot, description, knowledge), ...stated];
  else if (isSearch(key) && !kind) {
    const found = knowledge.known
      .filter((each) => /name|title/.test(each.key))
      .slice(0, 2)
      .map(({ value }) => String(value));
    texts = [
      ...stated.slice(0, 1),
      own[0] ?? "",
      ...fromWrites.slice(0, 4),
      ...found,
      "map",
      "edar",
      ...stated,
      ...own,
    ];
  } else if (kind)
    texts = [...known.filter(() => isIdKey(key)), ...own.slice(0, 2), ...known.slice(0, 2), ...stated, ...own];
  else
    texts = [
      ...known.slice(0, 2),
      ...stated,
      ...(isChoice(key) ? comparedTexts(slot, knowledge) : []),
      ...known.slice(2, TURNS),
      ...own.slice(0, 2),
      ...usual,
      ...(isIdKey(key) ? ["1", uuidFor(key)] : slot.subject.role === "create" ? [] : fromWrites.slice(0, 2)),
      ...own,
    ];
  return fitting(texts.toSpliced(1, 0, ...matchedTexts(slot.name, knowledge).slice(0, 1)), form, key);
}

/** The name in the vocabulary for a text whose schema or description gives it a format. */
function kindOf(key: string, { format }: JsonObject, description: string): string | undefined {
  const named = typeof format === "string" ? keyOf(format).replace(/^duration/, "iso_duration") : "";
  if (named && textSuiting(named, 0)) return named === "iso_duration" ? named : `${key}_${named}`;
  if (/YYYY-MM-DD(?![T ]HH)/i.test(description)) return `${key}_date`;
  if (/ISO[ -]?8601|RFC ?3339|YYYY-MM-DD|\d{4}-\d\d-\d\d[T ]\d\d:/i.test(description)) return `${key}_datetime`;
  if (/\bUUID\b/i.test(description) && isIdKey(key)) return `${key}_uuid`;
  if (/\bJSON (?:string|object|array)|\bJSON-encoded/i.test(description)) return `${key}_json`;
  const described = textSuiting(key, 0) === undefined ? formatNamedIn(description) : undefined;
  if (described) return `${key}_${described}`;
  return /(?:^|_)(?:url|uri|date|time|email)$/.test(key) && !/resource/i.test(description) ? key : undefined;
}

function statementsFor(description: string, about: string): string[] {
  const fit = (verbs: RegExp): number => 2 * Number(verbs.test(description)) + Number(verbs.test(about));
  const ordered = SQL.toSorted(([a], [b]) => fit(b) - fit(a)).map(([, statements]) => statements);
  // One of each other kind comes early, since a tool that must refuse it may stop doing so.
  return [...(ordered[0] ?? []), ...ordered.slice(1).map(([first = ""]) => first), ...ordered.flat()];
}

/** The texts that the schema allows, or some that are made to fit it. */
function fitting(texts: string[], { pattern, minLength, maxLength }: JsonObject, key: string): string[] {
  const sized = [...new Set(texts)].map((text) =>
    text.padEnd(Math.min(Number(minLength ?? 0), MAX_PADDING), "s").slice(0, Number(maxLength ?? MAX_PADDING)),
  );
  if (typeof pattern !== "string") return sized;
  try {
    return withRegexLimit("A pattern", () => {
      const regex = new RegExp(pattern);
      const max = Math.max(6, Math.min(Number(minLength ?? 0), 64));
      let draws = 0;
      const randInt = (low: number, high: number): number => low + numberFor(`${key} ${draws++}`, high - low + 1);
      const [any, plain] = [0, 1].map(() => Object.assign(new RandExp(regex), { max, randInt })) as [RandExp, RandExp];
      plain.defaultRange = plain.defaultRange.subtract(32, 47).subtract(58, 64).subtract(91, 96).subtract(123, 126);
      // Only letters and digits, unless the pattern needs more.
      const generated = (): string => [plain.gen()].find((text) => regex.test(text)) ?? any.gen();
      const candidates = [
        ...sized,
        ...sized.map((text) => text.toLowerCase()),
        textFor("date", 0),
        textFor("datetime", 0),
      ];
      return [...candidates.filter((text) => regex.test(text)), ...turns(generated, 3)];
    });
  } catch {
    // A pattern of another dialect says nothing here, and the server will say whether a text fits.
    return sized;
  }
}

export function edgeTexts(slot: Slot, form: JsonObject, knowledge: Knowledge): string[] {
  const key = keyOf(slot.name);
  const description = String(form.description ?? "");
  const missing = missingFor(slot.subject.name);
  if (form.pattern || form.format === "uuid") return form.pattern ? [] : [uuidFor(missing)];
  const [usual = ""] = [...knowledge.hinted(slot.subject, slot.name).map(String), ...textsFor(slot, form, knowledge)];
  if (/ur[il]$/.test(key) || form.format === "uri")
    return [`https://${PAGE_HOST}/a%20b.txt?q=1&r=2#part`, usual.slice(0, -2), `${usual}?q=1#part`];
  // Far enough ahead never to have passed, and not to be taken for the clock's.
  if (/_date(?:_?time)?$/.test(`_${kindOf(key, form, description)}`))
    return [textFor(kindOf(key, form, description) ?? "", 0).replace(/^\d{4}/, "2131")];
  if (form.format) return [];
  const limits = [...knowledge.literals.of(slot.name).lengths, ...(form.maxLength ? [Number(form.maxLength) - 1] : [])];
  const isName = !isProse(key) && /^[A-Za-z]\w+$/.test(usual);
  const start = usual.startsWith("{{tmp}}") ? "{{tmp}}/" : "";
  const edges = isPath(key, `${description} ${slot.subject.description}`)
    ? // None climbs out of the checkout, since what lies around it is not the same for base and head.
      [`${start}${missing}/no such.txt`, `{{tmp}}-${missing}`, `${start}${missing}/../${missing}.txt`]
    : [
        ...(OLD_TEXT.test(key) ? LOOSE_PIECES : []),
        ...(isProse(key) ? [ODD_LINES, LONG_TEXT] : [ODD_TEXT, missing]),
        "",
        // A search may want all of its words or any, and in their order or not.
        ...(isSearch(key) ? [`${word(0)} ${missing}`, `line ${word(0).toUpperCase()}`] : []),
        // Nearly the name of a thing, which a lookup should or should not find.
        ...(isName ? [/[A-Z]/.test(usual) ? usual.toLowerCase() : usual.toUpperCase(), usual.slice(0, -1)] : []),
        ...limits.slice(0, 2).flatMap((length) => [length + 1, length].map(textOfLength)),
        ...(slot.isRequired && (isProse(key) || isSearch(key)) ? ["  "] : []),
      ];
  return edges.filter(
    ({ length }) => length >= Number(form.minLength ?? 0) && length <= Number(form.maxLength ?? length),
  );
}
