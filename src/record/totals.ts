import type { ContractChange } from "./comparison.ts";
import type { CaseRecord, RunHeader, RunRecord, RunSummary, StepRecord } from "./run.ts";

// Apart from the record's definition, so that a run need not load the validator to count its cases.

export const FORMAT_VERSION = 1;
export const CASE_STATUSES = ["pass", "fail", "error", "known_failure", "skip"] as const;

export function isFailing({ status }: Pick<CaseRecord | StepRecord, "status">): boolean {
  return status === "fail" || status === "error";
}

/** Null when no case counts. */
export function passRate({ passed, total_cases }: Pick<RunHeader, "passed" | "total_cases">): number | null {
  return total_cases === 0 ? null : passed / total_cases;
}

export function summarizeRun(record: RunRecord): RunSummary {
  const { run_id, suite_name, fixtures, partial, commit, started_at, ended_at, total_cases, passed, failed } = record;
  const failing_cases = record.cases.filter(isFailing).map(({ case_name }) => case_name);
  return {
    run_id,
    suite_name,
    fixtures,
    partial,
    commit,
    started_at,
    ended_at,
    total_cases,
    passed,
    failed,
    failing_cases,
  };
}

/** How many changes the lines stand for. */
export function countChanges(lines: ContractChange[]): number {
  return lines.reduce((total, { folded }) => total + (folded?.length ?? 1), 0);
}
