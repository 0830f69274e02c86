import { distance } from "fastest-levenshtein";
import * as z from "zod/mini";
import { hideField, hideHeader, hideParameter, withoutCredentials } from "../record/credentials.ts";
import { HIDDEN } from "../record/hidden.ts";
import type { Redact } from "../record/redaction.ts";
import { DIRECT_HOST, fieldsOf, type RequestRecord, requestLine, type SentRequest } from "../record/requests.ts";
import { asText, canonicalJson, isJsonObject, type Json, parseJson } from "../support/json.ts";
import { escapeRegex } from "../support/regex.ts";
import { anyJson, filledText, listOf, oneOrMore, option, text } from "../support/shapes.ts";
import { clip } from "../support/words.ts";
import { holds, relevantPart } from "./assertions/subset.ts";

// One kind of pattern says which requests a route answers, and which a step must send.

const LINE = /^\s*([a-z-]+|\*)\s+(?:(https?:)\/\/|\{\{\s*upstream\s*\}\})?([^\s/?]*)(\/[^?]*)?(?:\?(.*))?$/i;
const MAX_SHOWN_LENGTH = 2000;

const lineShape = text.check(
  z.regex(
    new RegExp(LINE.source.replace("a-z", "A-Za-z")),
    "must be a method and a path, such as GET /v1/issues/{id}.",
  ),
);
const fieldsShape = z.record(text, oneOrMore(text));

const partsShape = z.strictObject({
  request: option("METHOD [host]/path. {name} is one segment, and * is anything.", lineShape),
  query: option("Parameters that the URL must have.", fieldsShape),
  headers: option("Headers that the request must have.", z.record(text, text)),
  json: option("The body is JSON that holds at least this.", anyJson),
  form: option("Fields that the URL-encoded or multipart body must have.", fieldsShape),
  body: option("Text that the body must contain.", filledText),
  without: option(
    "Names that no query parameter, header, form field or top-level JSON key may have.",
    oneOrMore(filledText),
  ),
});
export const patternShape = z.union([lineShape, partsShape]);
export type Pattern = z.infer<typeof patternShape>;

type Fields = Record<string, string[]>;

/** A pattern with each part in one spelling. */
interface Parts {
  method: string;
  /** `https:` or `http:`. This and the host are empty for any. */
  scheme: string;
  host: string;
  path: string;
  query: Fields;
  headers: Fields;
  form: Fields;
  json: Json | undefined;
  body: string;
  without: string[];
}

const FIELD_PARTS = ["query", "headers", "form"] as const;
const HIDERS = { query: hideParameter, headers: hideHeader, form: hideField };
/** As a report shows one. */
export const A_CREDENTIAL = /^(?:\S+ )?\*{3}$/;

export function partsOf(pattern: Pattern): Parts {
  const {
    request = "* *",
    query,
    headers,
    form,
    json,
    body,
    without = [],
  } = typeof pattern === "string" ? { request: pattern } : pattern;
  const [, method = "", scheme = "", host = "", path, search = ""] = LINE.exec(request.trim()) ?? [];
  // A placeholder that was a whole value may have left a number.
  const pairs = (fields: Record<string, Json> = {}): [string, string][] =>
    Object.entries(fields).flatMap(([name, values]) =>
      listOf(values).map((value): [string, string] => [name, asText(value)]),
    );
  return {
    method: method.toUpperCase(),
    scheme: scheme.toLowerCase(),
    host: host === "*" ? "" : host.toLowerCase().replace(/:(?:80|443)$/, ""),
    path: path ?? (host.endsWith("*") ? "*" : "/"),
    query: fieldsOf([...new URLSearchParams(search), ...pairs(query)]),
    headers: fieldsOf(pairs(headers).map(([name, value]) => [name.toLowerCase(), value])),
    form: fieldsOf(pairs(form)),
    json,
    body: body === undefined ? "" : asText(body),
    without: listOf(without),
  };
}

export function patternLine(pattern: Pattern): string {
  return typeof pattern === "string" ? pattern : (pattern.request ?? "* *");
}

/** Escapes that only change the spelling are undone. `%2F` is no slash, and `%25` shows text that was escaped twice. */
function plainPath(path: string): string {
  return path.replace(/(?:%[0-9a-f]{2})+/gi, (escaped) =>
    Buffer.from(escaped.replaceAll("%", ""), "hex").toString().replace(/[%/]/g, encodeURIComponent),
  );
}

function fitsWildcards(actual: string, wanted: string): boolean {
  const source = wanted
    .split(/(\*+|\{[^{}/]*\})/)
    .map((part, index) => (index % 2 === 0 ? escapeRegex(plainPath(part)) : part.startsWith("*") ? ".*" : "[^/]+"));
  return new RegExp(`^${source.join("")}$`, "s").test(plainPath(actual));
}

function fitsHost({ host, hostname }: URL, wanted: string): boolean {
  // `{{upstream}}` stands for every host.
  return wanted === "" || host === DIRECT_HOST || fitsWildcards(/:[^\]]+$/.test(wanted) ? host : hostname, wanted);
}

function fieldsIn({
  url,
  headers,
  form,
}: Pick<SentRequest, "url" | "headers" | "form">): Record<(typeof FIELD_PARTS)[number], Fields> {
  return {
    query: fieldsOf(new URL(url).searchParams),
    headers: fieldsOf(Object.entries(headers)),
    form: Object.assign(Object.create(null), form),
  };
}

/** The parts of the pattern that the request does not hold: `method`, `path`, `query page`, `json`. */
function misfits(request: SentRequest, parts: Parts): string[] {
  const url = new URL(request.url);
  const actual = fieldsIn(request);
  const fitsField = (part: (typeof FIELD_PARTS)[number], name: string, wanted: string[]): boolean => {
    const values = actual[part][name] ?? [];
    if (wanted.some((value) => A_CREDENTIAL.test(value)))
      return holds(
        values.map((value) => HIDERS[part](name, value)),
        wanted,
      );
    // `application/json` is held by `application/json; charset=utf-8`.
    return holds(part === "headers" ? values.flatMap((value) => [value, ...value.split(/; */)]) : values, wanted);
  };
  const hasName = (name: string): boolean =>
    Boolean(actual.query[name] ?? actual.form[name] ?? actual.headers[name.toLowerCase()]) ||
    (isJsonObject(request.json) && Object.hasOwn(request.json, name));
  return [
    parts.method !== "*" && parts.method !== request.method && "method",
    url.host !== DIRECT_HOST && !["", url.protocol].includes(parts.scheme) && "scheme",
    !fitsHost(url, parts.host) && "host",
    !fitsWildcards(url.pathname, parts.path) && "path",
    ...FIELD_PARTS.flatMap((part) =>
      Object.entries(parts[part]).map(([name, wanted]) => !fitsField(part, name, wanted) && `${part} ${name}`),
    ),
    parts.json !== undefined && !holds(request.json, parts.json) && "json",
    !request.body.includes(parts.body) && "body",
    ...parts.without.map((name) => hasName(name) && `without ${name}`),
  ].filter((part) => part !== false);
}

export function fits(request: SentRequest, pattern: Pattern): boolean {
  return misfits(request, partsOf(pattern)).length === 0;
}

/** Whether every request that fits `narrow` fits `wide`. */
export function implies(narrow: Pattern, wide: Pattern): boolean {
  const [a, b] = [partsOf(narrow), partsOf(wide)];
  // A `*` is more than the one segment that `{name}` allows.
  const covers = (own: string, other: string): boolean => fitsWildcards(own.replaceAll("*", "*/*"), other);
  return (
    [a.method, "*"].includes(b.method) &&
    [a.scheme, ""].includes(b.scheme) &&
    (b.host === "" || (a.host !== "" && covers(a.host, b.host))) &&
    covers(a.path, b.path) &&
    FIELD_PARTS.every((part) => Object.entries(b[part]).every(([name, wanted]) => holds(a[part][name], wanted))) &&
    (b.json === undefined || holds(a.json, b.json)) &&
    a.body.includes(b.body) &&
    b.without.every((name) => a.without.includes(name))
  );
}

/** How far the request is from the pattern: a wrong path counts for more than a wrong field. */
export function gapBetween(request: SentRequest, pattern: Pattern): number {
  const parts = partsOf(pattern);
  const { pathname } = new URL(request.url);
  const pathGap = (): number =>
    2 + (10 * distance(pathname, parts.path)) / Math.max(pathname.length, parts.path.length);
  const gaps = misfits(request, parts).map((part) =>
    part === "path" ? pathGap() : /^(?:method|host)$/.test(part) ? 2 : 0.5,
  );
  return gaps.reduce((sum, gap) => sum + gap, 0);
}

/** Two texts whose diff shows what keeps the request from fitting, and no credential. */
export function contrast(
  request: SentRequest,
  pattern: Pattern,
  redact: Redact,
): { expected: string; received: string } {
  const parts = partsOf(pattern);
  const wrong = new Set(misfits(request, parts));
  const safe: RequestRecord = withoutCredentials(request, redact);
  const actual = fieldsIn(safe);
  const line = requestLine(safe).replace(" ", wrong.has("scheme") ? ` ${new URL(safe.url).protocol}//` : " ");
  const isLineWrong = ["method", "scheme", "host", "path"].some((part) => wrong.has(part));
  const rows: [string, string][] = [[isLineWrong ? patternLine(pattern) : line, line]];

  for (const part of FIELD_PARTS) {
    const label = part === "headers" ? "header" : part;
    for (const [name, wanted] of Object.entries(parts[part]).filter(([name]) => wrong.has(`${part} ${name}`))) {
      const expected = wanted.map((value) => HIDERS[part](name, value)).join(", ");
      const received = actual[part][name]?.join(", ") ?? (part === "headers" ? request.headers[name] : undefined);
      const note = received?.includes(HIDDEN) ? " (another value)" : "";
      rows.push([`${label} ${name}: ${expected}`, `${label} ${name}: ${received ?? "(none)"}${note}`]);
    }
  }
  const body = safe.body ?? (safe.form ? canonicalJson(safe.form, 2) : "(no body)");
  if (wrong.has("json") && parts.json !== undefined) {
    const json = parseJson(safe.body ?? "");
    const expected = canonicalJson(parts.json, 2);
    rows.push([expected, json === undefined ? body : canonicalJson(relevantPart(json, parts.json), 2)]);
  }
  for (const name of parts.without) if (wrong.has(`without ${name}`)) rows.push([`without ${name}`, `with ${name}`]);
  if (wrong.has("body")) rows.push([`body with: ${parts.body}`, `body: ${clip(body, MAX_SHOWN_LENGTH)}`]);
  return { expected: rows.map(([row]) => row).join("\n"), received: rows.map(([, row]) => row).join("\n") };
}

/** The item that is least far, by `gapOf`. */
export function nearest<T>(items: T[], gapOf: (item: T) => number): T | undefined {
  const gaps = items.map(gapOf);
  return items[gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b), Infinity))];
}
