import { Ajv, type ErrorObject, type KeywordDefinition, type Options } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { memo } from "../support/collections.ts";
import { messageOf } from "../support/errors.ts";
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";
import { withRegexLimit } from "../support/regex.ts";
import { clip, didYouMean } from "../support/words.ts";
import { isMultiple } from "./number.ts";
import { compilePattern } from "./pattern.ts";
import { subschemasOf } from "./walk.ts";

/** A server may extend JSON Schema. In a fixture, an unknown keyword is a typo that would check nothing. */
export type Author = "server" | "fixture";
export type Validator = (value: Json) => Violation[];

export interface Violation {
  /** Such as `$.items[0].id`. */
  path: string;
  /** Such as `must be integer`. */
  rule: string;
  value: Json;
}

const DIALECTS = { "7": Ajv, "2019-09": Ajv2019, "2020-12": Ajv2020 };
type Dialect = keyof typeof DIALECTS;

/** Ajv's own gives 19.99 as no multiple of 0.01 or, with a tolerance, 0.0000001 as a multiple of 1. */
const MULTIPLE_OF: KeywordDefinition = {
  keyword: "multipleOf",
  type: "number",
  schemaType: "number",
  errors: false,
  error: { message: ({ schema }) => `must be multiple of ${schema}` },
  validate: (step: number, value: number) => isMultiple(value, step),
};

const OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  logger: false,
  strict: false,
  ownProperties: true,
  allowMatchingProperties: true,
  formats: fullFormats,
  code: { optimize: false, regExp: Object.assign(compilePattern, { code: "compilePattern" }) },
};

const metaValidators = new Map<Dialect, Ajv>();

export async function compileSchema(schema: Json, author: Author): Promise<Validator> {
  if (typeof schema === "boolean") return (value) => (schema ? [] : [{ path: "$", rule: "is not allowed", value }]);
  if (!isJsonObject(schema)) throw new Error("a schema must be an object");
  // With `$async`, ajv would answer with a promise, which reads as a pass.
  const { $schema, $async, ...body } = JSON.parse(JSON.stringify(schema)) as JsonObject;
  // ajv looks for `$id`s under unknown keywords too.
  const parts = subschemasOf(body, { extensions: true }).map((part) => part.schema);
  if (author === "server") dropWhatAjvRefuses(parts);
  const dialect = dialectOf($schema, parts);
  if (dialect === "7" && parts.slice(1).some(({ $id, $ref }) => $id && $ref)) {
    throw new Error("`$id` beside `$ref` is not supported in draft-07");
  }
  if (author === "fixture") checkAgainstMetaSchema(dialect, body);
  const validate =
    parts.some(misleadsAjv) || JSON.stringify(body).includes('"__proto__"')
      ? await interpreted(body, parts, dialect, author)
      : compiled(body, dialect, author);
  const usesRegex = parts.some((part) => part.pattern ?? part.patternProperties ?? part.format);
  return (value) =>
    (usesRegex ? withRegexLimit("The schema", () => validate(value)) : validate(value)).map(withReadablePath);
}

function dialectOf($schema: Json | undefined, parts: JsonObject[]): Dialect {
  // MCP's default is 2020-12, in which a list under `items` means nothing. That is draft-07's tuple.
  if ($schema === undefined) return parts.some(({ items }) => Array.isArray(items)) ? "7" : "2020-12";
  const uri = String($schema);
  if (/draft-0[467]\//.test(uri)) return "7";
  if (uri.includes("/2019-09/")) return "2019-09";
  if (/\/2020-12\/|json-schema\.org\/schema/.test(uri)) return "2020-12";
  throw new Error(`the dialect ${uri} is not supported; use 2020-12 or draft-07`);
}

/** Where ajv gives wrong verdicts, or overflows the stack, in the official JSON Schema Test Suite. */
function misleadsAjv(part: JsonObject, index: number): boolean {
  const keywords = ["$dynamicRef", "$recursiveRef", "unevaluatedItems", "unevaluatedProperties"];
  return keywords.some((keyword) => keyword in part) || (index > 0 && "$id" in part && "$ref" in part);
}

/** Generators repeat a type's `$id` wherever they inline it, and leave OpenAPI's `nullable` without a type. */
function dropWhatAjvRefuses(parts: JsonObject[]): void {
  const ids = new Set<Json | undefined>();
  for (const part of parts) {
    if (ids.has(part.$id)) delete part.$id;
    ids.add(part.$id);
    if (part.type === undefined || part.nullable !== true) delete part.nullable;
  }
}

async function interpreted(
  schema: JsonObject,
  parts: JsonObject[],
  dialect: Dialect,
  author: Author,
): Promise<Validator> {
  if (author === "fixture") {
    // Ajv still finds the typos. References are left out, as they are what it may not get through.
    const copy = structuredClone(schema);
    const flat = subschemasOf(copy).map((part) => part.schema);
    for (const part of flat)
      for (const key of Object.keys(part)) if (/^\$(id|ref|\w+(Ref|Anchor))$/.test(key)) delete part[key];
    compiled({ allOf: flat }, dialect, author);
  }
  const { interpretSchema } = await import("./interpret.ts");
  return interpretSchema(schema, parts, dialect);
}

function compiled(schema: JsonObject, dialect: Dialect, author: Author): Validator {
  // One instance a schema, so that the `$id`s of different schemas never meet.
  const options = { ...OPTIONS, meta: false, validateSchema: false, strictSchema: author === "fixture" };
  const ajv = new DIALECTS[dialect](options);
  ajv.removeKeyword("id").removeKeyword("multipleOf").addKeyword(MULTIPLE_OF);
  if (!ajv.RULES.keywords.$anchor) ajv.addKeyword("$anchor");
  try {
    const validate = ajv.compile(schema);
    return (value) => (validate(value) ? [] : (validate.errors ?? []).map(toViolation));
  } catch (error) {
    const [, kind, word = ""] = /unknown (keyword|format):? "(.*?)"/.exec(messageOf(error)) ?? [];
    if (!kind) throw new Error(messageOf(error).replace("strict mode: ", ""));
    const known = Object.keys(kind === "keyword" ? ajv.RULES.keywords : fullFormats);
    throw new Error(`unknown ${kind} "${word}".${didYouMean(word, known)}`);
  }
}

function checkAgainstMetaSchema(dialect: Dialect, schema: JsonObject): void {
  const options = { ...OPTIONS, allErrors: false, validateFormats: false };
  const ajv = memo(metaValidators, dialect, () => new DIALECTS[dialect](options));
  const [error] = ajv.validateSchema(schema) ? [] : (ajv.errors ?? []);
  if (!error) return;
  const { path, rule, value } = withReadablePath(toViolation(error));
  throw new Error(`${path} ${rule}, but is ${clip(JSON.stringify(value), 80)}.`);
}

function toViolation({ instancePath, message, params, data }: ErrorObject): Violation {
  const detail = params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? params.allowedValue;
  const named = detail === undefined ? "" : ` (${clip(JSON.stringify(detail), 200)})`;
  return { path: instancePath, rule: `${message}${named}`, value: data as Json };
}

/** Both validators give a JSON Pointer. */
function withReadablePath(violation: Violation): Violation {
  return { ...violation, path: `$${violation.path.replace(/\/(\d+)(?=\/|$)/g, "[$1]").replaceAll("/", ".")}` };
}
