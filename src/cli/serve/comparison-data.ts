import * as z from "zod";
import type { CaseChange, Change, ContractChange, Outcome } from "../../record/comparison.ts";
import type { CaseRecord } from "../../record/run.ts";
import { EXCERPT_LIMIT, fitList } from "./bounds.ts";
import { excerpt, verdictData, verdictShape } from "./run-data.ts";

// The `structuredContent` of a comparison. Each list starts with what matters most, since its end may be left out.

const CHANGES: Change[] = ["regression", "removed", "fixed", "changed", "new", "unchanged"];
const SEVERITIES: ContractChange["severity"][] = ["breaking", "routing", "compatible"];
const DETAILS_LIMIT = 3 * EXCERPT_LIMIT;
const CONTRACT_LIMIT = 8 * EXCERPT_LIMIT;

const changeDataShape = z.object({
  case_name: z.string(),
  change: z.enum(CHANGES),
  renamed_from: z.string().optional(),
  base_status: z.string().optional(),
  head_status: z.string().optional(),
  detail: z.string().optional(),
  failures: z.array(z.string()).optional().describe("Why the case does not pass now."),
  steps: z.array(z.object({ step_id: z.string(), change: z.string(), diff: z.string().optional() })),
});

export const comparisonDataShape = z.object({
  summary: z.string(),
  ...verdictShape.shape,
  base_run_id: z.string().optional().describe("Absent when there was no earlier run."),
  run_id: z.string().optional().describe("Absent when there was nothing to run."),
  counts: z.record(z.string(), z.number()).describe("Cases by change, and contract changes by severity."),
  cases: z.array(changeDataShape),
  cases_omitted: z.number().optional(),
  contract: z.array(z.object({ severity: z.enum(SEVERITIES), subject: z.string(), message: z.string() })),
  contract_omitted: z.number().optional(),
  behaviour: z
    .array(
      z.object({
        severity: z.enum(["regression", "changed"]),
        subject: z.string(),
        message: z.string(),
        fixture: z.string(),
      }),
    )
    .optional()
    .describe("What probes found, each with a fixture that passes on the earlier run and fails on the later."),
  behaviour_omitted: z.number().optional(),
  notices: z.array(z.string()).optional(),
});

type ComparisonData = Omit<z.input<typeof comparisonDataShape>, "summary">;

export function comparisonData({ record, baseline, comparison, verdict }: Outcome): ComparisonData {
  const results = new Map(record.cases.map((result) => [result.case_name, result]));
  const changes = comparison?.cases ?? record.cases.map(asNew);
  const cases = CHANGES.flatMap((kind) => changes.filter(({ change }) => change === kind));
  const contract = SEVERITIES.flatMap((kind) => comparison?.contract.filter(({ severity }) => severity === kind) ?? []);
  const counts: Record<string, number> = {};
  for (const kind of [...cases.map(({ change }) => change), ...contract.map(({ severity }) => severity)]) {
    counts[kind] = (counts[kind] ?? 0) + 1;
  }

  const shownCases = fitList(cases.map((change) => changeData(change, results.get(change.case_name))));
  const shownContract = fitList(
    contract.map(({ severity, subject, message }) => ({ severity, subject, message: excerpt(message) ?? "" })),
    CONTRACT_LIMIT,
  );
  const behaviour = comparison?.behaviour?.map(({ severity, subject, message, fixture }) => ({
    severity,
    subject,
    message,
    fixture,
  }));
  const shownBehaviour = behaviour && fitList(behaviour, CONTRACT_LIMIT);
  return {
    ...verdictData(verdict),
    base_run_id: baseline.state === "found" ? baseline.record.run_id : undefined,
    run_id: record.run_id,
    counts,
    cases: shownCases,
    cases_omitted: cases.length - shownCases.length || undefined,
    contract: shownContract,
    contract_omitted: contract.length - shownContract.length || undefined,
    behaviour: shownBehaviour,
    behaviour_omitted: (behaviour?.length ?? 0) - (shownBehaviour?.length ?? 0) || undefined,
  };
}

function asNew({ case_name, status }: CaseRecord): CaseChange {
  return { case_name, change: "new", head_status: status, steps: [], metrics: [] };
}

function changeData(change: CaseChange, result: CaseRecord | undefined): z.output<typeof changeDataShape> {
  const steps = change.steps.map((step) => ({ ...step, diff: excerpt(step.diff) }));
  const failures = fitList(result ? failuresOf(result).map(excerpt) : [], DETAILS_LIMIT);
  return changeDataShape.parse({
    ...change,
    failures: failures.length > 0 ? failures : undefined,
    steps: fitList(steps, DETAILS_LIMIT),
  });
}

function failuresOf({ error, steps, metrics = [] }: CaseRecord): string[] {
  const failed = steps.flatMap(({ step_id, assertions }) =>
    assertions.filter(({ passed }) => !passed).map(({ message }) => `${step_id}: ${message}`),
  );
  const lowScores = metrics
    .filter(({ passed }) => !passed)
    .map((metric) => `${metric.name}: ${metric.error ?? `scored ${metric.score}, needs ${metric.threshold}`}`);
  return [...(error === undefined ? [] : [error]), ...failed, ...lowScores];
}
