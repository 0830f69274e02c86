import type { Baseline, Outcome } from "../record/comparison.ts";
import type { RunRecord, RunSummary } from "../record/run.ts";
import { type GateSettings, gateSettingsOf } from "../record/settings.ts";
import { compareRuns } from "./compare.ts";
import { earlierRunsOf, evaluateDeploymentGate } from "./gate.ts";

export interface JudgeInput {
  record: RunRecord;
  baseline: Baseline;
  /** Earlier runs, newest first. */
  history: RunSummary[];
  settings: GateSettings;
  waivedBy?: string | undefined;
}

/** Compares and gates. The outcome's record carries the verdict and the comparison. */
export function judgeRun({ record, baseline, history, settings, waivedBy }: JudgeInput): Outcome {
  const base = baseline.state === "found" ? baseline.record : undefined;
  const comparison = base && compareRuns(base, record);
  const verdict = evaluateDeploymentGate({ record, settings, history, baseline, comparison, waivedBy });
  const stored = base && comparison && { base_run_id: base.run_id, base_commit: base.commit, ...comparison };
  return {
    record: { ...record, settings: gateSettingsOf(settings), comparison: stored, gate: verdict },
    baseline,
    comparison,
    verdict,
    history: earlierRunsOf(record, history),
  };
}
