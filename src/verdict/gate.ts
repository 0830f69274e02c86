import { toolListBytes } from "../contract/coverage.ts";
import type { Baseline, Comparison } from "../record/comparison.ts";
import type { Reason, RunHeader, RunRecord, Verdict } from "../record/run.ts";
import type { FailOnRule, GateSettings } from "../record/settings.ts";
import { passRate } from "../record/totals.ts";
import { count, listSome, percent } from "../support/words.ts";

export interface GateInput {
  /** The run to judge; undefined when there is none. */
  record: RunRecord | undefined;
  settings: GateSettings;
  /** Earlier runs, newest first. Those of other suites are passed over. */
  history?: RunHeader[];
  baseline?: Baseline;
  comparison?: Comparison | undefined;
  /** What accepts the changes, such as a label. It waives the rules about changes, never the pass rate. */
  waivedBy?: string | undefined;
}

/** The one verdict behind every front end. */
export function evaluateDeploymentGate({
  record,
  settings,
  history = [],
  baseline,
  comparison,
  waivedBy,
}: GateInput): Verdict {
  const { min_pass_rate, lookback_runs, fail_on } = settings;
  if (!record)
    return {
      passed: false,
      reasons: [{ rule: "no_run", message: "there is no run to judge" }],
      pass_rate: null,
      min_pass_rate,
      runs: 0,
    };

  const pool = [record, ...earlierRunsOf(record, history)].slice(0, lookback_runs);
  const totals = { passed: sum(pool, "passed"), total_cases: sum(pool, "total_cases") };
  const changeReasons = [...(comparison ? firedRules(fail_on, comparison) : []), ...overBudget(record, settings)];
  const ownRate = rateReasons(record, min_pass_rate);
  const pooledRate =
    ownRate.length === 0 && isUnder(totals, min_pass_rate) ? [lookbackReason(totals, pool.length, min_pass_rate)] : [];
  const reasons = [
    ...(waivedBy ? [] : changeReasons),
    ...baselineReasons(baseline),
    ...serverReasons(record),
    ...ownRate,
    ...pooledRate,
  ];
  return {
    passed: reasons.length === 0,
    reasons,
    waived: waivedBy && changeReasons.length > 0 ? { by: waivedBy, reasons: changeReasons } : undefined,
    pass_rate: passRate(totals),
    min_pass_rate,
    runs: pool.length,
  };
}

/** The runs that say something about the same cases as this one. */
export function earlierRunsOf<T extends RunHeader>(record: RunHeader, history: T[]): T[] {
  return history.filter((run) => run.run_id !== record.run_id && isSameSuite(run, record));
}

function isSameSuite(a: RunHeader, b: RunHeader): boolean {
  return a.suite_name === b.suite_name && a.fixtures === b.fixtures && a.partial === b.partial;
}

type Totals = Pick<RunHeader, "passed" | "total_cases">;

const sum = (runs: RunHeader[], field: keyof Totals): number => runs.reduce((total, run) => total + run[field], 0);
const isUnder = (totals: Totals, minimum: number): boolean => (passRate(totals) ?? 1) < minimum;

function rateReasons(record: RunRecord, minimum: number): Reason[] {
  const { failed, total_cases, shard } = record;
  // A shard may have nothing to judge; the merged run may not.
  if (total_cases === 0 && !shard)
    return [{ rule: "no_run", message: "no case was judged: all were skipped or are known failures" }];
  if (!isUnder(record, minimum)) return [];
  const rate = `pass rate ${percent(passRate(record) ?? 0)}, needs ${percent(minimum)}`;
  return [{ rule: "pass_rate", message: `${failed} of ${count(total_cases, "case")} failed (${rate})` }];
}

function lookbackReason(totals: Totals, runs: number, minimum: number): Reason {
  return {
    rule: "lookback",
    message: `the pass rate over the last ${runs} runs is ${percent(passRate(totals) ?? 0)}, needs ${percent(minimum)}`,
  };
}

function baselineReasons(baseline: Baseline | undefined): Reason[] {
  return baseline?.state === "unreadable"
    ? [{ rule: "baseline", message: `the baseline could not be read: ${baseline.cause}` }]
    : [];
}

function serverReasons({ servers }: RunRecord): Reason[] {
  const [first, ...others] = servers.filter(({ error }) => error !== undefined);
  if (!first) return [];
  const subject = `${first.name ?? `the ${first.id}`}${others.length > 0 ? ` and ${count(others.length, "other server")}` : ""}`;
  return [{ rule: "server", message: `${subject} could not be tested: ${first.error}` }];
}

function overBudget({ servers }: RunRecord, { tool_list_budget }: GateSettings): Reason[] {
  if (tool_list_budget === undefined) return [];
  return servers.flatMap(({ id, contract }): Reason[] => {
    const bytes = contract ? toolListBytes(contract) : 0;
    const message = `the tool list of ${id} takes ${bytes} bytes, over the budget of ${tool_list_budget}`;
    return bytes > tool_list_budget ? [{ rule: "budget", message }] : [];
  });
}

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
function firedRules(rules: FailOnRule[], comparison: Comparison): Reason[] {
  return [...new Set(rules)].flatMap((rule) => {
    const hits = RULES[rule].hits(comparison);
    return hits.length === 0
      ? []
      : [{ rule, message: `${count(hits.length, RULES[rule].noun)} (${listSome([...new Set(hits)])})` }];
  });
}
