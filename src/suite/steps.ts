import type * as z from "zod/mini";
import { sha256 } from "../support/hash.ts";
import { asText, canonicalJson, isJsonObject, objectIn } from "../support/json.ts";
import { type JsonPath, valueIn } from "../support/json-paths.ts";
import { didYouMean } from "../support/words.ts";
import type { Expectation } from "./assertions/assertion.ts";
import { MATCHERS } from "./assertions/matchers.ts";
import { ASSERTIONS } from "./assertions/registry.ts";
import type { StepClientKeys } from "./client-keys.ts";
import { PHASES, STEP_SHAPES, togetherShape } from "./definition.ts";
import type { Step } from "./fixture.ts";
import { placeholdersIn } from "./placeholders.ts";
import { checkShape } from "./shape.ts";
import { checkSlips } from "./slips.ts";
import { placeOf, report, type Source } from "./source.ts";

export const STEP_KINDS = Object.keys(STEP_SHAPES) as Step["kind"][];

type WrittenStep = Partial<
  Pick<Step, "id" | "input" | "expected_output" | "timeout" | "until" | keyof StepClientKeys> &
    Record<Step["kind"], string>
>;

/** The steps of `before`, `steps` and `after`, with their problems reported. They are sound only if there were none. */
export async function readSteps(source: Source): Promise<Step[]> {
  const steps: Step[] = [];
  const earlier = new Map<string, Step>();
  for (const phase of PHASES) {
    for (const at of itemsAt(source, [phase])) {
      const isGroup = valueIn(source.value, [...at, "together"]) !== undefined;
      if (isGroup) checkShape(source, at, togetherShape);
      const together = isGroup ? steps.length : undefined;
      const places = isGroup ? itemsAt(source, [...at, "together"]) : [at];
      // Steps that run together cannot use each other's results, so all are checked before any counts as earlier.
      for (const place of places) checkSlips(source, place, earlier);
      for (const place of places) {
        const step = { ...(await readStep(source, place)), phase: phase === "steps" ? undefined : phase, together };
        if (isGroup) checkOverlapping(source, place, step);
        const first = earlier.get(step.id);
        const where =
          first && (first.file === step.file ? `line ${first.line}` : `${first.file ?? source.file}:${first.line}`);
        if (first) report(source, [...place, "id"], `The step id "${step.id}" is already used on ${where}.`);
        else if (step.id) earlier.set(step.id, step);
        steps.push(step);
      }
    }
  }
  return withIds(steps);
}

function itemsAt(source: Source, at: JsonPath): JsonPath[] {
  const list = valueIn(source.value, at);
  return Array.isArray(list) ? list.map((_, index) => [...at, index]) : [];
}

function checkOverlapping(source: Source, at: JsonPath, { kind, expect }: Step): void {
  if (kind === "say") report(source, at, 'A conversation has one turn at a time, so "say" cannot be under "together".');
  if ("requests" in expect) {
    report(
      source,
      [...at, "expect", "requests"],
      'Under "together" nothing tells which call sent a request. Check "requests" in a step of its own.',
    );
  }
}

/** A step without an id is shown by what it calls: `search`, then `search #2`. */
function withIds(steps: Step[]): Step[] {
  const taken = new Set(steps.map(({ id }) => id));
  const counts = new Map<string, number>();
  const numbered = (name: string): string => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const candidate = count === 1 ? name : `${name} #${count}`;
    return taken.has(candidate) ? numbered(name) : candidate;
  };
  return steps.map((step) => {
    if (step.id) return step;
    const name = step.kind === "say" ? "say" : step.target;
    return {
      ...step,
      id: numbered(name),
      unnamed: numbered(`${name}-${sha256(canonicalJson([step.target, step.input])).slice(0, 8)}`),
    };
  });
}

async function readStep(source: Source, at: JsonPath): Promise<Step> {
  const raw = valueIn(source.value, at);
  const { kind, problem } = kindOf(isJsonObject(raw) ? Object.keys(raw) : ["tool"]);
  if (problem) report(source, at, problem);
  const shape = STEP_SHAPES[kind] as z.ZodMiniType as z.ZodMiniType<WrittenStep>;
  const {
    id,
    input,
    expected_output,
    timeout,
    until,
    elicit,
    sample,
    auth,
    [kind]: target,
  } = problem ? ({} as WrittenStep) : checkShape(source, at, shape, (key) => adviseOn(key, kind));

  const expectAt = [...at, "expect"];
  const found = valueIn(raw, ["expect"]);
  const expect = objectIn(found);
  await checkExpectations(source, expectAt, kind === "say" ? MATCHERS : ASSERTIONS);
  if (kind === "say") await checkExpectations(source, [...expectAt, "not"], MATCHERS);
  if (isJsonObject(expect.not) && Object.keys(expect.not).length === 0) {
    report(source, [...expectAt, "not"], '"not" is empty, so it cannot fail.');
  }
  const keys = Object.keys(expect);
  if (until && keys.length > 0 && keys.every((key) => ASSERTIONS[key]?.hasEffects)) {
    report(
      source,
      [...at, "until"],
      `"${keys[0]}" is checked once, at the end. Give "until" another assertion to wait for.`,
    );
  }
  const { file, line } = placeOf(source, at);
  // An assertion that a row gave to a shared step is in another file than the step.
  const lineOfKey = (key: string): number => {
    const place = placeOf(source, [...expectAt, key]);
    return place.file === file ? place.line : line;
  };
  return {
    id: id ?? String(valueIn(raw, ["id"]) ?? ""),
    kind,
    target: target ?? "",
    input: input ?? {},
    expect,
    expected_output,
    timeout,
    until,
    elicit,
    sample,
    auth,
    file: file === source.file ? undefined : file,
    line,
    expect_lines: Object.fromEntries(keys.map((key) => [key, lineOfKey(key)])),
  };
}

function kindOf(keys: string[]): { kind: Step["kind"]; problem?: string } {
  const [kind, second] = STEP_KINDS.filter((candidate) => keys.includes(candidate));
  if (kind && second) return { kind, problem: `A step does one thing, but this one has "${kind}" and "${second}".` };
  const nested = ["use", "together"].find((key) => keys.includes(key));
  if (nested && !kind) return { kind: "tool", problem: `"${nested}" cannot be under "together".` };
  // A misspelt kind is left to its shape, which suggests the right spelling.
  const meant = kind ?? STEP_KINDS.find((candidate) => keys.some((key) => didYouMean(key, [candidate])));
  return meant
    ? { kind: meant }
    : { kind: "tool", problem: 'A step needs "tool", "resource", "prompt", "request" or "say".' };
}

function adviseOn(key: string, kind: Step["kind"]): string | undefined {
  const [own, other] = kind === "say" ? [MATCHERS, ASSERTIONS] : [ASSERTIONS, MATCHERS];
  if (Object.hasOwn(own, key)) return ' It belongs under "expect".';
  if (!Object.hasOwn(other, key)) return undefined;
  return kind === "say" ? ' It is for "tool", "resource" and "prompt" steps.' : ' It is for "say" steps.';
}

async function checkExpectations(source: Source, at: JsonPath, known: Record<string, Expectation>): Promise<void> {
  const expect = valueIn(source.value, at);
  for (const [key, value] of Object.entries(objectIn(expect))) {
    const expectation = known[key];
    if (!expectation?.problems || !expectation.shape.safeParse(value).success) continue;
    // A placeholder in text can be stood in for. In a mapping it may be of any type, so the check waits for the run.
    const placeholders = placeholdersIn(asText(value));
    if (placeholders.length > 0 && typeof value !== "string") continue;
    const sample = placeholders.reduce((filled, { text }) => String(filled).replace(text, "1"), value);
    for (const problem of await expectation.problems(sample)) report(source, [...at, key], `"${key}" ${problem}`);
  }
}
