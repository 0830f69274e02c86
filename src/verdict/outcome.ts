import type { Baseline, Comparison, Outcome } from "../record/comparison.ts";
import type { RunRecord, RunSummary } from "../record/run.ts";
import { type GateSettings, gateSettingsOf } from "../record/settings.ts";
import { compareCases, pairCases } from "./cases.ts";
import { caseEdits, gateEdits } from "./edits.ts";
import { earlierRunsOf, evaluateDeploymentGate } from "./gate.ts";
import { compareContracts, newLint, pairServers } from "./servers.ts";

export interface OutcomeInput {
  record: RunRecord;
  baseline: Baseline;
  /** Earlier runs, newest first. */
  history: RunSummary[];
  settings: GateSettings;
  waivedBy?: string | undefined;
}

/** Compares and gates. The outcome's record carries the verdict and the comparison. */
export function decideOutcome({ record, baseline, history, settings, waivedBy }: OutcomeInput): Outcome {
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

/** What changed from base to head. */
export function compareRuns(base: RunRecord, head: RunRecord): Comparison {
  const casePairs = pairCases(base, head);
  const successors = pairServers(base, head, casePairs);
  const cases = compareCases(casePairs, base, head);
  return {
    cases,
    contract: compareContracts(successors, base, head),
    edits: [...caseEdits(casePairs, cases), ...gateEdits(base.settings, head.settings)],
    new_lint: newLint(successors, base, head),
  };
}
