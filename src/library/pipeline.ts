import { resolve } from "node:path";
import * as z from "zod/mini";
import type { Baseline, Outcome } from "../record/comparison.ts";
import type { RunEvent } from "../record/events.ts";
import type { RunRecord, RunSummary, Verdict } from "../record/run.ts";
import { type GateSettings, readSettings, type Settings } from "../record/settings.ts";
import { FORMAT_VERSION, summarizeRun } from "../record/totals.ts";
import { REPORT_FORMATS, type ReportFormat, renderReport as render } from "../report/formats.ts";
import type { ReportOptions } from "../report/view/document.ts";
import { settingsShape } from "../suite/definition.ts";
import { UsageError } from "../support/errors.ts";
import { decideOutcome } from "../verdict/outcome.ts";
import { anything, checked, flag } from "./checked.ts";

export interface SuiteOptions {
  /** Default: the working directory. */
  cwd?: string;
  /** Default: `process.env`. */
  env?: Record<string, string | undefined>;
  /** The config file, where it is not `mcp-eval.yaml`. */
  config?: string;
  /** Named as in `mcp-eval.yaml`, which they beat. */
  settings?: Partial<Omit<Settings, "setup">>;
  /** Case names, file stems or paths. Default: the whole suite. */
  names?: string[];
  /** The run to compare with. */
  baseline?: RunRecord;
  updateSnapshots?: boolean;
  /** Aborting stops every server, and then the run throws. */
  signal?: AbortSignal;
  onEvent?: (event: RunEvent) => void;
}

/** What may differ from the settings that a run was made with. */
export type GateOverrides = Partial<
  Pick<GateSettings, "min_pass_rate" | "lookback_runs" | "fail_on" | "tool_list_budget">
>;

export interface GateOptions {
  record: RunRecord;
  /** The run to compare with. */
  baseline?: RunRecord;
  /** Earlier runs, newest first, for `lookback_runs`. Default: those that the record carries. */
  history?: (RunRecord | RunSummary)[];
  settings?: GateOverrides;
}

const text = z.optional(z.string());
const runRecord = z.custom(
  (record) => (record as RunRecord | undefined)?.format_version === FORMAT_VERSION,
  "must be a run record, such as an outcome's `record`.",
);

const suiteShape = z.strictObject({
  cwd: text,
  env: anything,
  config: text,
  settings: z.optional(z.omit(settingsShape, { setup: true })),
  names: z.optional(z.array(z.string())),
  baseline: z.optional(runRecord),
  updateSnapshots: flag,
  signal: anything,
  onEvent: anything,
});

const gateShape = z.strictObject({
  record: runRecord,
  baseline: z.optional(runRecord),
  history: z.optional(z.array(z.looseObject({ run_id: z.string() }))),
  settings: z.optional(
    z.pick(settingsShape, { min_pass_rate: true, lookback_runs: true, fail_on: true, tool_list_budget: true }),
  ),
});

const reportShape = z.object({ format: z.enum(REPORT_FORMATS), outcome: z.looseObject({ record: runRecord }) });

/** Does what `mcp-eval run` does: runs the fixtures, compares, gates and stores the run. A failed gate is no error. */
export async function runSuite(options: SuiteOptions = {}): Promise<Outcome> {
  const {
    cwd = ".",
    env = process.env,
    config,
    settings,
    baseline,
    ...run
  } = checked("runSuite()", options, suiteShape);
  const [{ openProject }, { withHistory }, { evaluateProject }] = await Promise.all([
    import("../project/project.ts"),
    import("../project/history.ts"),
    import("../project/evaluate.ts"),
  ]);
  const project = await openProject({ cwd: resolve(cwd), env, config, overrides: readSettings(settings ?? {}) });
  const warn = (message: string): void => run.onEvent?.({ type: "notice", message });
  return withHistory(project, warn, (history) =>
    evaluateProject(project, history, { ...run, baseline: baselineOf(baseline), withTrend: true }),
  );
}

/** Does what `mcp-eval compare` does: compares two runs and gates. */
export function compareRuns(base: RunRecord, head: RunRecord, settings?: GateOverrides): Outcome {
  if (!base) throw new UsageError("compareRuns() takes two run records.");
  return decide("compareRuns()", { record: head, baseline: base, settings });
}

/** The verdict on a run, by the function that the Action and the command use. */
export function evaluateDeploymentGate(options: GateOptions): Verdict {
  return decide("evaluateDeploymentGate()", options).verdict;
}

function decide(owner: string, options: GateOptions): Outcome {
  const { record, baseline, history = record.history ?? [], settings } = checked(owner, options, gateShape);
  return decideOutcome({
    record,
    baseline: baselineOf(baseline),
    overridden: Object.keys(settings ?? {}),
    history: history.map((run) => ("cases" in run ? summarizeRun(run) : run)),
    settings: { ...record.settings, ...readSettings(settings ?? {}) },
  });
}

function baselineOf(record: RunRecord | undefined): Baseline {
  return record ? { state: "found", record } : { state: "none" };
}

/** The report that `--format` prints. */
export async function renderReport(
  format: ReportFormat,
  outcome: Outcome,
  options: ReportOptions = {},
): Promise<string> {
  checked("renderReport()", { format, outcome }, reportShape);
  return render(format, outcome, options);
}
