import { EXAMPLE_OF_FORMAT } from "../../json-schema/examples.ts";
import { formsOf, propertiesOf, rangeOf, typeOfForm } from "../../json-schema/forms.ts";
import { type Json, type JsonObject, listIn, objectIn } from "../../support/json.ts";

const MAX_DEPTH = 6;
const MAX_FILL = 100;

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
  return [...new Map(samples.map((sample) => [JSON.stringify(sample), objectIn(sample)])).values()];
}

interface Place {
  root: Json | undefined;
  attempt: number;
  depth: number;
}

function sampleOf(schema: Json | undefined, name: string, place: Place): Json {
  if (place.depth > MAX_DEPTH) return textFor({}, name, place);
  const form = formsOf(schema, place.root).find((each) => each.const !== null) ?? {};
  const inner = { ...place, depth: place.depth + 1 };
  const stated = [form.const, form.default, ...listIn(form.examples), ...listIn(form.enum)].filter(
    (value): value is Json => value !== undefined && value !== null,
  );
  if (stated.length > 0 && place.depth > 0) return stated[place.attempt % stated.length] as Json;
  switch (typeOfForm(form)) {
    case "object":
      return Object.fromEntries(
        listIn(form.required)
          .map(String)
          .map((key) => [key, sampleOf(propertiesOf(form)[key], key, inner)]),
      );
    case "array": {
      const tuple = listIn(form.prefixItems ?? form.items);
      const length = Math.max(tuple.length, Math.min(Number(form.minItems ?? 1), 3));
      return Array.from({ length }, (_, index) => sampleOf(tuple[index] ?? form.items, name, inner));
    }
    case "number":
    case "integer": {
      const [low, high] = rangeOf(form);
      return Math.min(Math.max(typeof form.multipleOf === "number" ? form.multipleOf : 1, low), high);
    }
    case "boolean":
      return false;
    default:
      return textFor(form, name, place);
  }
}

function textFor({ format, description, minLength, maxLength }: JsonObject, name: string, { attempt }: Place): string {
  const quotedExample = /(?:e\.g\.|such as|example|like)[,:]? +["'`]([^"'`]{1,60})["'`]/i.exec(
    String(description),
  )?.[1];
  const byName = BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? [];
  const plain = "example"
    .padEnd(Math.min(Number(minLength ?? 0), MAX_FILL), "s")
    .slice(0, Number(maxLength ?? MAX_FILL));
  const guesses = [EXAMPLE_OF_FORMAT[String(format)], quotedExample, ...byName].filter(
    (guess) => typeof guess === "string",
  );
  return guesses[attempt] ?? plain;
}
