import type { Outcome } from "../../record/comparison.ts";
import { headlineParts } from "../headline.ts";
import {
  caseNotes,
  changedOutputs,
  compareCases,
  editedTests,
  failureSections,
  measurementSections,
  removedCases,
} from "./cases.ts";
import type { ReportOptions, View } from "./document.ts";
import { countFlips, flippingCases, trendFact } from "./history.ts";
import { modelUsage } from "./models.ts";
import { rosterSections } from "./rosters.ts";
import { contractSections, coverageGaps, lintSections, serverErrors } from "./servers.ts";
import { baselineWarnings, caseTally, provenance, slowStarts, summaryTable } from "./summary.ts";

/** Decides what every format says, and in which order. */
export function buildView(outcome: Outcome, { reproduce }: ReportOptions): View {
  const { record } = outcome;
  const { verdict, why } = headlineParts(outcome);
  const cases = compareCases(outcome);
  const flips = countFlips(outcome);
  const contract = contractSections(outcome);
  const lint = lintSections(outcome);
  const sections = [
    serverErrors(record),
    ...failureSections(outcome, cases, flips),
    contract.breaking,
    contract.routing,
    lint.errors,
    changedOutputs(cases),
    removedCases(outcome),
    editedTests(outcome),
    caseNotes(cases),
    contract.compatible,
    ...measurementSections(cases),
    flippingCases(outcome, flips),
    ...rosterSections(record, cases),
    ...lint.minor,
    coverageGaps(record),
  ];
  return {
    tone: outcome.verdict.passed ? "good" : "bad",
    verdict,
    why: [why],
    warnings: baselineWarnings(outcome),
    table: summaryTable(outcome),
    facts: [caseTally(record), ...modelUsage(record.cases), ...slowStarts(record)],
    trend: trendFact(outcome),
    sections: sections.filter(({ items }) => items.length > 0),
    provenance: provenance(outcome, reproduce),
  };
}
