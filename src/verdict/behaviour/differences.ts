import type { Seen } from "../../record/probe-script.ts";
import { fieldsOf, type RequestRecord } from "../../record/requests.ts";
import { asText, isJsonObject, type Json, type JsonObject, parseJson } from "../../support/json.ts";
import type { JsonPath } from "../../support/json-paths.ts";
import { pairBy } from "../pairing.ts";
import { type Circumstances, type Hunk, hunksOf, nameWithoutIds, withoutIds } from "./tokens.ts";

/** One way in which two observations of a call differ. */
export interface CallDifference extends Partial<Pick<Hunk, "label" | "lead" | "trail">> {
  part: "outcome" | "credential" | "request" | "file" | "result" | "structured";
  /** The request, as its method and path, or the file. */
  of: string;
  /** For a request, it starts with `method`, `host`, `path`, `query`, `headers` or `body`. */
  path: JsonPath;
  kind: "lost" | "added" | "retyped" | "resized" | "changed";
  before: string;
  after: string;
  /** The whole value at `path`, on each side. */
  values: [Json | undefined, Json | undefined];
}

const ESCAPED = /\\u[\da-f]{4}/i;

type Found = Omit<CallDifference, "part" | "of">;

/** How two observations differ, apart from dates, clocks and ids. */
export function differencesOf(a: Seen, b: Seen, circumstances: Circumstances): CallDifference[] {
  if (a.outcome === "skipped" || b.outcome === "skipped") return [];
  const within = (part: CallDifference["part"], of: string, before?: Json, after?: Json): CallDifference[] =>
    compareValues(before, after, [], { ...circumstances, isSent: part === "request" }).map((found) => ({
      ...found,
      part,
      of,
    }));
  const isAnswered = ({ outcome }: Seen): boolean => outcome !== "crash" && outcome !== "hang";
  const outcome = within("outcome", "", a.outcome, b.outcome);
  if (!isAnswered(a) || !isAnswered(b)) return outcome;

  const requests = paired(a.requests, b.requests, [
    (request) => JSON.stringify(request),
    ({ method, url }) => method + url,
    endpointOf,
    () => "",
  ]);
  const files = paired(Object.keys(a.files), Object.keys(b.files), [String, nameWithoutIds]);
  const credentials = b.credentials.filter((receiver) => !a.credentials.includes(receiver));
  return [
    ...outcome,
    ...credentials.flatMap((receiver) => within("credential", receiver, undefined, receiver)),
    ...requests.flatMap(([x, y]) =>
      within("request", endpointOf((x ?? y) as RequestRecord), x && partsOfRequest(x), y && partsOfRequest(y)),
    ),
    ...files.flatMap(([x, y]) => within("file", nameWithoutIds(x ?? y ?? ""), x && a.files[x], y && b.files[y])),
    ...(a.output === b.output ? [] : compareOutputs(a.output, b.output, within)),
    ...(a.structured === b.structured
      ? []
      : within("structured", "", parseJson(a.structured ?? ""), parseJson(b.structured ?? ""))),
  ];
}

function compareOutputs(
  a: string,
  b: string,
  within: (part: "result", of: string, before: Json, after: Json) => CallDifference[],
): CallDifference[] {
  const [before, after] = [dataIn(a), dataIn(b)];
  if (!before || !after) return within("result", "", a, b);
  const found = [
    ...within("result", "prose", before.prose, after.prose),
    ...within("result", "", before.data, after.data),
  ];
  // A model reads the text, in which a letter that is escaped is no longer that letter.
  return found.length === 0 && ESCAPED.test(a) !== ESCAPED.test(b) ? within("result", "", a, b) : found;
}

/** The JSON of a result, which may follow a line of prose or stand in a code fence. */
function dataIn(output: string): { prose: string; data: Json } | undefined {
  const start = output.search(/[{[]/);
  const end = Math.max(output.lastIndexOf("}"), output.lastIndexOf("]")) + 1;
  const data = start < 0 ? undefined : parseJson(output.slice(start, end));
  return data === undefined ? undefined : { prose: output.slice(0, start) + output.slice(end), data };
}

export function endpointOf({ method, url }: Pick<RequestRecord, "method" | "url">): string {
  return `${method} ${withoutIds(addressOf(url).path)}`;
}

/** Not `new URL`, since a masked port is no number. */
export function addressOf(url: string): { host: string; path: string; query: string } {
  const [, host = "", path = "", query = ""] = /^(?:\w+:\/\/)?([^/?]*)([^?]*)\??(.*)$/s.exec(url) ?? [];
  return { host, path, query };
}

export function partsOfRequest({ method, url, headers, body, form }: RequestRecord): JsonObject {
  const { host, path, query } = addressOf(url);
  const content = form ? plainFields(form) : body && (parseJson(body) ?? body);
  const parameters = plainFields(fieldsOf(new URLSearchParams(query)));
  return { method, host, path, query: parameters, headers, ...(content && { body: content }) };
}

function plainFields(fields: Record<string, string[]>): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).map(([name, values]) => [name, values.length > 1 ? values : (values[0] ?? "")]),
  );
}

function paired<T>(before: T[], after: T[], keys: ((item: T) => string)[]): [T | undefined, T | undefined][] {
  const { baseOf, gone } = pairBy(before, after, keys);
  return [
    ...after.map((item): [T | undefined, T] => [baseOf.get(item), item]),
    ...gone.map((item): [T, undefined] => [item, undefined]),
  ];
}

export function typeOf(value: Json | undefined): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

function compareValues(
  a: Json | undefined,
  b: Json | undefined,
  path: JsonPath,
  circumstances: Circumstances,
): Found[] {
  if (a === b) return [];
  const found = (kind: Found["kind"], before: Json = a ?? "", after: Json = b ?? ""): Found => ({
    kind,
    path,
    before: asText(before),
    after: asText(after),
    values: [a, b],
  });
  if (a === undefined || b === undefined) return [found(a === undefined ? "added" : "lost")];
  if (typeOf(a) !== typeOf(b)) return [found("retyped", a, b)];
  if (Array.isArray(a) && Array.isArray(b)) {
    const items = a.slice(0, b.length).flatMap((item, at) => compareValues(item, b[at], [...path, at], circumstances));
    return a.length === b.length ? items : [found("resized", a.length, b.length), ...items];
  }
  if (isJsonObject(a) && isJsonObject(b)) {
    return paired(Object.keys(a), Object.keys(b), [String, nameWithoutIds]).flatMap(([x, y]) =>
      compareValues(x === undefined ? x : a[x], y === undefined ? y : b[y], [...path, x ?? y ?? ""], circumstances),
    );
  }
  return hunksOf(asText(a), asText(b), String(path.at(-1) ?? ""), circumstances).map((hunk) => ({
    ...found("changed"),
    ...hunk,
  }));
}

/** A path for any item of its lists, as a person writes it: `items[].name`. */
export function fieldName(path: JsonPath): string {
  return path
    .map((key) => (typeof key === "number" ? "[]" : `.${nameWithoutIds(key)}`))
    .join("")
    .replace(/^\./, "");
}
