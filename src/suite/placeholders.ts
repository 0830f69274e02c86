import { asText, isJsonObject, type Json } from "../support/json.ts";
import { withRegexLimit } from "../support/regex.ts";
import { listSome } from "../support/words.ts";
import { jsonOf } from "./assertions/json.ts";

export interface Scope {
  tmp?: string;
  port?: number;
  upstream?: string;
  /** `pattern` is the step's `output_matches`. */
  steps?: Map<string, { output: string; structured?: Json; pattern?: Json | undefined }>;
}

type Placeholder =
  | { kind: "tmp" | "port" | "upstream" | "malformed"; text: string }
  | { kind: "output" | "json" | "match"; text: string; step: string; path: string[] };

// `{{tmpl}}` and `{{portfolio}}` are other words, and stay ordinary text. A missing brace is a mistake to report.
const PLACEHOLDER = /\{\{\s*(?:steps\.|(?:tmp|port|upstream)(?![\w-]))[^{}]*\}\}?/g;
const SEGMENT = /\.([^.[\]]+)|\[(\d+)\]|\["([^"]*)"\]|\['([^']*)'\]/g;
const STEP_VALUE = new RegExp(String.raw`^steps\.(.+?)\.(?:output|(json|match)((?:${SEGMENT.source})*))$`);

const MAX_LENGTH = 1000;

export const PLACEHOLDER_FORMS =
  "{{tmp}}, {{port}}, {{upstream}}, {{steps.<id>.output}}, {{steps.<id>.json.<path>}} or {{steps.<id>.match.<group>}}";

function parsePlaceholder(text: string): Placeholder {
  const body = text.endsWith("}}") && text.length <= MAX_LENGTH ? text.slice(2, -2).trim() : "";
  if (body === "tmp" || body === "port" || body === "upstream") return { kind: body, text };
  const [, step, kind = "output", path = ""] = STEP_VALUE.exec(body) ?? [];
  if (step === undefined) return { kind: "malformed", text };
  return { kind: kind as "output" | "json" | "match", text, step, path: pathSegments(path) };
}

/** The keys of a path such as `.items[0]["a.b"]`. */
export function pathSegments(path: string): string[] {
  return [...path.matchAll(SEGMENT)].map((match) => match.slice(1).join(""));
}

export function placeholdersIn(text: string): Placeholder[] {
  return (text.match(PLACEHOLDER) ?? []).map(parsePlaceholder);
}

/** Fills every string and key, at any depth. A placeholder that is a whole value keeps its type. */
export function fillPlaceholders(value: Json, scope: Scope): Json {
  if (typeof value === "string") {
    const [first] = placeholdersIn(value);
    return first?.text === value ? valueOfPlaceholder(first, scope) : fillText(value, scope);
  }
  if (Array.isArray(value)) return value.map((item) => fillPlaceholders(item, scope));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [fillText(key, scope), fillPlaceholders(item, scope)]),
  );
}

/** For what must stay text, such as a command's argument or a URI. What is put in is not searched again. */
export function fillText(text: string, scope: Scope): string {
  return text.replace(PLACEHOLDER, (found) => asText(valueOfPlaceholder(parsePlaceholder(found), scope)));
}

function valueOfPlaceholder(placeholder: Placeholder, scope: Scope): Json {
  const fail = (why: string): never => {
    throw new Error(`Cannot fill ${placeholder.text}: ${why}`);
  };
  if (placeholder.kind === "malformed") return fail(`write ${PLACEHOLDER_FORMS}`);
  if (!("step" in placeholder)) return scope[placeholder.kind] ?? fail(`this case has no ${placeholder.kind}`);
  const result = scope.steps?.get(placeholder.step) ?? fail(`step "${placeholder.step}" has not run`);
  if (placeholder.kind === "output") return result.output;
  if (placeholder.kind === "match") {
    const [group = "0"] = placeholder.path;
    const { pattern, output } = result;
    if (pattern === undefined) return fail(`step "${placeholder.step}" has no output_matches`);
    const match =
      withRegexLimit("The pattern", () => new RegExp(asText(pattern)).exec(output)) ??
      fail("its pattern was not found");
    return (
      (/^\d+$/.test(group) ? match[Number(group)] : match.groups?.[group]) ??
      fail(`its pattern captured no group "${group}"`)
    );
  }

  let value = jsonOf(result);
  if (value === undefined) return fail(`the output of step "${placeholder.step}" is not JSON`);
  let reached = "json";
  for (const key of placeholder.path) {
    const child = childOf(value, key);
    if (child === undefined) return fail(`${reached} has no "${key}"; ${describeContents(value)}`);
    value = child;
    reached += `.${key}`;
  }
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) fail("the number is too large to pass on exactly");
  return value;
}

function childOf(value: Json, key: string): Json | undefined {
  if (Array.isArray(value)) return /^\d+$/.test(key) ? value[Number(key)] : undefined;
  return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

function describeContents(value: Json): string {
  if (Array.isArray(value)) return `it is a list of ${value.length}`;
  if (!isJsonObject(value)) return `it is ${value === null ? "null" : `a ${typeof value}`}`;
  return `it has ${listSome(Object.keys(value), 10) || "no keys"}`;
}
