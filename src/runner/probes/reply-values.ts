import type { ApiReply } from "../../record/probe-script.ts";
import { isJsonObject, type Json, type JsonObject } from "../../support/json.ts";
import { isCursor, type ReplyShape, ZERO } from "./reply-shapes.ts";
import { keyOf, LONG_TEXT, numberFor, ODD_TEXT, PAGE_HOST, textSuiting, word } from "./vocabulary.ts";

/** `paged`: there is a second page. `other`: long lists and texts, and each boolean the other way. `bare`: what may be left out is null. */
export type Manner = "usual" | "paged" | "empty" | "other" | "bare";

export interface Rendering {
  manner: Manner;
  /** How often this call has asked the endpoint before, and how many others. */
  turn: number;
  seed: number;
  /** The address of the next page, if there is one. */
  next: string | undefined;
  /** What the request said of the thing. */
  echo: JsonObject;
  /** The call's arguments by `keyOf` their names, which a server may look for in a list. */
  sought: Map<string, Json[]>;
  /** The fields that may not be null. */
  needed: Set<string>;
}

const MORE = /^(?:has_?more|has_next(?:_page)?|more|is_truncated)$/;
const FAILED = /^(?:error|err|exception|fault)(?:_|$)/;
const SUCCEEDED = /^(?:ok|success)$/;
const NEEDED = /^(?:id|name|title|key|type|status|ok|success)$/;
/** A job that is asked after again has ended, in whichever word the server waits for. */
const ENDINGS = ["completed", "succeeded", "success", "done", "SUCCEEDED", "finished", "ready"];

/** The shape with values in it. No two fields have the same one, so that a server cannot confuse them unseen. */
export function render(shape: ReplyShape, how: Rendering): Json {
  const { manner, turn, next, echo } = how;
  const fill = (inner: ReplyShape, name: string, above: string, item: number, depth: number): Json => {
    const key = keyOf(name);
    if (Array.isArray(inner)) {
      const usual =
        depth === 0 ? { usual: 3, paged: 3, empty: 0, other: 12, bare: 1 }[manner] : manner === "bare" ? 0 : 2;
      // Some servers page until a page is empty.
      const length = inner.length === 0 || FAILED.test(key) || (turn >= 3 && depth === 0) ? 0 : depth > 1 ? 1 : usual;
      return Array.from({ length }, (_, at) => fill(inner[0] ?? "", name, above, item * 3 + at + 1, depth + 1));
    }
    if (isJsonObject(inner)) {
      const fields = Object.entries(inner).filter(
        ([field, value]) =>
          !FAILED.test(keyOf(field)) &&
          !(depth === 0 && next === undefined && value !== null && isCursor(field, value)),
      );
      return Object.fromEntries(fields.map(([field, value]) => [field, fill(value, field, name, item, depth)]));
    }
    const place = item + 20 * (turn + how.seed);
    if (depth === 0 && above === "" && typeof echo[name] === typeof inner && !inner) return echo[name] ?? null;
    const nth = (item - 1) % 3;
    const found =
      depth > 0 && manner !== "other" && turn === 0
        ? (how.sought.get(keyOf(`${above} ${name}`)) ??
            (key === "name" ? (how.sought.get(keyOf(above)) ?? how.sought.get(key)) : undefined) ??
            [])[nth]
        : undefined;
    if (typeof found === "string" && (inner === "" || (inner === 0 && /^\d+$/.test(found))))
      return inner === 0 ? Number(found) : found;
    if (typeof found === "number" && (inner === "" || inner === 0)) return inner === 0 ? found : String(found);
    if (MORE.test(key) || MORE.test(name)) return next !== undefined;
    if (key === "is_last") return next === undefined;
    if (isCursor(name, inner) && depth === 0)
      return next === undefined
        ? null
        : inner === 0
          ? 2
          : /cursor|token|after|offset|marker/.test(key)
            ? "page-2"
            : next;
    if (/^(?:status|state)$/.test(key) && turn > 0 && manner !== "paged" && typeof inner === "string")
      return ENDINGS[(turn - 1) % ENDINGS.length] ?? "";
    if (Object.is(inner, ZERO) || (inner !== "" && inner !== 0 && inner !== false)) return inner;
    if (inner === false) return SUCCEEDED.test(key) || (numberFor(key, 2) + item) % 2 === Number(manner === "other");
    if (manner === "bare" && !NEEDED.test(key) && !how.needed.has(name)) return inner === 0 ? 0 : null;
    if (inner === 0) return numberOf(key, above, place, how);
    if (manner === "other" && item < 2 && /description|text|body|content|summary|abstract/.test(key))
      return `${ODD_TEXT}${LONG_TEXT}`;
    const full = keyOf(`${above} ${name}`);
    const isWordy = /^(?:name|title|key|label|type|kind|query)$/.test(key.split("_").at(-1) ?? "");
    return (
      (isWordy ? undefined : textSuiting(key, place + numberFor(above, 5))) ??
      `${word(place * 7)} ${full.replaceAll("_", " ")}`
    );
  };
  return fill(shape, "", "", 0, 0);
}

function numberOf(key: string, above: string, place: number, { manner, next, turn }: Rendering): number {
  if (/^(?:total_page|page_count|last_page|nb_page)$/.test(key)) return manner === "paged" ? 2 : 1;
  if (/^(?:page|current_page)$/.test(key)) return turn + 1;
  if (/^(?:total|total_count|total_result|count)$/.test(key) && place % 20 === 0)
    return { empty: 0, other: 12, bare: 1, usual: 3, paged: next || turn ? 6 : 3 }[manner];
  if (/time|date|_at$|created|updated|^dt$/.test(key)) return 1_580_000_400 + 86_400 * (numberFor(key, 300) + place);
  const whole = 11 + numberFor(`${above} ${key}`, 70) + ((place * 37) % 101);
  return /lat|lon|lng|price|amount|score|rating|temp|rate|speed|percent/.test(key) ? (whole % 80) + 0.375 : whole;
}

/** A reply that is not JSON. */
export function pageOf(format: "html" | "xml" | "text", manner: Manner): ApiReply {
  const length = manner === "empty" ? 0 : manner === "other" ? 12 : 3;
  const each = (write: (name: string, link: string, at: number) => string): string =>
    Array.from({ length }, (_, at) => write(word(at), `https://${PAGE_HOST}/${word(at).toLowerCase()}`, at)).join("\n");
  const prose = (at: number): string => LONG_TEXT.slice(at * 23, manner === "other" ? undefined : at * 23 + 300);
  const bodies = {
    text: () => each((name, _link, at) => `${name}: ${prose(at)}`),
    html: () =>
      `<!doctype html>\n<html><head><title>Trees</title><script>let hidden;</script></head><body><nav>Menu</nav><article><h1>Trees &amp; shrubs</h1>\n${each((name, link, at) => `<div class="result"><h2><a href="${link}">${name}</a></h2><p>${prose(at)}</p></div>`)}</article></body></html>`,
    xml: () =>
      `<?xml version="1.0"?>\n<feed xmlns="http://www.w3.org/2005/Atom"><title>Trees</title>\n${each((name, link, at) => `<entry><id>${link}</id><title>${name}</title><link href="${link}"/><summary>${prose(at)}</summary><author><name>${word(at + 5)}</name></author><published>2020-03-1${at % 10}T09:30:00Z</published><updated>2021-04-1${at % 10}T15:00:00Z</updated></entry>`)}</feed>`,
  };
  const type = { text: "text/plain", html: "text/html", xml: "application/atom+xml" }[format];
  return { status: 200, headers: { "content-type": `${type}; charset=utf-8` }, body: bodies[format]() };
}
