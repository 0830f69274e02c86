import type { CaseChange } from "../record/comparison.ts";
import type { CaseRecord, RunRecord } from "../record/run.ts";
import { isFailing } from "../record/totals.ts";
import { groupBy } from "../support/collections.ts";
import { canonicalJson } from "../support/json.ts";
import { type Pairing, pairBy, requestOf } from "./pairing.ts";
import { compareSteps } from "./steps.ts";

type KeyOf = (result: CaseRecord) => string | undefined;

/** Pairs by name, then finds renamed cases by what they do. A case that either run left out pairs with nothing. */
export function pairCases(base: RunRecord, head: RunRecord): Pairing<CaseRecord> {
  const leftOut = new Set([...base.not_run, ...head.not_run].map(({ case_name }) => case_name));
  const ifRenamable =
    (keyOf: (result: CaseRecord) => unknown): KeyOf =>
    (result) =>
      leftOut.has(result.case_name) ? undefined : canonicalJson(keyOf(result));
  // The rows of a table share their file and their tools, and may differ in no step at all.
  const unlessRow =
    (keyOf: KeyOf): KeyOf =>
    (result) =>
      result.row ? undefined : keyOf(result);
  const unlessRowWithTwin = (keyOf: KeyOf): KeyOf => {
    let groups: Map<string | undefined, CaseRecord[]>[] | undefined;
    return (result) => {
      const key = keyOf(result);
      groups ??= [base, head].map(({ cases }) =>
        groupBy(
          cases.filter(({ row }) => row),
          keyOf,
        ),
      );
      return groups.some((byKey) => (byKey.get(key)?.length ?? 0) > 1) ? undefined : key;
    };
  };
  return pairBy(base.cases, head.cases, [
    ({ case_name }) => case_name,
    ifRenamable(({ steps, row, case_name }) => (row ? [row.digest, steps.map(requestOf)] : case_name)),
    unlessRow(ifRenamable(({ steps, file, case_name }) => [file ?? case_name, steps.map(({ tool }) => tool)])),
    unlessRowWithTwin(
      ifRenamable(({ steps, case_name }) =>
        steps.length > 0 ? steps.map((step) => [requestOf(step), step.expect]) : case_name,
      ),
    ),
    unlessRowWithTwin(ifRenamable(({ steps, file, case_name }) => [file ?? case_name, steps.map(requestOf)])),
    unlessRow(ifRenamable(({ steps, file, case_name }) => [file ?? case_name, steps.slice(0, 1).map(requestOf)])),
  ]);
}

export function compareCases({ baseOf, gone }: Pairing<CaseRecord>, base: RunRecord, head: RunRecord): CaseChange[] {
  const whyNotRun = new Map(head.not_run.map(({ case_name, reason }) => [case_name, reason]));
  const present = head.cases.map((result): CaseChange => {
    const before = baseOf.get(result);
    const { case_name, status } = result;
    if (!before) return { case_name, change: "new", head_status: status, steps: [], metrics: [] };
    const renamed_from = before.case_name === case_name ? undefined : before.case_name;
    return {
      case_name,
      renamed_from,
      base_status: before.status,
      head_status: status,
      metrics: movedScores(before, result),
      ...classify(before, result),
    };
  });
  // A partial baseline still names its other cases, though it cannot say whether they passed.
  const ranOnHead = new Set(head.cases.map(({ case_name }) => case_name));
  const unjudged = base.not_run.filter(({ case_name, reason }) => reason !== "draft" && !ranOnHead.has(case_name));
  const missing: { case_name: string; status?: CaseRecord["status"] }[] = [...gone, ...unjudged];
  const absent = missing.flatMap(({ case_name, status }): CaseChange[] => {
    const removed: CaseChange = { case_name, change: "removed", base_status: status, steps: [], metrics: [] };
    const reason = whyNotRun.get(case_name);
    if (reason === "draft") return [{ ...removed, head_status: "draft", detail: "is now a draft" }];
    // The same filter let it through on base, so its tags were changed.
    if (reason === "filter" && status && base.suite_name === head.suite_name && base.suite_name.includes("tag ")) {
      return [{ ...removed, detail: "is now left out by its tags" }];
    }
    return reason ? [] : [removed];
  });
  return [...present, ...absent];
}

function classify(base: CaseRecord, head: CaseRecord): Pick<CaseChange, "change" | "detail" | "steps"> {
  const newNeeds = head.needs_env?.filter((name) => !base.needs_env?.includes(name)) ?? [];
  if (head.status === "skip" && base.status !== "skip" && newNeeds.length > 0) {
    return { change: "removed", detail: `is now skipped without ${newNeeds.join(" and ")}`, steps: [] };
  }
  if (head.status === "skip") return { change: "unchanged", detail: "was skipped", steps: [] };
  if (base.mode === "live" && head.mode !== "live")
    return { change: "regression", detail: "was live, and no longer tests a server", steps: [] };
  const steps = compareSteps(base, head);
  const has = (change: string): boolean => steps.some((step) => step.change === change);

  if (base.status === "pass" && head.status === "known_failure")
    return { change: "removed", detail: "is now a known failure", steps };
  if (has("regression") || lostScore(base, head) || (base.status === "pass" && isFailing(head)))
    return { change: "regression", steps };
  if (base.status === "skip") return { change: "unchanged", detail: "was skipped on base", steps };
  if (head.status === "pass" && base.status !== "pass") return { change: "fixed", steps };
  return { change: has("changed") || has("fixed") ? "changed" : "unchanged", steps };
}

function lostScore(base: CaseRecord, head: CaseRecord): boolean {
  const passedOnBase = (name: string): boolean =>
    (base.metrics ?? []).some((metric) => metric.name === name && metric.passed);
  return (head.metrics ?? []).some(({ name, passed }) => !passed && passedOnBase(name));
}

function movedScores(base: CaseRecord, head: CaseRecord): CaseChange["metrics"] {
  return (head.metrics ?? []).flatMap(({ name, score }) => {
    const before = base.metrics?.find((metric) => metric.name === name)?.score ?? null;
    return before === null || score === null || before === score ? [] : [{ name, base: before, head: score }];
  });
}
