import { asText, isJsonObject, type Json, type JsonObject, objectIn } from "../support/json.ts";
import { type JsonPath, valueIn } from "../support/json-paths.ts";
import { didYouMean } from "../support/words.ts";
import { rowsShape } from "./definition.ts";
import { pathSegments } from "./placeholders.ts";
import { checkShape } from "./shape.ts";
import { lineOf, type Origin, originOf, report, type Source, SPARE_KEY, UNREADABLE } from "./source.ts";

const ROW_PLACEHOLDER = /\{\{\s*row([.[][^{}]*?)?\s*\}\}/g;

type Child = [key: string | number, value: Json, origin: Origin];

/** One row of a table, as the case that it stands for. */
export interface Row {
  source: Source;
  values: JsonObject;
  line: number;
}

function mentionsRow(text: string): boolean {
  return text.search(ROW_PLACEHOLDER) >= 0;
}

/** A case for each row of `each`, with its `{{row.…}}` filled in. The table's own problems go to `table`. */
export function rowsOf(table: Source): Row[] {
  const { each, ...template } = table.value as JsonObject;
  const onlyRows = { ...table, value: { each: each ?? null } };
  table.origins.set(onlyRows.value, table.origins.get(table.value as object) ?? new Map());
  const { each: rows = [] } = checkShape(onlyRows, [], rowsShape);

  const used = Object.fromEntries(Object.entries(template).filter(([key]) => !SPARE_KEY.test(key)));
  table.origins.set(used, table.origins.get(table.value as object) ?? new Map());
  if (rows.length > 0 && !mentionsRow(JSON.stringify({ ...used, name: "", description: "" }).replaceAll('\\"', '"'))) {
    report(table, ["each"], "Every row would run the same case. Use a row's values, as in {{row.query}}.");
  }
  return rows.map((values, index) => {
    const source: Source = { file: table.file, value: null, origins: new WeakMap(), problems: [] };
    source.value = fillRow(used, table, ["each", index], source);
    return { source, values, line: lineOf(table, ["each", index]) };
  });
}

/** Copies the template into `filled`. A value that came whole from the row keeps its type, and the row's line. */
function fillRow(template: Json, table: Source, rowAt: JsonPath, filled: Source): Json {
  const cellOf = (placeholder: string, path = ""): { value: Json; origin: Origin } => {
    const at = [...rowAt, ...pathSegments(path)];
    const value = valueIn(table.value, at);
    const parent = valueIn(table.value, at.slice(0, -1));
    const key = Array.isArray(parent) ? Number(at.at(-1)) : (at.at(-1) ?? "");
    const origin = originOf(table, [...at.slice(0, -1), key]) ?? { line: lineOf(table, rowAt) };
    if (value === undefined) {
      const hint = didYouMean(String(key), Object.keys(objectIn(parent)));
      filled.problems.push({
        file: table.file,
        line: origin.line,
        message: `This row has nothing for ${placeholder}.${hint}`,
      });
    }
    return { value: value === undefined ? UNREADABLE : value, origin };
  };
  const fillText = (text: string): string =>
    text.replace(ROW_PLACEHOLDER, (placeholder, path?: string) => {
      const { value, origin } = cellOf(placeholder, path);
      return origin.spelling ?? asText(value);
    });

  /** `<<: "{{row.args}}"` adds the keys that the mapping lacks. */
  function merged(part: Json, place: Origin, into: object): Child[] {
    if (isJsonObject(part)) {
      const added = Object.entries(part).filter(([key]) => !Object.hasOwn(into, key));
      return added.map(([key, item]) => [key, item, filled.origins.get(part)?.get(key) ?? place]);
    }
    if (part !== UNREADABLE)
      filled.problems.push({ file: table.file, line: place.line, message: "<< merges a mapping." });
    return [];
  }

  function copy(value: Json, origin: Origin, isTemplate: boolean): [Json, Origin] {
    if (typeof value === "string" && isTemplate) {
      const [whole] = value.matchAll(ROW_PLACEHOLDER);
      if (whole?.[0] !== value) return [fillText(value), origin];
      const cell = cellOf(value, whole[1]);
      return copy(cell.value, { ...cell.origin, ofKey: origin }, false);
    }
    if (typeof value !== "object" || value === null) return [value, origin];
    const origins = table.origins.get(value);
    const children = (Array.isArray(value) ? [...value.entries()] : Object.entries(value)).flatMap(([key, item]) => {
      const name = typeof key === "string" && isTemplate ? fillText(key) : key;
      const [copied, place] = copy(item, origins?.get(key) ?? origin, isTemplate);
      return key === "<<" && isTemplate ? merged(copied, place, value) : [[name, copied, place] as Child];
    });
    const result = Array.isArray(value) ? children.map(([, item]) => item) : Object.fromEntries(children);
    filled.origins.set(result, new Map(children.map(([key, , place]) => [key, place])));
    return [result, origin];
  }
  return copy(template, { line: 1 }, true)[0];
}
