import type { Baseline, Outcome } from "../record/comparison.ts";
import type { Reason, RunRecord, Verdict } from "../record/run.ts";
import { FAIL_ON_RULES, HISTORY_LOOKBACK_RUNS } from "../record/settings.ts";
import { evaluateDeploymentGate, withoutRun } from "../verdict/gate.ts";
import { hasAttemptAfter } from "./attempts.ts";
import { configuredIn, withProbesOf } from "./configured.ts";
import { attemptName, attemptOf, beginIn, type History } from "./history.ts";
import type { Project } from "./project.ts";
import { isCi, isWholeSuite, type RunOptions, runSuite, WHOLE_SUITE } from "./run.ts";

// The pipeline over local history, as the command, the MCP server and the library use it.

export const NO_BASELINE: Baseline = { state: "none" };
const TREND_RUNS = 30;

const loadVerdict = (): Promise<typeof import("../verdict/outcome.ts")> => import("../verdict/outcome.ts");

export interface OutcomeOptions {
  baseline?: Baseline;
  /** Also read the earlier runs that a pass-rate plot shows. */
  withTrend?: boolean;
}

/** Runs the fixtures, unless `made` is their run, judges the run and stores it. */
export async function evaluateProject(
  project: Project,
  history: History,
  options: Omit<RunOptions, "baseline"> & OutcomeOptions & { made?: RunRecord | undefined } = {},
): Promise<Outcome> {
  const { baseline = NO_BASELINE, made } = options;
  // By the next turn of the event loop the first server is booting, which is time to spare.
  setImmediate(loadVerdict);
  if (!made) beginIn(project, attemptName(options));
  const base = baseline.state === "found" ? baseline.record : undefined;
  const record = made ?? (await runSuite(withProbesOf(base, project), { ...options, baseline: base }));
  const outcome = await decideWithHistory(project, history, record, options);
  await history.save(outcome.record);
  return outcome;
}

export async function decideWithHistory(
  project: Project,
  history: History,
  run: RunRecord,
  { baseline = NO_BASELINE, withTrend }: OutcomeOptions = {},
): Promise<Outcome> {
  const { settings, env } = project;
  const pooled = Math.max(
    settings.lookback_runs,
    baseline.state === "found" ? baseline.record.settings.lookback_runs : 1,
  );
  const earlier = run.history ?? (await history.before(run, Math.max(pooled - 1, withTrend ? TREND_RUNS : 0)));
  // A stored run was made under its own masks and probes, and is judged under today's gate.
  const now = configuredIn(project);
  const record = { ...run, configured: { ...now, ...run.configured, gate: now.gate, overridden: now.overridden } };
  return (await loadVerdict()).decideOutcome({ record, baseline, history: earlier, settings, isCi: isCi(env) });
}

/** A stored run as it was judged then. */
export async function recallOutcome(project: Project, history: History, record: RunRecord): Promise<Outcome> {
  const baseId = record.comparison?.base_run_id;
  const base = baseId === undefined ? undefined : await history.find(baseId);
  const baseline: Baseline = base ? { state: "found", record: base } : NO_BASELINE;
  const asThen = { ...project, settings: { ...project.settings, ...record.settings } };
  const outcome = await decideWithHistory(asThen, history, record, { baseline, withTrend: true });
  return record.gate ? { ...outcome, record, comparison: record.comparison, verdict: record.gate } : outcome;
}

/** Gates on the newest stored runs of the whole suite, or of the named one. */
export async function gateOnHistory(
  project: Project,
  history: History,
  suiteName = WHOLE_SUITE,
): Promise<{ verdict: Verdict; record: RunRecord | undefined }> {
  const { config, options } = project;
  const lookback_runs = options.overrides?.lookback_runs ?? config.settings.lookback_runs ?? HISTORY_LOOKBACK_RUNS;
  const isOfSuite = (run: RunRecord): boolean =>
    suiteName === WHOLE_SUITE ? isWholeSuite(run) : run.suite_name === suiteName && !run.shard;
  const isFolderChosen = Boolean(options.overrides?.fixtures ?? config.settings.fixtures);
  const record =
    (await history.newest((run) => isOfSuite(run) && run.fixtures === project.settings.fixtures)) ??
    (isFolderChosen && suiteName === WHOLE_SUITE ? undefined : await history.newest(isOfSuite));
  const { min_pass_rate } = project.settings;
  const attempt = {
    ...attemptOf(project, suiteName),
    fixtures: options.overrides?.fixtures && project.settings.fixtures,
  };
  if (record && hasAttemptAfter(attempt, record.started_at)) {
    const message = "the newest run did not finish, or could not be stored. Run it again";
    return { record, verdict: withoutRun(message, min_pass_rate) };
  }
  const verdict = evaluateDeploymentGate({
    record,
    history: record && (await history.before(record, lookback_runs - 1)),
    settings: { ...project.settings, lookback_runs },
    isCi: isCi(project.env),
  });
  // What the run was compared with then still counts, under the rules that it was judged by.
  const kept = record?.gate?.reasons.filter((reason) => isAboutTheBase(reason, record)) ?? [];
  const reasons = [...kept, ...verdict.reasons];
  return { record, verdict: { ...verdict, passed: reasons.length === 0, reasons, waived: record?.gate?.waived } };
}

function isAboutTheBase({ rule }: Reason, { settings, passed, total_cases }: RunRecord): boolean {
  if (rule === "pass_rate") return passed / total_cases >= settings.min_pass_rate;
  return ["baseline", "probes", ...FAIL_ON_RULES].includes(rule);
}
