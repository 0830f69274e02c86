import { isJsonObject } from "../support/json.ts";
import { type JsonPath, valueIn } from "../support/json-paths.ts";
import { didYouMean } from "../support/words.ts";
import { ASSERTIONS } from "./assertions/registry.ts";
import { PLACEHOLDER_FORMS, placeholdersIn } from "./placeholders.ts";
import { report, type Source } from "./source.ts";

// Mistakes in a step that are valid YAML of the right shape, and would have it send or check something else.

// Each suggestion reads every earlier id.
const MAX_SUGGESTIONS = 100;

/** Such as `{{step.a.output}}`, `{{a.json.id}}` and `{steps.a.output}`. */
const NEAR_PLACEHOLDER = /(\{\{?)\s*(?:([\w-]+)\.)?([\w-]+)\.(?:outputs?|json|result)\b[^{}]*\}\}?/g;
/** Assertions that no tool would have as an argument. */
const SURELY_AN_ASSERTION =
  /^(?:output_(?:not_)?contains|output_equals|output_matches|json_match|json_absent|schema_match|latency_under)$/;

/** `earlier` has the ids of the steps whose results this one may use. */
export function checkSlips(source: Source, at: JsonPath, earlier: ReadonlyMap<string, unknown>): void {
  const step = valueIn(source.value, at);
  if (!isJsonObject(step)) return;
  for (const key of Object.keys(step)) {
    if (!["id", "description", "expected_output"].includes(key)) checkPlaceholders(source, [...at, key], earlier);
  }
  if ("expect" in step || !isJsonObject(step.input)) return;
  const { expect } = step.input;
  const isExpect = isJsonObject(expect) && Object.keys(expect).some((key) => Object.hasOwn(ASSERTIONS, key));
  const stray = isExpect ? "expect" : Object.keys(step.input).find((key) => SURELY_AN_ASSERTION.test(key));
  if (stray === undefined) return;
  const advice = `Put "expect" level with "input". If the tool does take this argument, add "expect: {}".`;
  report(
    source,
    [...at, "input", stray],
    `"${stray}" is indented under "input", so it would be sent and not checked. ${advice}`,
  );
}

function checkPlaceholders(source: Source, at: JsonPath, earlier: ReadonlyMap<string, unknown>): void {
  const value = valueIn(source.value, at);
  for (const text of [at.at(-1), value]) {
    if (typeof text !== "string" || !text.includes("{")) continue;
    for (const problem of placeholderProblems(text, earlier, source.problems.length < MAX_SUGGESTIONS))
      report(source, at, problem);
  }
  const children = Array.isArray(value) ? value.keys() : isJsonObject(value) ? Object.keys(value) : [];
  for (const child of children) checkPlaceholders(source, [...at, child], earlier);
}

function placeholderProblems(text: string, earlier: ReadonlyMap<string, unknown>, maySuggest: boolean): string[] {
  const notOne = (written: string): string => `${written} is not a placeholder. Write ${PLACEHOLDER_FORMS}.`;
  const ofReal = placeholdersIn(text).flatMap((placeholder) => {
    if (placeholder.kind === "malformed") return notOne(placeholder.text);
    if (!("step" in placeholder) || earlier.has(placeholder.step)) return [];
    const hint = maySuggest ? didYouMean(placeholder.step, [...earlier.keys()]) : "";
    return `${placeholder.text} needs a step "${placeholder.step}" that comes earlier.${hint}`;
  });
  const ofNear = [...text.matchAll(NEAR_PLACEHOLDER)].flatMap(([written, braces, prefix, id = ""]) => {
    if (braces === "{{" && (prefix === "steps" || id === "steps")) return [];
    const isMeant =
      prefix === undefined
        ? braces === "{{" && earlier.has(id)
        : didYouMean(prefix, ["steps"]) !== "" && (braces === "{{" || earlier.has(id));
    return isMeant ? notOne(written) : [];
  });
  const ofRows = /\{\{\s*row\./.test(text) ? ['{{row.…}} needs a table of rows under "each".'] : [];
  return [...ofReal, ...ofNear, ...ofRows];
}
