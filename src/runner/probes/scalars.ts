import RandExp from "randexp";
import { rangeOf } from "../../json-schema/forms.ts";
import { isJsonObject, type Json, type JsonObject, listIn } from "../../support/json.ts";
import { withRegexLimit } from "../../support/regex.ts";
import { structuresIn, valuesQuotedIn } from "./examples.ts";
import { extensionsIn, isIdKey, type Knowledge, type Known } from "./knowledge.ts";
import { around } from "./literals.ts";
import type { Slot } from "./values.ts";
import {
  keyOf,
  LONG_TEXT,
  missingFor,
  numberFor,
  ODD_TEXT,
  PAGE_HOST,
  SQL,
  textFor,
  textOfLength,
  textSuiting,
  uuidFor,
  word,
} from "./vocabulary.ts";

// The texts and numbers to try in one slot.

const TURNS = 24;
const MAX_COMPARED = 6;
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
export function comparedTexts({ name }: Slot, { literals, subjectNames }: Knowledge): string[] {
  return literals
    .of(name)
    .texts.filter((text) => !subjectNames.includes(text))
    .slice(0, MAX_COMPARED);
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
    texts = [...stated.slice(0, 1), own[0] ?? "", ...fromWrites.slice(0, 4), ...found, "map", ...stated, ...own];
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
  return fitting(texts, form, key);
}

/** The name in the vocabulary for a text whose schema or description gives it a format. */
function kindOf(key: string, { format }: JsonObject, description: string): string | undefined {
  const named = typeof format === "string" ? keyOf(format).replace(/^duration/, "iso_duration") : "";
  if (named && textSuiting(named, 0)) return named === "iso_duration" ? named : `${key}_${named}`;
  if (/YYYY-MM-DD(?![T ]HH)/i.test(description)) return `${key}_date`;
  if (/ISO[ -]?8601|RFC ?3339|YYYY-MM-DD|\d{4}-\d\d-\d\d[T ]\d\d:/i.test(description)) return `${key}_datetime`;
  if (/\bUUID\b/i.test(description) && isIdKey(key)) return `${key}_uuid`;
  if (/\bJSON (?:string|object|array)|\bJSON-encoded/i.test(description)) return `${key}_json`;
  return /(?:^|_)(?:url|uri|date|time|email)$/.test(key) && !/resource/i.test(description) ? key : undefined;
}

function statementsFor(description: string, about: string): string[] {
  const fit = (verbs: RegExp): number => 2 * Number(verbs.test(description)) + Number(verbs.test(about));
  const ordered = SQL.toSorted(([a], [b]) => fit(b) - fit(a)).map(([, statements]) => statements);
  // One of each other kind comes early, since a tool that must refuse it may stop doing so.
  return [...(ordered[0] ?? []), ...ordered.slice(1).map(([first = ""]) => first), ...ordered.flat()];
}

function pathsFor({ subject, name }: Slot, description: string, knowledge: Knowledge): string[] {
  const { paths, created, wantsAbsolute } = knowledge;
  const key = keyOf(name);
  const folders = paths.filter((path) => path.endsWith("/")).map((path) => path.slice(0, -1));
  const about = `${description} ${subject.description}`;
  const kind = /\b(markdown|image|csv|json)\b/i
    .exec(about)?.[1]
    ?.toLowerCase()
    .replace("markdown", "md")
    .replace("image", "png");
  const asked = knowledge.extensionsFor(subject);
  const extensions = asked.length > 0 ? asked : [...extensionsIn(about), ...(kind ? [kind] : [])];
  const isOfKind = (path: string): number => Number(extensions.some((extension) => path.endsWith(`.${extension}`)));
  const seeded = paths.filter((path) => !path.endsWith("/")).sort((a, b) => isOfKind(b) - isOfKind(a));
  // A file of a kind that we cannot write, such as a workbook, is one that the server has made.
  const made = seeded.some(isOfKind) ? [] : created.filter(isOfKind);
  const files = made.length > 0 ? made : seeded;
  const wantsFolder =
    made.length === 0 &&
    (/dir|folder|cwd|root|repo|project|workspace/.test(key) ||
      (!/file/.test(key) && /director|folder|tree|dir\b|list|search|find|glob/i.test(subject.name)));
  // With a file of the server's own at hand, most tools that add something add it to that file.
  const isNew = /dest|dst|target|new|out/.test(key) || (subject.role === "create" && made.length === 0);
  const home = folders[0] ? `${folders[0]}/` : "";
  const fresh = turns(
    (turn) =>
      `${home}${turn === 1 ? "new/" : ""}${word(turn).toLowerCase()}-${numberFor(subject.name, 90)}${wantsFolder ? "" : `.${extensions[0] ?? "txt"}`}`,
    12,
  );
  const [existing, others] = wantsFolder ? [folders, files] : [files, folders];
  const ordered = isNew
    ? // What it overwrites is the last, so that the first stay whole for the reads.
      [...fresh.slice(0, 1), ...existing.slice(-1), ...fresh.slice(1), ...existing]
    : [
        ...existing.slice(0, 3),
        ...(made.length > 0 ? fresh.slice(0, 1) : []),
        ...others.slice(0, 1),
        ...existing.slice(3, TURNS),
        ...fresh,
      ];
  const absolute = [...ordered.map((path) => `{{tmp}}/${path}`), "{{tmp}}"];
  // A path may start at {{tmp}}, or at a folder in it that another argument names.
  const relative = ordered.slice(0, 3).flatMap((path) => [path, path.slice(home.length) || path]);
  const [first, second] = wantsAbsolute || /absolute/i.test(description) ? [absolute, relative] : [relative, absolute];
  return [...first.slice(0, 2), ...second.slice(0, 2), ...first.slice(2), ...second.slice(2)];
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
      const generator = Object.assign(new RandExp(regex), { max: Math.max(6, Math.min(Number(minLength ?? 0), 64)) });
      let draws = 0;
      generator.randInt = (low, high) => low + numberFor(`${key} ${draws++}`, high - low + 1);
      const candidates = [
        ...sized,
        ...sized.map((text) => text.toLowerCase()),
        textFor("date", 0),
        textFor("datetime", 0),
      ];
      return [...candidates.filter((text) => regex.test(text)), ...turns(() => generator.gen(), 3)];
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
        ...(isProse(key) ? [`${ODD_TEXT}\nsecond line\n`, LONG_TEXT] : [ODD_TEXT, missing]),
        "",
        // A search may want all of its words or any, and in their order or not.
        ...(isSearch(key) ? [`${word(0)} ${missing}`, `line ${word(0).toUpperCase()}`] : []),
        // Nearly the name of a thing, which a lookup should or should not find.
        ...(isName ? [/[A-Z]/.test(usual) ? usual.toLowerCase() : usual.toUpperCase(), usual.slice(0, -1)] : []),
        ...limits.slice(0, 2).flatMap((length) => [length + 1, length].map(textOfLength)),
      ];
  return edges.filter(
    ({ length }) => length >= Number(form.minLength ?? 0) && length <= Number(form.maxLength ?? length),
  );
}

const NUMBERS: [RegExp, number[]][] = [
  [/^lat|latitude/, [48.25, -33.5]],
  [/^(?:lng|lon)|longitude/, [11.75, -70.5]],
  [/year/, [2020, 2021]],
  [/timeout/, [20_000, 9000]],
  [/timestamp|since|until|oldest|latest|_at$/, [1_600_000_200, 1_610_000_100]],
  [/offset|skip|start|from|min/, [1, 3, 10]],
  [/length|char|byte|token|width|height|radius/, [40, 7, 300]],
];

export function numbersFor(slot: Slot, form: JsonObject, knowledge: Knowledge): number[] {
  const key = keyOf(slot.name);
  const [low, high] = rangeOf(form);
  if (isPause(key)) return [Math.max(low, form.type === "integer" ? 0 : 0.01)];
  const known = [...new Set(knownFor(slot, knowledge.known).map(({ value }) => Number(value)))].filter(Number.isFinite);
  const stated = [...listIn(form.examples), ...valuesQuotedIn(String(form.description ?? ""))]
    .map(Number)
    .filter(Number.isFinite);
  const own = isIdKey(key)
    ? [2 + numberFor(key, 90), 1, 2, 3]
    : (NUMBERS.find(([pattern]) => pattern.test(key))?.[1] ?? [2, 3, 1, 7]);
  const numbers = isIdKey(key)
    ? [...known, ...own]
    : [...own.slice(0, 1), ...known.slice(0, 2), ...own.slice(1), ...stated];
  const step = Number(form.multipleOf ?? 0);
  const allowed = [...numbers, (low + high) / 2, low + 1, low, high]
    .map((value) => (step > 0 ? Math.ceil(value / step) * step : form.type === "integer" ? Math.round(value) : value))
    .filter((value) => value >= low && value <= high && Math.abs(value) < 2 ** 40);
  return allowed.length > 0 ? [...allowed.filter((value) => value !== form.default), ...allowed] : [0];
}

export function edgeNumbers({ name }: Slot, form: JsonObject, { literals }: Knowledge): number[] {
  const key = keyOf(name);
  if (isPause(key) || /timeout/.test(key) || form.multipleOf) return [];
  const [low, high] = rangeOf(form);
  const isCounted = form.type === "integer" || isIdKey(key) || /count|limit|page|size|line|head|tail|max|num/.test(key);
  const stated = String(form.description ?? "").match(/(?<=(?:max\w*|up to|most|\d ?-)\W{0,3}(?:is |of )?)\d+/gi) ?? [];
  const bounds = around([...literals.of(name).numbers, ...stated.map(Number)].slice(0, 3));
  const edges = [Math.max(0, low), high <= 1_000_000 ? high : 1000, isCounted ? -1 : -2.75, 1, 12.5, ...bounds];
  return edges.filter((value) => value >= low && value <= high && (Number.isInteger(value) || !isCounted));
}
