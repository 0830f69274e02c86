import type { Outcome } from "../record/comparison.ts";
import type { RunRecord } from "../record/run.ts";
import { escapeCharacter } from "../support/json.ts";

// Characters that JSON.stringify keeps and a terminal or a workflow runner would act on. No line of JSON starts with `::`.
const LIVE_IN_LOGS = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=[#\u00ad-\uffff])/g;

function print(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(LIVE_IN_LOGS, escapeCharacter)}\n`;
}

export function renderJson({ record }: Outcome): string {
  return print(record);
}

function identify({ run_id, commit }: RunRecord): Pick<RunRecord, "run_id" | "commit"> {
  return { run_id, commit };
}

/** The verdict and the comparison side by side, as `compare --format json` prints them. */
export function renderComparisonJson({ verdict, comparison, baseline, record }: Outcome): string {
  return print({
    ...verdict,
    base: baseline.state === "found" ? identify(baseline.record) : null,
    head: identify(record),
    ...(comparison ?? { cases: [], contract: [], edits: [], new_lint: [] }),
  });
}
