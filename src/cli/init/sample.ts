import { resolvePointer } from "../../json-schema/reference.ts";
import { isJsonObject, type Json, type JsonObject } from "../../support/json.ts";

const MAX_DEPTH = 6;
const MAX_FILL = 100;

const BY_FORMAT: Record<string, string> = {
  "date-time": "2026-01-15T12:00:00Z",
  date: "2026-01-15",
  time: "12:00:00Z",
  email: "user@example.com",
  uri: "https://example.com/",
  url: "https://example.com/",
  uuid: "00000000-0000-4000-8000-000000000000",
};

/** Guesses from an argument's name, the likeliest first. */
const BY_NAME: [RegExp, string[]][] = [
  [/time_?zone|^tz$/i, ["UTC"]],
  [/path|dir|folder|file/i, [".", "README.md", "package.json"]],
  [/url|uri/i, ["https://example.com/"]],
  [/date$/i, ["2026-01-15"]],
  [/time$/i, ["12:00"]],
  [/(?:^|_)id$|Id$/, ["1"]],
];

/** A few different inputs with the required arguments of a schema, the likeliest to work first. */
export function sampleInputs(schema: Json | undefined): JsonObject[] {
  const samples = [0, 1, 2].map((attempt) => sampleOf(schema, "", { root: schema, attempt, depth: 0 }));
  return [...new Map(samples.map((sample) => [JSON.stringify(sample), isJsonObject(sample) ? sample : {}])).values()];
}

interface Place {
  root: Json | undefined;
  attempt: number;
  depth: number;
}

function sampleOf(schema: Json | undefined, name: string, place: Place): Json {
  if (!isJsonObject(schema) || place.depth > MAX_DEPTH) return textFor({}, name, place);
  const inner = { ...place, depth: place.depth + 1 };
  const stated = [schema.const, schema.default, ...itemsOf(schema.examples), ...itemsOf(schema.enum)].filter(
    (value): value is Json => value !== undefined && value !== null,
  );
  if (stated.length > 0 && place.depth > 0) return stated[place.attempt % stated.length] as Json;
  if (typeof schema.$ref === "string") return sampleOf(resolvePointer(place.root, schema.$ref), name, inner);
  const branch = itemsOf(schema.anyOf ?? schema.oneOf ?? schema.allOf).find(
    (option) => isJsonObject(option) && option.type !== "null",
  );
  if (branch && !schema.properties) return sampleOf(branch, name, inner);

  switch ([schema.type].flat().find((type) => type !== "null") ?? (schema.properties && "object")) {
    case "object": {
      const properties = isJsonObject(schema.properties) ? schema.properties : {};
      return Object.fromEntries(
        itemsOf(schema.required)
          .map(String)
          .map((key) => [key, sampleOf(properties[key], key, inner)]),
      );
    }
    case "array": {
      const tuple = itemsOf(schema.prefixItems ?? schema.items);
      const length = Math.max(tuple.length, Math.min(Number(schema.minItems ?? 1), 3));
      return Array.from({ length }, (_, index) => sampleOf(tuple[index] ?? schema.items, name, inner));
    }
    case "number":
    case "integer":
      return numberFor(schema);
    case "boolean":
      return false;
    default:
      return textFor(schema, name, place);
  }
}

const itemsOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

function numberFor({ minimum, exclusiveMinimum, maximum, exclusiveMaximum, multipleOf }: JsonObject): number {
  const bound = (value: Json | undefined, none: number): number => (typeof value === "number" ? value : none);
  const low = Math.max(bound(minimum, -Infinity), bound(exclusiveMinimum, -Infinity) + 1);
  const high = Math.min(bound(maximum, Infinity), bound(exclusiveMaximum, Infinity) - 1);
  return Math.min(Math.max(bound(multipleOf, 1), low), high);
}

function textFor({ format, description, minLength, maxLength }: JsonObject, name: string, { attempt }: Place): string {
  const quotedExample = /(?:e\.g\.|such as|example|like)[,:]? +["'`]([^"'`]{1,60})["'`]/i.exec(
    String(description),
  )?.[1];
  const byName = BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? [];
  const plain = "example"
    .padEnd(Math.min(Number(minLength ?? 0), MAX_FILL), "s")
    .slice(0, Number(maxLength ?? MAX_FILL));
  const guesses = [BY_FORMAT[String(format)], quotedExample, ...byName].filter((guess) => typeof guess === "string");
  return guesses[attempt] ?? plain;
}
