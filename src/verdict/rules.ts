import type { Comparison } from "../record/comparison.ts";
import type { Reason } from "../record/run.ts";
import type { FailOnRule } from "../record/settings.ts";
import { count, listSome } from "../support/words.ts";

interface Rule {
  /** What a hit is called, in the singular. */
  noun: string;
  /** The subject of each hit. */
  hits(comparison: Comparison): string[];
}

const namesOf = (cases: Comparison["cases"]): string[] => cases.map(({ case_name }) => case_name);

const RULES: Record<FailOnRule, Rule> = {
  regression: {
    noun: "regression",
    hits: ({ cases }) => namesOf(cases.filter(({ change }) => change === "regression")),
  },
  breaking: {
    noun: "breaking change",
    hits: ({ contract }) =>
      contract
        .filter(({ severity }) => severity === "breaking")
        .flatMap(({ subject, folded = [""] }) => folded.map(() => subject)),
  },
  lint: {
    noun: "new lint error",
    hits: ({ new_lint }) => new_lint.filter(({ level }) => level === "error").map(({ subject }) => subject),
  },
  removed: {
    noun: "removed case",
    hits: ({ cases }) =>
      namesOf(cases.filter(({ change, base_status = "pass" }) => change === "removed" && base_status === "pass")),
  },
  changed: {
    noun: "changed output",
    hits: ({ cases }) =>
      cases.flatMap(({ case_name, steps }) => steps.filter(({ change }) => change === "changed").map(() => case_name)),
  },
  weakened: {
    noun: "weakened test",
    hits: ({ edits }) =>
      edits.filter(({ weakened }) => weakened).map(({ case_name }) => case_name ?? "the gate's settings"),
  },
};

/** A reason for each of the rules that fires. */
export function firedRules(rules: FailOnRule[], comparison: Comparison): Reason[] {
  return [...new Set(rules)].flatMap((rule) => {
    const hits = RULES[rule].hits(comparison);
    return hits.length === 0
      ? []
      : [{ rule, message: `${count(hits.length, RULES[rule].noun)} (${listSome([...new Set(hits)])})` }];
  });
}
