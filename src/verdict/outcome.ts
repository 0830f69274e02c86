import { lintRun } from "../contract/lint.ts";
import { isProbeRule } from "../contract/lint-probes.ts";
import type { Baseline, Comparison, Outcome } from "../record/comparison.ts";
import type { LintFinding } from "../record/contract.ts";
import { unpackProbes } from "../record/probe-script.ts";
import type { CaseRecord, RunRecord, RunSummary } from "../record/run.ts";
import { gateSettingsOf } from "../record/settings.ts";
import { compareBehaviour } from "./behaviour/compare.ts";
import { compareCases, pairCases } from "./cases.ts";
import { caseEdits } from "./edits.ts";
import { earlierRunsOf, evaluateDeploymentGate, type GateInput } from "./gate.ts";
import type { Pairing } from "./pairing.ts";
import { compareContracts, newLint, pairServers } from "./servers.ts";
import { newMasks, settingEdits, stricterSettings } from "./stricter.ts";

export interface OutcomeInput extends Pick<GateInput, "settings" | "waivedBy" | "covered" | "isCi"> {
  record: RunRecord;
  baseline: Baseline;
  /** Earlier runs, newest first. */
  history: RunSummary[];
  /** The settings that the caller gave explicitly, besides those that the record names. */
  overridden?: string[];
}

/** Compares and gates. The outcome's record carries the verdict and the comparison. */
export function decideOutcome(input: OutcomeInput): Outcome {
  const { baseline, history, settings } = input;
  // The record keeps its own settings, not the stricter ones: once it is a base itself, those are what it demands.
  const { configured } = input.record;
  const overridden = [...(configured?.overridden ?? []), ...(input.overridden ?? [])];
  const own = { ...input.record, settings: gateSettingsOf(settings) };
  const base = baseline.state === "found" ? baseline.record : undefined;
  const stricter = base ? stricterSettings(base, own, overridden) : own.settings;
  const record =
    stricter.lint === own.settings.lint
      ? own
      : {
          ...own,
          lint: lintRun(own, stricter.lint),
        };
  const comparison = base && compareRuns(base, record, overridden);
  const verdict = evaluateDeploymentGate({ ...input, record, stricter, comparison });
  const stored = base && comparison && { base_run_id: base.run_id, base_commit: base.commit, ...comparison };
  return {
    record: { ...record, comparison: stored, gate: verdict },
    baseline: withNoteOnProbes(baseline, record),
    comparison,
    verdict,
    history: earlierRunsOf(record, history),
  };
}

function withNoteOnProbes(baseline: Baseline, head: RunRecord): Baseline {
  if (baseline.state !== "found" || !isProbed(head) || isProbed(baseline.record)) return baseline;
  const said = "The baseline has no probes, so behaviour was not compared. With `setup`, the base is built and probed.";
  return baseline.note?.includes(said)
    ? baseline
    : { ...baseline, note: [baseline.note, said].filter(Boolean).join(" ") };
}

export const isProbed = ({ probes }: RunRecord): boolean =>
  probes?.servers.some(({ packed }) => unpackProbes(packed)) ?? false;

/** What changed from base to head. */
export function compareRuns(base: RunRecord, head: RunRecord, overridden: string[] = []): Comparison {
  const { fail_on } = stricterSettings(base, head, overridden);
  const casePairs = pairCases(base, head);
  const successors = pairServers(base, head, casePairs);
  // Where a changed output gates, a mask that comes with the change must not hide it.
  const unmasked = fail_on.includes("changed") ? withMasksOfBase(head, casePairs) : head;
  const cases = compareCases(unmasked === head ? casePairs : pairCases(base, unmasked), base, unmasked);
  const behaviour = compareBehaviour(base, head);
  const isToldAsRegression = ({ rule, subject }: LintFinding): boolean =>
    isProbeRule(rule) &&
    (behaviour ?? []).some((change) => change.severity === "regression" && change.subject === subject);
  const uncompared = [...successors].flatMap(([before, after]) =>
    before.error !== undefined && !before.contract && after?.error === undefined ? [before.id] : [],
  );
  return {
    cases,
    contract: compareContracts(successors, base, head),
    edits: [...caseEdits(casePairs, cases, newMasks(base, head)), ...settingEdits(base, head, overridden)],
    new_lint: newLint(successors, base, head).filter((finding) => !isToldAsRegression(finding)),
    behaviour,
    ...(uncompared.length > 0 && { uncompared }),
  };
}

function withMasksOfBase(head: RunRecord, { baseOf }: Pairing<CaseRecord>): RunRecord {
  const cases = head.cases.map((result) => {
    const { patterns } = (baseOf.get(result) ?? result).volatile;
    return { ...result, volatile: { ...result.volatile, patterns } };
  });
  return { ...head, cases };
}
