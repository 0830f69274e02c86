import type * as z from "zod/mini";
import { asText, isJsonObject, type Json, type JsonObject } from "../support/json.ts";
import { didYouMean } from "../support/words.ts";
import type { Expectation } from "./assertions/assertion.ts";
import { MATCHERS } from "./assertions/matchers.ts";
import { ASSERTIONS } from "./assertions/registry.ts";
import { STEP_SHAPES } from "./definition.ts";
import type { Step } from "./fixture.ts";
import { PLACEHOLDER_FORMS, placeholdersIn } from "./placeholders.ts";
import { checkShape } from "./shape.ts";
import { lineOf, type Path, report, type Source, valueAt } from "./source.ts";

export const STEP_KINDS = Object.keys(STEP_SHAPES) as Step["kind"][];

// Each suggestion reads every earlier id.
const MAX_SUGGESTIONS = 100;

type WrittenStep = Pick<Step, "id" | "input" | "expected_output" | "timeout"> & Record<Step["kind"], string>;

/** The case's steps, with their problems reported. They are sound only if there were none. */
export async function readSteps(source: Source, written: Json[]): Promise<Step[]> {
  const steps: Step[] = [];
  const earlier = new Map<string, number>();
  for (const index of written.keys()) {
    const at = ["steps", index];
    const step = await readStep(source, at);
    for (const key of [step.kind, "input", "expect"]) checkPlaceholders(source, [...at, key], earlier);
    const first = earlier.get(step.id);
    if (first) report(source, [...at, "id"], `The step id "${step.id}" is already used on line ${first}.`);
    else if (step.id) earlier.set(step.id, step.line);
    steps.push(step);
  }
  return steps;
}

async function readStep(source: Source, at: Path): Promise<Step> {
  const raw = valueAt(source.value, at);
  const { kind, problem } = kindOf(isJsonObject(raw) ? Object.keys(raw) : ["tool"]);
  if (problem) report(source, at, problem);
  const shape = STEP_SHAPES[kind] as z.ZodMiniType as z.ZodMiniType<WrittenStep>;
  const {
    id,
    input,
    expected_output,
    timeout,
    [kind]: target,
  } = problem ? ({} as WrittenStep) : checkShape(source, at, shape, (key) => adviseOn(key, kind));

  const expectAt = [...at, "expect"];
  const found = valueAt(raw, ["expect"]);
  const expect = isJsonObject(found) ? found : {};
  await checkExpectations(source, expectAt, kind === "say" ? MATCHERS : ASSERTIONS);
  if (kind === "say") await checkExpectations(source, [...expectAt, "not"], MATCHERS);
  if (isJsonObject(expect.not) && Object.keys(expect.not).length === 0) {
    report(source, [...expectAt, "not"], '"not" is empty, so it cannot fail.');
  }
  return {
    id: id ?? String(valueAt(raw, ["id"]) ?? ""),
    kind,
    target: target ?? "",
    input: input ?? {},
    expect,
    ...(expected_output !== undefined && { expected_output }),
    ...(timeout !== undefined && { timeout }),
    line: lineOf(source, at),
    expect_lines: Object.fromEntries(Object.keys(expect).map((key) => [key, lineOf(source, [...expectAt, key])])),
  };
}

function kindOf(keys: string[]): { kind: Step["kind"]; problem?: string } {
  const [kind, second] = STEP_KINDS.filter((candidate) => keys.includes(candidate));
  if (kind && second) return { kind, problem: `A step does one thing, but this one has "${kind}" and "${second}".` };
  // A misspelt kind is left to its shape, which suggests the right spelling.
  const meant = kind ?? STEP_KINDS.find((candidate) => keys.some((key) => didYouMean(key, [candidate])));
  return meant ? { kind: meant } : { kind: "tool", problem: 'A step needs "tool", "resource", "prompt" or "say".' };
}

function adviseOn(key: string, kind: Step["kind"]): string | undefined {
  const [own, other] = kind === "say" ? [MATCHERS, ASSERTIONS] : [ASSERTIONS, MATCHERS];
  if (Object.hasOwn(own, key)) return ' It belongs under "expect".';
  if (!Object.hasOwn(other, key)) return undefined;
  return kind === "say" ? ' It is for "tool", "resource" and "prompt" steps.' : ' It is for "say" steps.';
}

async function checkExpectations(source: Source, at: Path, known: Record<string, Expectation>): Promise<void> {
  const expect = valueAt(source.value, at);
  for (const [key, value] of Object.entries(isJsonObject(expect) ? expect : ({} as JsonObject))) {
    const expectation = known[key];
    if (!expectation?.problems || !expectation.shape.safeParse(value).success) continue;
    // A placeholder in text can be stood in for. In a mapping it may be of any type, so the check waits for the run.
    const placeholders = placeholdersIn(asText(value));
    if (placeholders.length > 0 && typeof value !== "string") continue;
    const sample = placeholders.reduce((filled, { text }) => String(filled).replace(text, "1"), value);
    for (const problem of await expectation.problems(sample)) report(source, [...at, key], `"${key}" ${problem}`);
  }
}

/** Reports the placeholders under `at` that are malformed or name a step that is not among `earlier`. */
function checkPlaceholders(source: Source, at: Path, earlier: Map<string, number>): void {
  const value = valueAt(source.value, at);
  const texts = [at.at(-1), value].filter((text) => typeof text === "string");
  for (const placeholder of texts.flatMap(placeholdersIn)) {
    const { kind, text } = placeholder;
    if (kind === "malformed") report(source, at, `${text} is not a placeholder. Write ${PLACEHOLDER_FORMS}.`);
    if (!("step" in placeholder) || earlier.has(placeholder.step)) continue;
    const hint = source.problems.length < MAX_SUGGESTIONS ? didYouMean(placeholder.step, [...earlier.keys()]) : "";
    report(source, at, `${text} needs a step "${placeholder.step}" that comes earlier.${hint}`);
  }
  const children = Array.isArray(value) ? value.keys() : isJsonObject(value) ? Object.keys(value) : [];
  for (const child of children) checkPlaceholders(source, [...at, child], earlier);
}
