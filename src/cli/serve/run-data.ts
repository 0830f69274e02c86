import * as z from "zod";
import type { Outcome } from "../../record/comparison.ts";
import type { CaseRecord, StepRecord, Verdict } from "../../record/run.ts";
import { isFailing } from "../../record/totals.ts";
import { clip } from "../../support/words.ts";
import { EXCERPT_LIMIT, fitList } from "./bounds.ts";

// The `structuredContent` of a run: its record, less the contracts, and cut to what a model can read.

const STEPS_LIMIT = 8 * EXCERPT_LIMIT;
const ASSERTIONS_LIMIT = 4 * EXCERPT_LIMIT;

export const verdictShape = z.object({
  passed: z.boolean(),
  reasons: z.array(z.object({ rule: z.string(), message: z.string() })),
  pass_rate: z.number().nullable(),
  min_pass_rate: z.number(),
  runs: z.number().describe("How many runs the pass rate is pooled over."),
});

const stepShape = z.object({
  step_id: z.string(),
  tool: z.string(),
  status: z.enum(["pass", "fail", "error", "skip"]),
  mode: z.string(),
  duration_ms: z.number(),
  output: z.string(),
  assertions: z.array(z.object({ type: z.string(), passed: z.boolean(), message: z.string() })),
  error: z.string().optional(),
});

const caseShape = z.object({
  case_name: z.string(),
  status: z.string(),
  mode: z.string().describe("Only a live case tests a server."),
  duration_ms: z.number(),
  file: z.string().optional(),
  error: z.string().optional(),
  stderr: z.string().optional(),
  metrics: z
    .array(
      z.object({ name: z.string(), score: z.number().nullable(), passed: z.boolean(), reason: z.string().optional() }),
    )
    .optional(),
  steps: z.array(stepShape),
  steps_omitted: z.number().optional(),
});

export const runShape = z.object({
  summary: z.string(),
  gate: verdictShape,
  run_id: z.string().optional().describe("Absent when there was nothing to run."),
  suite_name: z.string().optional(),
  started_at: z.number().optional(),
  ended_at: z.number().optional(),
  total_cases: z.number(),
  passed: z.number(),
  failed: z.number(),
  cases: z.array(caseShape).describe("Failures first."),
  cases_omitted: z.number().optional(),
  notices: z.array(z.string()).optional(),
});

export function excerpt(text: string | undefined): string | undefined {
  return text === undefined ? undefined : clip(text, EXCERPT_LIMIT);
}

export function verdictData(verdict: Verdict): Verdict {
  const reasons = verdict.reasons.map(({ rule, message }) => ({ rule, message: clip(message, EXCERPT_LIMIT) }));
  return { ...verdict, reasons };
}

export function runData({ record, verdict }: Outcome): Omit<z.input<typeof runShape>, "summary"> {
  const cases = fitList(failuresFirst(record.cases, isFailing).map(caseData));
  const cases_omitted = record.cases.length - cases.length || undefined;
  return { ...record, gate: verdictData(verdict), cases, cases_omitted };
}

function caseData(result: CaseRecord): z.output<typeof caseShape> {
  const steps = keepFailures(result.steps.map(stepData), isFailing, STEPS_LIMIT);
  return caseShape.parse({
    ...result,
    error: excerpt(result.error),
    stderr: result.stderr?.slice(-EXCERPT_LIMIT),
    metrics: result.metrics?.map((metric) => ({ ...metric, reason: excerpt(metric.error ?? metric.reason) })),
    steps,
    steps_omitted: result.steps.length - steps.length || undefined,
  });
}

function stepData(step: StepRecord): z.output<typeof stepShape> {
  const assertions = step.assertions.map(({ type, passed, message }) => ({ type, passed, message: excerpt(message) }));
  return stepShape.parse({
    ...step,
    output: excerpt(step.output),
    error: excerpt(step.error),
    assertions: keepFailures(assertions, ({ passed }) => !passed, ASSERTIONS_LIMIT),
  });
}

function failuresFirst<T>(items: T[], isFailure: (item: T) => boolean): T[] {
  return items.toSorted((a, b) => Number(isFailure(b)) - Number(isFailure(a)));
}

/** The items that fit, in their own order. Failures are the last to be left out. */
function keepFailures<T>(items: T[], isFailure: (item: T) => boolean, limit: number): T[] {
  const kept = new Set(fitList(failuresFirst(items, isFailure), limit));
  return items.filter((item) => kept.has(item));
}
