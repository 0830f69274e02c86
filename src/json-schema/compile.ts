import { Ajv, type ErrorObject, type Options, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { messageOf } from "../support/errors.ts";
import { isJsonObject, type Json, type JsonObject } from "../support/json.ts";
import { withRegexLimit } from "../support/regex.ts";
import { clip, didYouMean } from "../support/words.ts";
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

type Dialect = typeof Ajv | typeof Ajv2019 | typeof Ajv2020;

const OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  logger: false,
  strict: false,
  ownProperties: true,
  allowMatchingProperties: true,
  multipleOfPrecision: 6,
  formats: fullFormats,
  code: { optimize: false, regExp: Object.assign(compilePattern, { code: "compilePattern" }) },
};

const metaValidators = new Map<Dialect, Ajv>();

export function compileSchema(schema: Json, author: Author): Validator {
  if (typeof schema === "boolean") return (value) => (schema ? [] : [{ path: "$", rule: "is not allowed", value }]);
  if (!isJsonObject(schema)) throw new Error("a schema must be an object");
  // With `$async`, ajv would answer with a promise, which reads as a pass.
  const { $schema, $async, ...body } = JSON.parse(JSON.stringify(schema)) as JsonObject;
  // ajv looks for `$id`s under unknown keywords too.
  const parts = subschemasOf(body, { extensions: true }).map((part) => part.schema);
  if (author === "server") dropWhatAjvRefuses(parts);
  const validate = compileIn(dialectOf($schema, parts), body, author);
  const usesRegex = parts.some((part) => part.pattern ?? part.patternProperties ?? part.format);
  return (value) => {
    if (usesRegex ? withRegexLimit("The schema", () => validate(value)) : validate(value)) return [];
    return (validate.errors ?? []).map(toViolation);
  };
}

function dialectOf($schema: Json | undefined, parts: JsonObject[]): Dialect {
  // MCP's default is 2020-12, in which a list under `items` means nothing. That is draft-07's tuple.
  if ($schema === undefined) return parts.some(({ items }) => Array.isArray(items)) ? Ajv : Ajv2020;
  const uri = String($schema);
  if (/draft-0[467]\//.test(uri)) return Ajv;
  if (uri.includes("/2019-09/")) return Ajv2019;
  if (/\/2020-12\/|json-schema\.org\/schema/.test(uri)) return Ajv2020;
  throw new Error(`the dialect ${uri} is not supported; use 2020-12 or draft-07`);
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

function compileIn(dialect: Dialect, schema: JsonObject, author: Author): ValidateFunction {
  if (author === "fixture") checkAgainstMetaSchema(dialect, schema);
  // One instance a schema, so that the `$id`s of different schemas never meet.
  const ajv = new dialect({ ...OPTIONS, meta: false, validateSchema: false, strictSchema: author === "fixture" });
  ajv.removeKeyword("id");
  if (!ajv.RULES.keywords.$anchor) ajv.addKeyword("$anchor");
  try {
    return ajv.compile(schema);
  } catch (error) {
    const [, kind, word = ""] = /unknown (keyword|format):? "(.*?)"/.exec(messageOf(error)) ?? [];
    if (!kind) throw new Error(messageOf(error).replace("strict mode: ", ""));
    const known = Object.keys(kind === "keyword" ? ajv.RULES.keywords : fullFormats);
    throw new Error(`unknown ${kind} "${word}".${didYouMean(word, known)}`);
  }
}

function checkAgainstMetaSchema(dialect: Dialect, schema: JsonObject): void {
  const ajv = metaValidators.get(dialect) ?? new dialect({ ...OPTIONS, allErrors: false, validateFormats: false });
  metaValidators.set(dialect, ajv);
  const [error] = ajv.validateSchema(schema) ? [] : (ajv.errors ?? []);
  if (!error) return;
  const { path, rule, value } = toViolation(error);
  throw new Error(`${path} ${rule}, but is ${clip(JSON.stringify(value), 80)}.`);
}

function toViolation({ instancePath, message, params, data }: ErrorObject): Violation {
  const path = instancePath.replace(/\/(\d+)(?=\/|$)/g, "[$1]").replaceAll("/", ".");
  const detail = params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? params.allowedValue;
  const named = detail === undefined ? "" : ` (${clip(JSON.stringify(detail), 200)})`;
  return { path: `$${path}`, rule: `${message}${named}`, value: data as Json };
}
