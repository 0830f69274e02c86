import { relative, resolve } from "node:path";
import { toPosixPath } from "@actions/core";
import type { Outcome } from "../../record/comparison.ts";
import type { CaseRecord } from "../../record/run.ts";
import { isFailing } from "../../record/totals.ts";
import { firstProblem } from "../../report/view/failure.ts";
import type { Problem } from "../../support/errors.ts";
import type { Job } from "../job.ts";
import { logError } from "../log.ts";

/** GitHub keeps ten errors for a step, and the verdict takes one. */
const MOST_ANNOTATIONS = 9;

type Annotation = Problem & { title?: string };

export function annotate({ workspace, cwd }: Job, annotations: Annotation[]): void {
  for (const { file, line, message, title } of annotations.slice(0, MOST_ANNOTATIONS)) {
    logError(message, { title, file: toPosixPath(relative(workspace, resolve(cwd, file))), startLine: line });
  }
}

function annotationsOf(result: CaseRecord): Annotation[] {
  const { file, case_name, steps } = result;
  if (!file) return [];
  const fromSteps = steps.filter(isFailing).map((step): Annotation => {
    const { step_id, error, assertions, line } = step;
    const failed = assertions.filter(({ passed }) => !passed);
    const message = error ?? failed.map((assertion) => assertion.message).join("\n");
    return { file: step.file ?? file, line: failed[0]?.line ?? line, title: `${case_name}: ${step_id}`, message };
  });
  return fromSteps.length > 0 ? fromSteps : [{ file, line: 1, title: case_name, message: firstProblem(result) }];
}

/** Failing steps at their fixture lines: regressions first, and one for each case before any case has two. */
export function annotateFailures(job: Job, { record, comparison }: Outcome): void {
  const regressions = comparison?.cases.filter(({ change }) => change === "regression") ?? [];
  const regressed = new Set(regressions.map(({ case_name }) => case_name));
  const byCase = record.cases
    .filter(isFailing)
    .sort((a, b) => Number(regressed.has(b.case_name)) - Number(regressed.has(a.case_name)))
    .slice(0, MOST_ANNOTATIONS)
    .map(annotationsOf);
  annotate(job, [...byCase.flatMap((all) => all.slice(0, 1)), ...byCase.flatMap((all) => all.slice(1))]);
}
