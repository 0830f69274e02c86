import { formsOf, propertiesOf, typeOfForm } from "../../../json-schema/forms.ts";
import { isJsonObject, type Json, type JsonObject, listIn } from "../../../support/json.ts";
import type { JsonPath } from "../../../support/json-paths.ts";
import { wordsOf } from "../../../support/words.ts";
import { keyOf, singular, textSuiting } from "../vocabulary.ts";

// The shape of a made-up reply is itself JSON: "" stands for any text, 0 for any number, false for any boolean, and
// a list holds the shape of its items. Anything else stands for itself.

export type ReplyShape = Json;

/** The number 0 itself. */
export const ZERO = -0;

/** The names of fields that a reply has only when something is wrong, and of those that say that more is to come. */
export const FAILED = /^(?:[Ee]rr(?:ors?|code|no)?|[Ee]xception|[Ff]ault|missing|invalid|warnings?)(?:[_A-Z]|$)/;
/** A list that is there always, and empty when all is well. */
export const TROUBLES = /.(?:_errors|Errors|[fF]ailures)$|^(?:failures|failed)$/;
export const MORE = /^(?:has_?[mM]ore|has_?[nN]ext(?:_?[pP]age)?|more|[iI]s_?[tT]runcated)$/;

const PERSON: JsonObject = { id: 0, name: "", login: "", username: "", email: "" };
const THING: JsonObject = {
  id: 0,
  name: "",
  title: "",
  description: "",
  text: "",
  url: "",
  type: "",
  state: "",
  created_at: "",
  updated_at: "",
};

/** Whether a field says where the next page is. On the last page it is left out or, if its shape is null, null. */
export function isCursor(name: string, shape: ReplyShape | undefined): boolean {
  const key = keyOf(name);
  return /^next(?:_|$)|^(?:end_cursor|cursor|after|marker|continu\w*)$/.test(key) || (key === "offset" && shape !== 0);
}

const isPlural = (name: string): boolean => {
  const last = wordsOf(name).at(-1) ?? "";
  return singular(last) !== last || /^(?:children|people|list)$/.test(last);
};

/** What a field of this name usually holds. */
export function shapeOfName(name: string): ReplyShape {
  const key = keyOf(name);
  if (
    /^(?:is|ha|can)_|^(?:ok|success|private|public|draft|archived|locked|enabled|active|deleted|merged|completed|done)$/.test(
      key,
    )
  )
    return false;
  if (
    /(?:^|_)(?:id|count|total|number|size|score|price|amount|rating|point|index|length|width|height|lat|lng|lon|latitude|longitude|temp|temperature|duration|distance|page|limit|offset|second|byte|star)$|^(?:num|total)_/.test(
      key,
    )
  )
    return 0;
  if (
    /(?:^|_)(?:temperature|humidity|speed|pressure|percent|percentage|probability|rate|volume|weight|quantity)(?:_(?!unit)|$)/.test(
      key,
    )
  )
    return 0;
  if (/^(?:user|author|owner|creator|assignee|sender|profile)$/.test(name)) return { ...PERSON };
  if (/^(?:properties|fields|attributes|data|result|meta|metadata|info|details|settings)$/.test(name))
    return { ...THING };
  if (/^(?:tag|keyword|topic)$|_(?:id|name|url)$/.test(key) && isPlural(name)) return [""];
  return isPlural(name) ? [{ ...THING }] : "";
}

export const thingShape = (): JsonObject => ({ ...THING });

/** A first guess at what an endpoint answers: one thing, which also lists some under the names that APIs use. */
export function usualShape(path: string, nouns: string[]): JsonObject {
  const segments = path.split(/[/.]/).filter((segment) => /^[a-z][a-z_-]+$/.test(segment));
  const named = [...segments.slice(-1), ...nouns.slice(-2)].map(singular).filter((noun) => !(noun in THING));
  const lists = ["items", "results", "data", ...named.map((noun) => `${noun.replace(/y$/, "ie")}s`)];
  return {
    ...THING,
    ok: false,
    success: false,
    status: "OK",
    total: 0,
    has_more: false,
    next_cursor: "",
    ...Object.fromEntries(lists.map((name) => [name, [{ ...THING }]])),
  };
}

/** The shape that a JSON Schema asks for. */
export function shapeOfSchema(schema: Json | undefined, root: Json, depth = 0): ReplyShape {
  const [form = {}] = formsOf(schema, root);
  const stated = form.const ?? listIn(form.enum)[0] ?? (form.format && textSuiting(keyOf(String(form.format)), 0));
  if (stated !== undefined) return stated;
  const type = typeOfForm(form);
  if (type === "array") return depth > 4 ? [] : [shapeOfSchema(form.items, root, depth + 1)];
  if (type !== "object") return type === "boolean" ? false : type === "string" ? "" : 0;
  const fields = depth > 4 ? [] : Object.entries(propertiesOf(form));
  return Object.fromEntries(fields.map(([name, field]) => [name, shapeOfSchema(field, root, depth + 1)]));
}

/** The shape of the `data` that a GraphQL query selects. */
export function shapeOfQuery(query: string): ReplyShape {
  const tokens: string[] =
    query
      .replace(/#.*|"(?:[^"\\]|\\.)*"/g, "")
      .replace(/\([^()]*(?:\([^()]*\)[^()]*)*\)|@\w+/g, "")
      .match(/\.\.\.|[\w]+|[{}:]/g) ?? [];
  const select = (from: number, depth: number): [JsonObject, number] => {
    const fields: JsonObject = {};
    let at = from + 1;
    for (; at < tokens.length && tokens[at] !== "}" && depth < 12; at++) {
      const name = tokens[at] ?? "";
      if (name === "...") {
        const isInline = tokens[at + 1] === "on";
        const definition = isInline
          ? at
          : tokens.findIndex((token, index) => token === "fragment" && tokens[index + 1] === tokens[at + 1]);
        const [spread, end] = select(tokens.indexOf("{", definition), depth + 1);
        Object.assign(fields, spread);
        at = isInline ? end : at + 1;
        continue;
      }
      if (tokens[at + 1] === ":") at += 2;
      const plain = shapeOfName(name);
      fields[name] = typeof plain === "object" || name === "id" ? "" : plain;
      if (tokens[at + 1] !== "{") continue;
      const [inner, end] = select(at + 1, depth + 1);
      fields[name] = isPlural(name) && !("nodes" in inner || "edges" in inner) ? [inner] : inner;
      at = end;
    }
    return [fields, at];
  };
  const operation = tokens.findIndex(
    (token, index) => /^(?:query|mutation)$/.test(token) && (index === 0 || tokens[index - 1] === "}"),
  );
  return select(tokens.indexOf("{", Math.max(0, operation)), 0)[0];
}

/** Every object in the shape, outermost first. */
export function objectsIn(shape: ReplyShape | undefined): JsonObject[] {
  if (Array.isArray(shape)) return objectsIn(shape[0]);
  return isJsonObject(shape) ? [shape, ...Object.values(shape).flatMap(objectsIn)] : [];
}

/** The fields under which `usualShape` lists things, and which an item of such a list does not have. */
export const withoutLists = ({ items, results, data, ...thing }: JsonObject): JsonObject => thing;

/** The shape with `change` made at the path, and lists and objects wherever the path says so. */
export function reshapedAt(
  shape: ReplyShape | undefined,
  [key, ...rest]: JsonPath,
  change: (leaf: ReplyShape | undefined) => ReplyShape | undefined,
): ReplyShape | undefined {
  if (key === undefined) return change(shape);
  if (typeof key === "number") {
    const item = Array.isArray(shape) ? shape[0] : isJsonObject(shape) ? withoutLists(shape) : undefined;
    return [reshapedAt(item, rest, change) ?? ""];
  }
  const [object = {}] = objectsIn(shape);
  const field = reshapedAt(Object.hasOwn(object, key) ? object[key] : undefined, rest, change);
  const { [key]: _old, ...others } = object;
  return field === undefined ? others : { ...object, [key]: field };
}

/** About how many values a usual reply of the shape has. */
export function sizeOf(shape: ReplyShape | undefined): number {
  if (Array.isArray(shape)) return 2 * sizeOf(shape[0]);
  return isJsonObject(shape) ? Object.values(shape).reduce<number>((sum, field) => sum + sizeOf(field), 1) : 1;
}
