import type { Baseline, Comparison } from "../record/comparison.ts";
import type { Reason, RunHeader, RunRecord, Verdict } from "../record/run.ts";
import type { GateSettings } from "../record/settings.ts";
import { passRate, summarizeRun } from "../record/totals.ts";
import { count, percent } from "../support/words.ts";
import { baselineFindings, budgetFindings, changeFindings, type Finding, finding, reasonsFor } from "./findings.ts";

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
  /** The ids of the findings that it covers; by default, all. */
  covered?: string[] | undefined;
  /** The settings with what the base demands beyond them. What fails only those can be waived. */
  stricter?: GateSettings | undefined;
  /** In CI a run must have tested a server. */
  isCi?: boolean | undefined;
}

const HOW_TO_ACCEPT = "to be restored, or accepted with the label mcp-eval:accept or --fail-on";

/** The one verdict behind every front end. */
export function evaluateDeploymentGate(input: GateInput): Verdict {
  const { record, settings, stricter = settings, history = [], baseline, comparison, waivedBy, covered } = input;
  const { min_pass_rate } = stricter;
  if (!record) return withoutRun("there is no run to judge", min_pass_rate);

  const earlier = earlierRunsOf(record, history);
  const own = judgeRates(record, earlier, settings);
  const strict = judgeRates(record, earlier, stricter);
  // With no rule about changes, nothing needs a baseline. Without one, the file that says so may be the change's own.
  const isFileUnchecked = baseline?.state === "missing" && !record.configured?.overridden.includes("fail_on");
  const needsBaseline = stricter.fail_on.length > 0 || isFileUnchecked;
  const findings = [
    ...(comparison ? changeFindings(stricter.fail_on, comparison) : []),
    ...(needsBaseline ? baselineFindings(record, baseline, comparison) : []),
    ...budgetFindings(record, stricter),
    ...(asksForProbes(record) ? [] : probeReasons(record)).map(({ rule, message }) => finding(rule, message, rule)),
    ...(own.reasons.length > 0 ? [] : strict.reasons).map(({ rule, message }) =>
      finding(rule, `${message}, by the base's settings`, summarizeRun(record).failing_cases),
    ),
  ];
  const coveredIds = covered && new Set(covered);
  const isWaived = ({ id }: Finding): boolean => Boolean(waivedBy) && (coveredIds?.has(id) ?? true);
  const waived = findings.filter(isWaived);
  const standing = reasonsFor(findings.filter((one) => !isWaived(one))).map((reason, index, all) => {
    if (!waivedBy) return reason.rule === "weakened" ? withAdvice(reason, HOW_TO_ACCEPT) : reason;
    return index < all.length - 1
      ? reason
      : withAdvice(reason, `new since ${waivedBy} was given: remove it and add it again`);
  });
  const reasons = [
    ...standing,
    ...baselineReasons(baseline),
    ...serverReasons(record),
    ...(asksForProbes(record) ? probeReasons(record) : []),
    ...own.reasons,
    ...(input.isCi ? untestedReasons(record) : []),
  ];
  return {
    passed: reasons.length === 0,
    reasons,
    waived:
      waivedBy && waived.length > 0
        ? { by: waivedBy, reasons: reasonsFor(waived), findings: waived.map(({ id }) => id) }
        : undefined,
    pass_rate: strict.rate,
    min_pass_rate,
    runs: strict.runs,
  };
}

export function withoutRun(message: string, min_pass_rate: number): Verdict {
  return { passed: false, reasons: [{ rule: "no_run", message }], pass_rate: null, min_pass_rate, runs: 0 };
}

/** The advice goes on the first line, which is all that a headline shows. */
function withAdvice({ rule, message }: Reason, advice: string): Reason {
  return { rule, message: message.replace(/\.?(?=\n|$)/, () => `, ${advice}`) };
}

function judgeRates(
  record: RunRecord,
  earlier: RunHeader[],
  { min_pass_rate, lookback_runs }: GateSettings,
): { reasons: Reason[]; rate: number | null; runs: number } {
  const pool = [record, ...earlier].slice(0, lookback_runs);
  const totals = { passed: sum(pool, "passed"), total_cases: sum(pool, "total_cases") };
  const reasons = rateReasons(record, min_pass_rate);
  if (reasons.length === 0 && isUnder(totals, min_pass_rate))
    reasons.push(lookbackReason(totals, pool.length, min_pass_rate));
  return { reasons, rate: passRate(totals), runs: pool.length };
}

function probeReasons({ probes }: RunRecord): Reason[] {
  return probes?.unavailable?.fails
    ? [{ rule: "probes", message: `the probes could not run: ${probes.unavailable.reason}` }]
    : [];
}

/** False when only the base's config keeps probes on. */
function asksForProbes({ configured }: RunRecord): boolean {
  return !configured || configured.probe || configured.overridden.includes("probe");
}

export function hasTestedAServer({ cases, probes }: RunRecord): boolean {
  return Boolean(probes?.tools) || cases.some(({ mode, status }) => mode === "live" && status !== "skip");
}

function untestedReasons(record: RunRecord): Reason[] {
  const judged = record.cases.filter(({ status }) => status !== "skip");
  if (record.shard || judged.length === 0 || hasTestedAServer(record)) return [];
  const hasSkippedServers = record.cases.some(({ mode }) => mode === "live");
  if (!hasSkippedServers && judged.every(({ mode, simulation_asked }) => mode === "transcript" || simulation_asked))
    return [];
  const message = hasSkippedServers
    ? "every case that has a server was skipped. Give one of them what it needs"
    : "no case has a server. Give them one, or ask for simulation with `server: simulated`";
  return [{ rule: "untested", message }];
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
  const { failed, total_cases, shard, cases, probes } = record;
  // Probes need no fixture, and no secret either, so they can be all that runs on a fork.
  if (cases.length === 0 && (probes?.tools || probes?.unavailable?.fails)) return [];
  if (probes?.reached && cases.every(({ status }) => status === "skip")) return [];
  // A shard may have nothing to judge; the merged run may not.
  if (total_cases === 0 && !shard) {
    const why =
      cases.length > 0 ? "all were skipped or are known failures" : (probes?.unavailable?.reason ?? "there is none");
    return [{ rule: "no_run", message: `no case was judged: ${why}` }];
  }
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
