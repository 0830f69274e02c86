import { toolListBytes } from "../contract/coverage.ts";
import type { Baseline, CaseChange, Comparison } from "../record/comparison.ts";
import type { Reason, RunRecord } from "../record/run.ts";
import type { FailOnRule, GateSettings } from "../record/settings.ts";
import { groupBy } from "../support/collections.ts";
import { sha256 } from "../support/hash.ts";
import { canonicalJson } from "../support/json.ts";
import { count, listSome } from "../support/words.ts";

/** One thing that fails the gate and that a label can accept. */
export interface Finding {
  /** The same in every run that finds the same thing. */
  id: string;
  rule: Reason["rule"];
  /** What findings of its kind are called, in the singular. Without one, `subject` is a whole reason. */
  noun?: string | undefined;
  subject: string;
}

export function finding(rule: Reason["rule"], subject: string, identity: unknown, noun?: string): Finding {
  return { id: sha256(canonicalJson([rule, identity])).slice(0, 8), rule, noun, subject };
}

interface Rule {
  noun: string;
  /** The subject of each hit, and what tells it from other hits on that subject. */
  hits(comparison: Comparison): [subject: string, detail?: unknown][];
}

const stepsThat = ({ steps }: CaseChange, wanted: string): string[] =>
  steps.filter(({ change }) => change === wanted).map(({ step_id }) => step_id);

const RULES: Record<FailOnRule, Rule> = {
  regression: {
    noun: "regression",
    hits: ({ cases }) =>
      cases.filter(({ change }) => change === "regression").map((one) => [one.case_name, stepsThat(one, "regression")]),
  },
  breaking: {
    noun: "breaking change",
    hits: ({ contract }) =>
      contract
        .filter(({ severity }) => severity === "breaking")
        .flatMap(({ subject, message, folded = [message] }) => folded.map((line): [string, string] => [subject, line])),
  },
  lint: {
    noun: "new lint error",
    hits: ({ new_lint }) =>
      new_lint.filter(({ level }) => level === "error").map(({ subject, rule }) => [subject, rule]),
  },
  removed: {
    noun: "removed case",
    hits: ({ cases }) =>
      cases
        .filter(({ change, base_status = "pass" }) => change === "removed" && base_status === "pass")
        .map(({ case_name }) => [case_name]),
  },
  changed: {
    noun: "changed output",
    hits: ({ cases }) =>
      cases.flatMap((one) => stepsThat(one, "changed").map((step): [string, string] => [one.case_name, step])),
  },
  weakened: {
    noun: "weakened test",
    hits: ({ edits }) =>
      edits
        .filter(({ weakened }) => weakened)
        .map(({ case_name, message }) => [case_name ?? "the gate's settings", message]),
  },
};

export const BEHAVIOUR_NOUNS = { regression: "behaviour regression", changed: "behaviour change" };

/** What the rules of `fail_on` find in a comparison. */
export function changeFindings(rules: FailOnRule[], comparison: Comparison): Finding[] {
  // A removed case is a weakened test too, and is told once.
  const removed = new Set(rules.includes("removed") ? RULES.removed.hits(comparison).map(([name]) => name) : []);
  return [...new Set(rules)].flatMap((rule) => [
    ...RULES[rule]
      .hits(comparison)
      .filter(([name]) => rule !== "weakened" || !removed.has(name))
      .map((hit) => finding(rule, hit[0], hit, RULES[rule].noun)),
    ...(comparison.behaviour ?? [])
      .filter(({ severity }) => severity === rule)
      .map(({ subject, message, severity }) => finding(rule, subject, [subject, message], BEHAVIOUR_NOUNS[severity])),
  ]);
}

/** A comparison that could not be made. Accepting that accepts the contracts as they are now, not later ones. */
export function baselineFindings(record: RunRecord, baseline?: Baseline, comparison?: Comparison): Finding[] {
  const uncompared = comparison?.uncompared ?? [];
  if (baseline?.state !== "missing" && uncompared.length === 0) return [];
  const message =
    baseline?.state === "missing"
      ? `there is no baseline: ${baseline.cause}`
      : `the baseline has no contract of ${listSome(uncompared)}, which did not start there. Give a setup that builds the base, or accept the change unseen`;
  const offered = record.servers.map(({ contract }) =>
    contract?.tools.map(({ name, inputSchema, outputSchema }) => [name, inputSchema, outputSchema]),
  );
  return [finding("baseline", message, offered)];
}

export function budgetFindings({ servers }: RunRecord, { tool_list_budget }: GateSettings): Finding[] {
  if (tool_list_budget === undefined) return [];
  return servers.flatMap(({ id, contract }) => {
    const bytes = contract ? toolListBytes(contract) : 0;
    const message = `the tool list of ${id} takes ${bytes} bytes, over the budget of ${tool_list_budget}`;
    return bytes > tool_list_budget ? [finding("budget", message, [id, bytes])] : [];
  });
}

/** A reason for each kind of finding. */
export function reasonsFor(findings: Finding[]): Reason[] {
  return [...groupBy(findings, ({ noun, id }) => noun ?? id).values()].flatMap((group) =>
    group.slice(0, 1).map(({ rule, noun, subject }) => {
      const subjects = listSome([...new Set(group.map((one) => one.subject))]);
      return { rule, message: noun ? `${count(group.length, noun)} (${subjects})` : subject };
    }),
  );
}
