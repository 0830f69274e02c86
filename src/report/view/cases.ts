// The sections about cases and their steps.
import type { CaseChange, Comparison, Outcome } from "../../record/comparison.ts";
import type { CaseRecord, RunRecord } from "../../record/run.ts";
import { isFailing } from "../../record/totals.ts";
import { count } from "../../support/words.ts";
import { type Block, countedSection, type Item, type Section, type Tone } from "./document.ts";
import { explainCase, outputDiff } from "./failure.ts";
import { caseTitle, duration, STATUSES, stepTitle } from "./labels.ts";
import { compareConversations, describeScore } from "./models.ts";

/** A case of this run, with what the comparison says of it. */
export interface CaseWithChange {
  result: CaseRecord;
  change?: CaseChange;
}

export function casesWithChanges({ record, comparison }: Outcome): CaseWithChange[] {
  const changes = new Map(comparison?.cases.map((change) => [change.case_name, change]));
  return record.cases.map((result) => ({ result, change: changes.get(result.case_name) }));
}

const isRegression = ({ change }: CaseWithChange): boolean => change?.change === "regression";
const isExplained = (compared: CaseWithChange): boolean => isRegression(compared) || isFailing(compared.result);

function remarksOn({ result, change }: CaseWithChange, flips: Map<string, number>): string[] {
  const remarks = change?.detail ? [change.detail] : [];
  if (change?.change === "new") remarks.push("new");
  if (change?.base_status === "fail" || change?.base_status === "error") remarks.push("failed on base too");
  const fixed = change?.steps.filter((step) => step.change === "fixed").length;
  if (fixed) remarks.push(`${count(fixed, "step")} fixed`);
  if (flips.has(result.case_name)) remarks.push("flips between runs");
  return remarks;
}

export function failureSections(outcome: Outcome, cases: CaseWithChange[], flips: Map<string, number>): Section[] {
  const { baseline, comparison } = outcome;
  const baseCases = new Map(
    baseline.state === "found" ? baseline.record.cases.map((base) => [base.case_name, base]) : [],
  );
  const routing = comparison?.contract.filter(({ severity }) => severity === "routing") ?? [];
  const conversations = (compared: CaseWithChange): Block[] => {
    const base = baseCases.get(compared.change?.renamed_from ?? compared.result.case_name);
    return base && isRegression(compared) ? compareConversations(base, compared.result, routing) : [];
  };
  const toItem = (compared: CaseWithChange): Item => ({
    title: caseTitle(compared.result, ...remarksOn(compared, flips)),
    details: () => [...explainCase(compared.result, compared.change), ...conversations(compared)],
    result: compared.result,
  });
  const regressions = cases.filter(isRegression);
  const others = cases.filter((compared) => isFailing(compared.result) && !isRegression(compared));
  return [
    countedSection(regressions.map(toItem), "bad", "regression"),
    countedSection(others.map(toItem), "bad", regressions.length > 0 ? "other failing case" : "failing case"),
  ];
}

function removals(comparison?: Comparison): CaseChange[] {
  return (comparison?.cases ?? []).filter(({ change }) => change === "removed");
}

export function removedCases({ comparison }: Outcome): Section {
  const items = removals(comparison).map(({ case_name, detail, base_status }) => ({
    title: [
      { name: case_name },
      ` ${detail ?? "is gone"}`,
      base_status ? ` (on base: ${STATUSES[base_status].word})` : "",
    ],
  }));
  return countedSection(items, "warn", "removed case");
}

export function changedOutputs(cases: CaseWithChange[]): Section {
  const items = cases.flatMap((compared) => {
    const { result, change } = compared;
    const explained = new Set(
      isExplained(compared) ? result.steps.filter(isFailing).map(({ step_id }) => step_id) : [],
    );
    return (change?.steps ?? [])
      .filter((step) => step.change === "changed" && !explained.has(step.step_id))
      .map((step) => ({ title: stepTitle(result.case_name, step.step_id), details: () => outputDiff(step), result }));
  });
  return countedSection(items, "warn", "changed output");
}

export function editedTests({ comparison }: Outcome): Section {
  // The section on removed cases has already said that these are gone.
  const gone = new Set(
    removals(comparison).flatMap((change) => (change.head_status === "known_failure" ? [] : [change.case_name])),
  );
  const edits = (comparison?.edits ?? [])
    .filter(({ case_name }) => case_name === undefined || !gone.has(case_name))
    .sort((a, b) => Number(b.weakened) - Number(a.weakened));
  const items = edits.map(({ case_name, weakened, message }) => ({
    title: [...(case_name === undefined ? [] : [{ name: case_name }, ": "]), message, weakened ? " (weakened)" : ""],
  }));
  return countedSection(items, "warn", "test edit");
}

export function caseNotes(cases: CaseWithChange[]): Section {
  const items = cases
    .filter((compared) => !isExplained(compared))
    .flatMap(({ result }) =>
      (result.notes ?? []).map((note) => ({ title: [{ name: result.case_name }, ": ", note], result })),
    );
  return countedSection(items, "warn", "note");
}

export function measurementSections(cases: CaseWithChange[]): Section[] {
  const scores = cases.flatMap(({ result, change }) =>
    (result.metrics ?? []).map((metric) => ({
      title: [...caseTitle(result), ": ", ...describeScore(metric, change)],
      result,
    })),
  );
  const latencies = cases.flatMap(({ result, change }) =>
    (change?.steps ?? []).flatMap(({ step_id, latency }) => {
      if (!latency) return [];
      const times = ` took ${duration(latency.head_ms)}, against ${duration(latency.base_ms)} on base`;
      return [{ title: [...stepTitle(result.case_name, step_id), times], result }];
    }),
  );
  return [countedSection(scores, "quiet", "score"), countedSection(latencies, "quiet", "large latency change")];
}

interface Roster {
  noun: string;
  tone?: Tone;
  has(compared: CaseWithChange): unknown;
  why?(compared: CaseWithChange): string | undefined;
}

const ROSTERS: Roster[] = [
  { noun: "fixed case", tone: "good", has: ({ change }) => change?.change === "fixed" },
  { noun: "new case", tone: "good", has: ({ change }) => change?.change === "new" },
  {
    noun: "renamed case",
    has: ({ change }) => change?.renamed_from,
    why: ({ change }) => `was \`${change?.renamed_from}\``,
  },
  { noun: "skipped case", has: ({ result }) => result.status === "skip", why: ({ result }) => result.error },
  {
    noun: "known failure",
    has: ({ result }) => result.status === "known_failure",
    why: ({ result }) => result.known_failure,
  },
  { noun: "simulated case", has: ({ result }) => result.mode === "simulation" },
  { noun: "reused case", has: ({ result }) => result.reused },
  { noun: "repeated case", has: ({ result }) => (result.trials?.total ?? 1) > 1 },
];

/** Lists of cases by what sets them apart. */
export function rosterSections({ not_run }: RunRecord, cases: CaseWithChange[]): Section[] {
  const rosters = ROSTERS.map(({ noun, tone = "quiet", has, why }) => {
    const items = cases.filter(has).map((compared) => {
      const reason = why?.(compared);
      return { title: [...caseTitle(compared.result), reason ? `: ${reason}` : ""], result: compared.result };
    });
    return countedSection(items, tone, noun);
  });
  const drafts = not_run.flatMap(({ case_name, reason }) =>
    reason === "draft" ? [{ title: [{ name: case_name }] }] : [],
  );
  return [...rosters, countedSection(drafts, "quiet", "draft")];
}
