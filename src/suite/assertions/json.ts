import type { JSONPathQuery } from "json-p3";
import * as z from "zod/mini";
import { type Violation, validatorOf } from "../../json-schema/validate.ts";
import { messageOf } from "../../support/errors.ts";
import {
  canonicalJson,
  isEmpty,
  isJsonObject,
  type Json,
  type JsonObject,
  parseJson,
  sameJson,
} from "../../support/json.ts";
import { withRegexLimit } from "../../support/regex.ts";
import { anyJson, filledText, jsonObject, listOf, oneOrMore } from "../../support/shapes.ts";
import { listSome } from "../../support/words.ts";
import { type Assertion, anyChange, type CheckResult, lostItems, type Observation } from "./assertion.ts";
import { holds, relevantPart } from "./subset.ts";

const MAX_VIOLATIONS_SHOWN = 10;
const ANNOTATIONS = /^(?:\$(?:schema|id|comment|defs)|definitions|title|description|default|examples|deprecated)$/;

/** A step's JSON: its structured content, else its parsed output. Undefined when it has none. */
export function jsonOf({ output, structured }: { output: string; structured?: Json }): Json | undefined {
  return structured === undefined ? parseJson(output) : structured;
}

function onJson<T>(check: (value: T, json: Json) => CheckResult | Promise<CheckResult>): Assertion<T>["check"] {
  return (value, seen: Observation) => {
    const json = jsonOf(seen);
    if (json !== undefined) return check(value, json);
    const message = "The output is not JSON, and there is no structuredContent";
    return { passed: false, message, expected: canonicalJson(value, 2), received: seen.output };
  };
}

/** Such as a 64-bit id, which is read as the same number as hundreds of its neighbours. */
function hasInexactInteger(value: Json): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= 2 ** 64;
  return typeof value === "object" && value !== null && Object.values(value).some(hasInexactInteger);
}

function inexactProblems(wanted: Json): string[] {
  const problem = "has an integer too large to compare exactly. Check its digits, in quotes, with output_contains.";
  return hasInexactInteger(wanted) ? [problem] : [];
}

export const jsonMatch: Assertion<Json> = {
  description: "The JSON holds at least this: objects may have more keys, and lists more items, in any order.",
  shape: z.union([
    jsonObject,
    z.array(anyJson),
    z.string().check(z.regex(/^\{\{.*\}\}$/, "must be a mapping or a list.")),
  ]),
  problems: (wanted) =>
    isEmpty(wanted)
      ? [`is empty. To expect empty JSON, write json_path: { $: ${canonicalJson(wanted)} }.`]
      : inexactProblems(wanted),
  check: onJson((wanted, json) => {
    if (holds(json, wanted)) return { passed: true, message: "The JSON holds the expected values" };
    return {
      passed: false,
      message: "The JSON does not hold the expected values",
      expected: canonicalJson(wanted, 2),
      received: canonicalJson(relevantPart(json, wanted), 2),
    };
  }),
  loosening: (base, head) => (holds(head, base) ? undefined : "no longer checks all that it did"),
};

function showAt(path: string, value: Json | undefined): string {
  return `${path}: ${value === undefined ? "(nothing)" : canonicalJson(value, 2)}`;
}

async function compilePath(path: string): Promise<JSONPathQuery> {
  const { JSONPathEnvironment } = await import("json-p3");
  return new JSONPathEnvironment({ maxRecursionDepth: 1000 }).compile(path);
}

function valuesAt(query: JSONPathQuery, path: string, json: Json): Json[] {
  // The eager query overflows the stack on a long list.
  const run = (): Json[] => Array.from(query.lazyQuery(json), ({ value }) => value as Json);
  return /\b(?:match|search)\(/.test(path) ? withRegexLimit(path, run) : run();
}

/** Undefined when the path selects nothing. A path that can select many values gives their list. */
async function select(path: string, json: Json, wanted: Json): Promise<Json | undefined> {
  const query = await compilePath(path);
  const values = valuesAt(query, path, json);
  if (query.singularQuery() || (values.length === 1 && !Array.isArray(wanted))) return values[0];
  return values.length > 0 || (await hasCollection(query, json)) ? values : undefined;
}

/** Whether the list that a filter or wildcard looks through is there. If it is gone, `[]` must not pass. */
async function hasCollection({ environment, segments }: JSONPathQuery, json: Json): Promise<boolean> {
  const { JSONPathQuery: Query } = await import("json-p3");
  const fixed = segments.findIndex((segment) => !new Query(environment, [segment]).singularQuery());
  const collection = new Query(environment, segments.slice(0, fixed)).match(json)?.value;
  return typeof collection === "object" && collection !== null;
}

async function pathProblems(path: string): Promise<string[]> {
  try {
    await compilePath(path);
    return [];
  } catch (error) {
    const hint = path.startsWith("$") ? "" : " A path starts with $, as in $.items[0].id.";
    return [`has the invalid JSONPath "${path}": ${messageOf(error)}.${hint}`];
  }
}

export const jsonPath: Assertion<JsonObject> = {
  description: "The value at each JSONPath (RFC 9535) equals this. A filter that selects nothing gives [].",
  shape: jsonObject,
  async problems(paths): Promise<string[]> {
    if (isEmpty(paths)) return ["is empty, so it cannot fail."];
    return [...inexactProblems(paths), ...(await Promise.all(Object.keys(paths).map(pathProblems))).flat()];
  },
  check: onJson(async (paths, json) => {
    const wrong: { path: string; wanted: Json; found?: Json }[] = [];
    for (const [path, wanted] of Object.entries(paths)) {
      const found = await select(path, json, wanted);
      const isNothing = sameJson(found, []) && !(await compilePath(path)).singularQuery();
      if (!sameJson(found, wanted)) wrong.push({ path, wanted, found: isNothing ? undefined : found });
    }
    if (wrong.length === 0) return { passed: true, message: `As expected at ${listSome(Object.keys(paths))}` };
    return {
      passed: false,
      message: listSome(
        wrong.map(({ path, found }) => `${path} ${found === undefined ? "selects nothing" : "differs"}`),
      ),
      expected: wrong.map(({ path, wanted }) => showAt(path, wanted)).join("\n"),
      received: wrong.map(({ path, found }) => showAt(path, found)).join("\n"),
    };
  }),
  loosening(base, head): string | undefined {
    const lost = lostItems(Object.entries(base), Object.entries(head)).map(([path]) => path);
    return lost.length > 0 ? `dropped or changed ${listSome(lost)}` : undefined;
  },
};

export const jsonAbsent: Assertion<string | string[]> = {
  description: "This JSONPath, or each of these, selects nothing. A null is something.",
  shape: oneOrMore(filledText),
  problems: async (paths) => (await Promise.all(listOf(paths).map(pathProblems))).flat(),
  check: onJson(async (paths, json) => {
    const present: { path: string; found: Json }[] = [];
    for (const path of listOf(paths)) {
      const [found] = valuesAt(await compilePath(path), path, json);
      if (found !== undefined) present.push({ path, found });
    }
    if (present.length === 0) return { passed: true, message: `Nothing at ${listSome(listOf(paths))}` };
    return {
      passed: false,
      message: `The JSON has ${listSome(present.map(({ path }) => path))}, which it must not`,
      expected: present.map(({ path }) => showAt(path, undefined)).join("\n"),
      received: present.map(({ path, found }) => showAt(path, found)).join("\n"),
    };
  }),
  loosening(base, head): string | undefined {
    const lost = lostItems(listOf(base), listOf(head));
    return lost.length > 0 ? `no longer checks ${listSome(lost)}` : undefined;
  },
};

export function schemaFailure(summary: string, violations: Violation[]): CheckResult {
  const shown = violations.slice(0, MAX_VIOLATIONS_SHOWN);
  const values = new Map(shown.map(({ path, value }) => [path, value]));
  return {
    passed: false,
    message: `${summary}: ${listSome(violations.map(({ path, rule }) => `${path} ${rule}`))}`,
    expected: [...new Set(shown.map(({ path, rule }) => `${path}: ${rule}`))].join("\n"),
    received: [...values].map(([path, value]) => showAt(path, value)).join("\n"),
  };
}

function rulesOf(schema: JsonObject): [string, Json][] {
  return Object.entries(schema).filter(([keyword]) => !ANNOTATIONS.test(keyword));
}

/** Rules for objects alone let every list and text through unchecked, and likewise rules for lists. */
function impliedType(schema: JsonObject): string | undefined {
  const keywords = rulesOf(schema).map(([keyword]) => keyword);
  if (keywords.every((keyword) => /properties$|^required$/i.test(keyword))) return "object";
  return keywords.every((keyword) => /(items|contains)$/i.test(keyword)) ? "array" : undefined;
}

export const schemaMatch: Assertion<JsonObject> = {
  description: "The JSON satisfies this JSON Schema (2020-12 or draft-07). Formats are checked.",
  shape: jsonObject,
  async problems(schema): Promise<string[]> {
    try {
      await validatorOf(schema, "fixture");
    } catch (error) {
      return [`is not a valid JSON Schema: ${messageOf(error)}`];
    }
    const isIdle = ([keyword, value]: [string, Json]): boolean => !["const", "not"].includes(keyword) && isEmpty(value);
    return rulesOf(schema).every(isIdle) ? ["accepts any JSON, so it checks nothing."] : [];
  },
  check: onJson(async (schema, json) => {
    const violations = (await validatorOf(schema, "fixture"))(json);
    const type = impliedType(schema);
    if (type) violations.push(...(await validatorOf({ type }, "fixture"))(json));
    if (violations.length === 0) return { passed: true, message: "The JSON satisfies the schema" };
    return schemaFailure("The JSON breaks the schema", violations);
  }),
  loosening: (base, head) => (sameJson(constraintsOf(base), constraintsOf(head)) ? undefined : anyChange()),
};

function constraintsOf(schema: Json): Json {
  if (!isJsonObject(schema)) return schema;
  const { title, description, $comment, ...constraints } = schema;
  return constraints;
}
