import { isJsonObject, type Json, type JsonObject } from "../../../support/json.ts";
import { around, type Literals, usualText } from "../literals.ts";
import { isSearch } from "../texts.ts";
import {
  keyOf,
  LONG_TEXT,
  MARKED_UP_TEXT,
  numberFor,
  ODD_TEXT,
  textOfLength,
  textSuiting,
  word,
} from "../vocabulary.ts";
import { FAILED, isCursor, MORE, type ReplyShape, TROUBLES, ZERO } from "./reply-shapes.ts";

/**
 * `paged`: there is a second page. `other`: long lists and texts, each boolean the other way, and items that differ in
 * all that the source looks for. What a reply may lack is null in `bare`, and left out in `sparse`; `partial` keeps
 * the fields that the source falls back on. `none`: a 204.
 * `loose`, for a scout: without the fields that are text only for want of a better guess.
 */
export type Manner = "usual" | "paged" | "empty" | "other" | "bare" | "sparse" | "partial" | "none" | "loose";

export interface Rendering {
  manner: Manner;
  /** By name, a value for every field of that name. */
  picks?: JsonObject | undefined;
  /** Of the outermost lists, in place of what suits the manner. */
  length?: number | undefined;
  /** The most items that an outermost list may have. */
  most: number;
  /** How often this call has asked the endpoint before, and how many others. */
  turn: number;
  seed: number;
  /** The address of the next page, if there is one. */
  next: string | undefined;
  /** What the request said of the thing. */
  echo: JsonObject;
  /** The call's arguments by `keyOf` their names, which a server may look for in a list. */
  sought: Map<string, Json[]>;
  /** The texts among them that it has not sent, and so may filter by. */
  kept: { key: string; value: string }[];
  /** The fields that may not be null or missing. */
  needed: Set<string>;
  /** For a field that the server is known to read. */
  literalsOf(name: string): Literals | undefined;
}

/** Where a value stands in a reply. */
interface Place {
  name: string;
  /** The name of what holds it. */
  above: string;
  /** The names of all that holds it, which tell it from a field of the same name elsewhere. */
  trail: string;
  /** Another number for each item of a list, from 1; 0 outside lists. */
  item: number;
  /** How many lists it is in. */
  depth: number;
}

const SUCCEEDED = /^(?:ok|success)$/;
const NEEDED = /^(?:id|name|title|key|type|status|ok|success)$/;
const PROSE = /description|text|body|content|summary|abstract|extract|note|message/;
/** A job that is asked after again has ended, in whichever word the server waits for. */
const ENDINGS = ["completed", "succeeded", "success", "done", "SUCCEEDED", "finished", "ready"];
/** Priorities, plurals, and sizes that are printed in another unit. */
const ODD_NUMBERS = [0, 1, 2, 3, 4, 5, 1536, 2_621_440];
const LENGTHS = { usual: 3, paged: 3, empty: 0, other: 12, bare: 1, sparse: 8, partial: 1, none: 0, loose: 3 };
const MAX_LENGTH = 120;
const EXACT_MATCH = 4;

/** The shape with values in it. No two fields have the same one, so that a server cannot confuse them unseen. */
export function render(
  shape: ReplyShape,
  how: Rendering,
  place: Place = { name: "", above: "", trail: "", item: 0, depth: 0 },
): Json {
  const { name, item, depth } = place;
  const pick = pickFor(name, how);
  if (pick !== undefined && (typeof pick === "object" || typeof shape !== "object" || FAILED.test(name))) return pick;
  if (Array.isArray(shape)) {
    const length = shape.length === 0 || TROUBLES.test(name) ? 0 : lengthOf(place, how);
    // A long list has one item twice.
    const nth = (at: number): number => (how.manner === "other" && at === LENGTHS.other - 1 ? 1 : at);
    return Array.from({ length }, (_, at) =>
      render(shape[0] ?? "", how, { ...place, item: item * 3 + nth(at) + 1, depth: depth + 1 }),
    );
  }
  if (!isJsonObject(shape))
    return givenValue(shape, place, how) ?? pagingValue(shape, place, how) ?? ownValue(shape, place, how);
  const fields = Object.entries(shape).filter(([field, inner]) => !isLeftOut(field, inner, place, how));
  return Object.fromEntries(
    fields.map(([field, inner]) => [
      field,
      render(inner, how, { ...place, name: field, above: name, trail: name && `${place.trail}/${name}` }),
    ]),
  );
}

const pickFor = (name: string, { picks = {} }: Rendering): Json | undefined =>
  Object.hasOwn(picks, name) ? picks[name] : undefined;

function lengthOf({ name, item, depth }: Place, { manner, length, most, literalsOf }: Rendering): number {
  const bounds = manner === "other" ? (literalsOf(name)?.lengths ?? []).filter((bound) => bound < MAX_LENGTH) : [];
  const past = Math.max(0, ...bounds.map((bound) => bound + 1));
  if (depth === 0) return Math.min(most, length ?? Math.max(LENGTHS[manner], past));
  if (manner === "bare" || (manner === "sparse" && item < 2)) return 0;
  if (manner === "other" && depth === 1) return [Math.max(7, past), 0, 1][item - 1] ?? 2;
  return depth > 1 && item > 13 ? 1 : 2;
}

const isNeeded = (name: string, { needed }: Rendering): boolean => NEEDED.test(keyOf(name)) || needed.has(name);

function isLeftOut(name: string, shape: ReplyShape, { item, depth }: Place, how: Rendering): boolean {
  const saysAllIsWell = Object.is(shape, ZERO) || (Array.isArray(shape) && shape.length === 0);
  if (FAILED.test(name)) return pickFor(name, how) === undefined && !saysAllIsWell;
  if (depth === 0 && how.next === undefined && shape !== null && isCursor(name, shape)) return true;
  if (how.manner === "loose" && [shape].flat()[0] === "")
    return how.literalsOf(name)?.texts.length === 0 && textSuiting(keyOf(name), 0) === undefined;
  // The first item lacks all that it may, and each other one a few things.
  const isItsTurn = item < 2 || numberFor(name, LENGTHS.sparse - 1) === item - 2;
  const mayLack = how.manner === "partial" ? !how.literalsOf(name)?.isFallback : how.manner === "sparse" && isItsTurn;
  const literals = mayLack && !isNeeded(name, how) ? how.literalsOf(name) : undefined;
  const holdsTheRest = depth === 0 && /^(?:data|results?|items|nodes|edges)$/.test(name);
  return literals !== undefined && !holdsTheRest && (typeof shape !== "object" || literals.isOptional === true);
}

/** What the call or the request has said, where the server would look for it. */
function givenValue(shape: ReplyShape, { name, above, item, depth }: Place, how: Rendering): Json | undefined {
  const { manner, turn, echo, sought, kept } = how;
  const key = keyOf(name);
  if (depth === 0) return above === "" && typeof echo[name] === typeof shape && !shape ? echo[name] : undefined;
  if (shape !== "" && shape !== 0) return undefined;
  const isFreeText = shape === "" && (isWordy(key) || PROSE.test(key) || textSuiting(key, 0) === undefined);
  const [first, second] = kept;
  // Each item matches in a field of its own, to tell which ones a filter looks at.
  if (manner === "other" && first && isFreeText && item > 1 && numberFor(key, 11) === (item - 2) % 11)
    return item % 2 ? first.value : `A ${first.value.toUpperCase()} too`;
  // What an API finds by a name is not always its first hit.
  const named = manner === "other" && item === EXACT_MATCH && shape === "" && /^(?:name|title)$/.test(key);
  if (named) return [...sought].find(([own]) => isSearch(own) || /name$|title$/.test(own))?.[1][0]?.toString();
  if (manner === "other" || turn > 0) return undefined;

  const nth = (item - 1) % 3;
  const byName =
    sought.get(keyOf(`${above} ${name}`)) ??
    (key === "name" ? (sought.get(keyOf(above)) ?? sought.get(key)) : undefined);
  const own = [undefined, first, second][nth];
  const suits =
    own &&
    (own.key === key || (own.key.endsWith("id") ? key === "id" : isFreeText && !how.literalsOf(name)?.texts.length));
  const found = byName?.[nth] ?? (suits ? own.value : undefined);
  if (found === undefined || typeof found === "boolean") return undefined;
  return shape === "" ? String(found) : /^[\d.]+$/.test(String(found)) ? Number(found) : undefined;
}

function pagingValue(shape: ReplyShape, { name, depth }: Place, { manner, next, turn }: Rendering): Json | undefined {
  const key = keyOf(name);
  if (MORE.test(name)) return next !== undefined;
  if (key === "is_last") return next === undefined;
  if (next !== undefined && isCursor(name, shape) && depth === 0)
    return shape === 0 ? 2 : /cursor|token|after|offset|marker|continu/.test(key) ? "page-2" : next;
  const isPolled = /^(?:status|state)$/.test(key) && turn > 0 && manner !== "paged" && typeof shape === "string";
  return isPolled ? ENDINGS[(turn - 1) % ENDINGS.length] : undefined;
}

const isWordy = (key: string): boolean => /(?:^|_)(?:name|title|key|label|type|kind|query)$/.test(key);

/** The values for which the source has a branch, or a limit. */
export function choicesFor(shape: ReplyShape | undefined, { texts, numbers, lengths, isOptional }: Literals): Json[] {
  if (typeof shape === "boolean") return [true, false];
  if (isJsonObject(shape)) return isOptional ? [null] : [];
  if (typeof shape === "number") return around(numbers);
  return typeof shape === "string"
    ? [...texts, ...lengths.flatMap((length) => [length + 1, length].map(textOfLength))]
    : [];
}

function ownValue(shape: ReplyShape, { name, above, trail, item }: Place, how: Rendering): Json {
  if (Object.is(shape, ZERO) || (shape !== "" && shape !== 0 && shape !== false)) return shape;
  const { manner, turn, seed } = how;
  const key = keyOf(name);
  if (shape === false) return SUCCEEDED.test(key) || isTrue(`${trail} ${key}`, item) !== (manner === "other");
  if (manner === "bare" && !isNeeded(name, how)) return shape === 0 ? 0 : null;
  const literals = how.literalsOf(name);
  const choice = literals && manner === "other" ? choicesFor(shape, literals)[item - 2] : undefined;
  if (choice !== undefined) return choice;
  const spot = item + 20 * (turn + seed);
  if (shape === 0) return numberOf(key, trail, spot, how);
  if (manner === "other" && item < 2 && PROSE.test(key)) return `${ODD_TEXT}${LONG_TEXT}${MARKED_UP_TEXT}`;
  const stated = literals && (manner !== "other" || item < 2) ? usualText(key, literals) : undefined;
  const own = spot + (trail ? numberFor(trail, 13) : 0);
  const suiting = isWordy(key) ? undefined : textSuiting(key.replace(/(?<=^|_)time$/, "datetime"), own);
  const address = suiting?.startsWith("https:") ? `${suiting}/${key}` : undefined;
  return stated ?? address ?? suiting ?? `${word(own * 7)} ${keyOf(`${above} ${name}`).replaceAll("_", " ")}`;
}

/** The first two items differ, and from there on each field has a pattern of its own. */
function isTrue(field: string, item: number): boolean {
  const pattern = numberFor(field, 4096);
  return (item < 3 ? pattern + item : pattern >> (item % 12)) % 2 === 0;
}

/** How many things there are on all pages. */
export function totalOf({ manner, length, most }: Rendering): number {
  return Math.min(most, length ?? LENGTHS[manner]) + (manner === "paged" ? LENGTHS.paged : 0);
}

function numberOf(key: string, trail: string, place: number, how: Rendering): number {
  const { manner, turn } = how;
  if (/^(?:total_page|num_page|page_count|last_page|nb_page)$/.test(key)) return manner === "paged" ? 2 : 1;
  if (/^(?:page|current_page)$/.test(key)) return turn + 1;
  if (/^(?:total|total_count|total_result|result_count|count)$/.test(key) && place % 20 === 0) return totalOf(how);
  if (/time|date|_at$|created|updated|^dt$/.test(key))
    return 1_580_000_400 + 86_400 * (numberFor(trail + key, 300) + place);
  const whole = 11 + numberFor(`${trail} ${key}`, 70) + ((place * 37) % 101);
  if (manner === "other" && !/(?:^|_)(?:id|number|lat|lng|lon|latitude|longitude)$/.test(key))
    return place % 20 === 0 ? whole * 1237 : (ODD_NUMBERS[((place % 20) + numberFor(trail + key, 3)) % 12] ?? whole);
  return /lat|lon|lng|price|amount|score|rating|temp|rate|speed|percent/.test(key) ? (whole % 80) + 0.375 : whole;
}
