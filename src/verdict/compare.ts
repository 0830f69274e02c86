import type { Comparison } from "../record/comparison.ts";
import type { RunRecord } from "../record/run.ts";
import { compareCases, pairCases } from "./cases.ts";
import { caseEdits, gateEdits } from "./edits.ts";
import { compareContracts, newLint, pairServers } from "./servers.ts";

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
