import type { Outcome } from "../../record/comparison.ts";
import type { CaseRecord, RunRecord } from "../../record/run.ts";
import { passRate } from "../../record/totals.ts";
import { count, percent } from "../../support/words.ts";
import { headlineParts } from "../headline.ts";
import { behaviourSections, probeFacts, probeWarnings } from "./behaviour.ts";
import {
  caseNotes,
  casesWithChanges,
  changedOutputs,
  editedTests,
  failureSections,
  measurementSections,
  removedCases,
  rosterSections,
} from "./cases.ts";
import { type Block, labelled, line, type ReportOptions, type Text, type View } from "./document.ts";
import { countFlips, flippingCases, trendFact } from "./history.ts";
import { duration, points, signed, size } from "./labels.ts";
import { modelUsage } from "./models.ts";
import { contractSections, coverageGaps, lintSections, serverErrors } from "./servers.ts";

/** Decides what every format says, and in which order. */
export function buildView(outcome: Outcome, { reproduce }: ReportOptions): View {
  const { record } = outcome;
  const { verdict, why } = headlineParts(outcome);
  const cases = casesWithChanges(outcome);
  const flips = countFlips(outcome);
  const contract = contractSections(outcome);
  const lint = lintSections(outcome);
  const behaviour = behaviourSections(outcome);
  const sections = [
    serverErrors(record),
    ...failureSections(outcome, cases, flips),
    behaviour.regression,
    contract.breaking,
    contract.routing,
    lint.errors,
    changedOutputs(cases),
    behaviour.changed,
    removedCases(outcome),
    editedTests(outcome),
    caseNotes(cases),
    contract.compatible,
    ...measurementSections(cases),
    flippingCases(outcome, flips),
    ...rosterSections(record, cases),
    ...lint.minor,
    behaviour.unreached,
    coverageGaps(record),
  ];
  return {
    tone: outcome.verdict.passed ? "good" : "bad",
    verdict,
    why: [why],
    warnings: [...baselineWarnings(outcome), ...probeWarnings(outcome)],
    table: summaryTable(outcome),
    facts: [caseTally(record), ...probeFacts(record), ...modelUsage(record.cases), ...slowStarts(record)],
    trend: trendFact(outcome),
    sections: sections.filter(({ items }) => items.length > 0),
    provenance: provenance(outcome, reproduce),
  };
}

interface Measure {
  label: string;
  value(record: RunRecord): number | null;
  show(value: number, record: RunRecord): string;
  unit?(change: number, base: number): string;
}

const MEASURES: Measure[] = [
  { label: "Cases", value: ({ cases }) => cases.length, show: String },
  { label: "Pass rate", value: passRate, show: percent, unit: points },
  {
    label: "Tools covered",
    value: ({ coverage }) => (coverage.tools > 0 ? coverage.tools_covered : null),
    show: (covered, { coverage }) => `${covered} of ${coverage.tools}`,
  },
  {
    label: "Tool-list size",
    value: ({ coverage }) => (coverage.tools > 0 ? coverage.tool_list_bytes : null),
    show: size,
    unit: (change, base) => `${size(change)} (${percent(change / base)})`,
  },
];

function summaryTable({ record, baseline }: Outcome): Text[][] {
  const runs = baseline.state === "found" ? [baseline.record, record] : [record];
  const rows = MEASURES.filter(({ value }) => runs.some((run) => value(run) !== null)).map(
    ({ label, value, show, unit }) => {
      const cells = runs.map((run) => {
        const amount = value(run);
        return amount === null ? "none" : show(amount, run);
      });
      if (runs.length === 1) return [label, ...cells];
      const [base, head] = runs.map(value);
      // A partial run's totals cannot be compared with a whole run's.
      const isComparable = typeof base === "number" && typeof head === "number" && !runs.some(({ partial }) => partial);
      return [
        label,
        ...cells,
        isComparable ? signed(head - base, (change) => unit?.(change, base) ?? String(change)) : "",
      ];
    },
  );
  const header = runs.length === 1 ? ["", "This run"] : ["", "Base", "Head", "Change"];
  return [header, ...rows].map((row) => row.map((cell) => [cell]));
}

function caseTally({ cases, not_run, passed, failed, started_at, ended_at }: RunRecord): Text {
  const having = (belongs: (result: CaseRecord) => unknown): number => cases.filter(belongs).length;
  const left = (why: string): number => not_run.filter(({ reason }) => reason === why).length;
  const listPresent = (parts: string[]): string => parts.filter((part) => !part.startsWith("0 ")).join(", ");
  const verdicts = listPresent([
    `${passed} passed`,
    `${failed} failed`,
    count(
      having(({ status }) => status === "known_failure"),
      "known failure",
    ),
    `${having(({ status }) => status === "skip")} skipped`,
  ]);
  const kinds = listPresent([
    `${having(({ mode }) => mode === "simulation")} simulated`,
    `${having(({ mode }) => mode === "transcript")} from a recorded transcript`,
    `${having(({ reused }) => reused)} with reused model answers`,
  ]);
  const unrun = listPresent([
    count(left("draft"), "draft"),
    `${left("filter")} filtered out`,
    `${left("shard")} in other shards`,
  ]);
  return [
    `${count(cases.length, "case")} in ${duration(ended_at - started_at)}${verdicts && `: ${verdicts}`}${kinds && `; ${kinds}`}.`,
    unrun && ` Not run: ${unrun}.`,
  ];
}

function slowStarts({ servers, cases, isolation, started_at, ended_at }: RunRecord): Text[] {
  const started = servers.filter(({ starts }) => starts > 0);
  const starts = started.reduce((sum, server) => sum + server.starts, 0);
  const startup = started.reduce((sum, server) => sum + server.startup_ms, 0);
  const live = cases.filter(({ mode, status }) => mode === "live" && status !== "skip");
  const calling = live.flatMap(({ steps }) => steps).reduce((sum, step) => sum + step.duration_ms, 0);
  const dominates = startup > calling && startup > (ended_at - started_at) / 2;
  const isAlreadyShared = starts < live.length || (isolation ?? "fresh") !== "fresh";
  // A model may call any tool, and routes belong to one case, so neither kind of case shares a server.
  const couldShare =
    live.filter(({ steps }) => steps.every(({ kind, requests }) => kind !== "say" && !requests)).length > 1;
  if (!dominates || starts <= started.length || isAlreadyShared || !couldShare) return [];
  return [
    [
      `Most of the time went into ${starts} server starts (about ${duration(startup / starts)} each). `,
      "With `--isolation auto`, cases that only read share one server.",
    ],
  ];
}

function baselineWarnings({ baseline, record }: Outcome): Block[] {
  if (baseline.state === "unreadable") return labelled(["The baseline could not be read: "], baseline.cause);
  if (baseline.state === "missing") return labelled(["There is no baseline: "], baseline.cause);
  const isPartOfSuite = baseline.state === "found" && baseline.record.partial && !record.partial;
  const unstarted =
    baseline.state === "found" ? baseline.record.servers.filter(({ error }) => error !== undefined) : [];
  return [
    ...(baseline.note ? labelled([], baseline.note) : []),
    ...(isPartOfSuite
      ? [line("The baseline ran only a part of the suite, so the other cases were not compared.")]
      : []),
    ...unstarted.flatMap(({ id, error = "" }) =>
      labelled(["On base, ", { name: id }, " did not start, so its contract was not compared. "], error),
    ),
  ];
}

function provenance({ baseline, record }: Outcome, reproduce?: string): Text {
  const repeat = reproduce ? [" Reproduce with ", { place: reproduce }] : [];
  const {
    commit,
    dirty,
    run_id = record.comparison?.base_run_id,
  } = baseline.state === "found" ? baseline.record : ({} as Partial<RunRecord>);
  if (run_id === undefined)
    return [baseline.state === "none" ? "No baseline: this run was judged alone." : "No baseline.", ...repeat];
  const base = commit && !dirty ? ["commit ", { place: commit.slice(0, 7) }] : ["run ", { place: run_id.slice(0, 8) }];
  return ["Compared with ", ...base, ".", ...repeat];
}
