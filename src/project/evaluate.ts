import type { Baseline, Outcome } from "../record/comparison.ts";
import type { RunRecord, Verdict } from "../record/run.ts";
import { HISTORY_LOOKBACK_RUNS } from "../record/settings.ts";
import { evaluateDeploymentGate } from "../verdict/gate.ts";
import type { History } from "./history.ts";
import type { Project } from "./project.ts";
import { isWholeSuite, type RunOptions, runSuite, WHOLE_SUITE } from "./run.ts";

// The pipeline over local history, as the command, the MCP server and the library use it.

export const NO_BASELINE: Baseline = { state: "none" };
const TREND_RUNS = 30;

const loadVerdict = (): Promise<typeof import("../verdict/outcome.ts")> => import("../verdict/outcome.ts");

export interface OutcomeOptions {
  baseline?: Baseline;
  /** Also read the earlier runs that a pass-rate plot shows. */
  withTrend?: boolean;
}

/** Runs the fixtures, judges the run and stores it. */
export async function evaluateProject(
  project: Project,
  history: History,
  options: Omit<RunOptions, "baseline"> & OutcomeOptions = {},
): Promise<Outcome> {
  const { baseline = NO_BASELINE } = options;
  // By the next turn of the event loop the first server is booting, which is time to spare.
  setImmediate(loadVerdict);
  const record = await runSuite(project, {
    ...options,
    baseline: baseline.state === "found" ? baseline.record : undefined,
  });
  const outcome = await decideWithHistory(project, history, record, options);
  await history.save(outcome.record);
  return outcome;
}

export async function decideWithHistory(
  { settings }: Project,
  history: History,
  record: RunRecord,
  { baseline = NO_BASELINE, withTrend }: OutcomeOptions = {},
): Promise<Outcome> {
  const earlier =
    record.history ?? (await history.before(record, Math.max(settings.lookback_runs - 1, withTrend ? TREND_RUNS : 0)));
  return (await loadVerdict()).decideOutcome({ record, baseline, history: earlier, settings });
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
  const verdict = evaluateDeploymentGate({
    record,
    history: record && (await history.before(record, lookback_runs - 1)),
    // What the run was compared with then still counts, under the rules that it was judged by.
    comparison: record?.comparison,
    waivedBy: record?.gate?.waived?.by,
    settings: { ...project.settings, lookback_runs, fail_on: record?.settings.fail_on ?? [] },
  });
  return { record, verdict };
}
