import type { Outcome } from "../record/comparison.ts";
import type { RunEvent } from "../record/events.ts";
import type { RunRecord, RunSummary, Verdict } from "../record/run.ts";
import { type GateSettings, type Settings } from "../record/settings.ts";
import { type ReportFormat } from "../report/formats.ts";
import type { ReportOptions } from "../report/view/document.ts";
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
export type GateOverrides = Partial<Pick<GateSettings, "min_pass_rate" | "lookback_runs" | "fail_on" | "tool_list_budget">>;
export interface GateOptions {
    record: RunRecord;
    /** The run to compare with. */
    baseline?: RunRecord;
    /** Earlier runs, newest first, for `lookback_runs`. Default: those that the record carries. */
    history?: (RunRecord | RunSummary)[];
    settings?: GateOverrides;
}
/** Does what `mcp-eval run` does: runs the fixtures, compares, gates and stores the run. A failed gate is no error. */
export declare function runSuite(options?: SuiteOptions): Promise<Outcome>;
/** Does what `mcp-eval compare` does: compares two runs and gates. */
export declare function compareRuns(base: RunRecord, head: RunRecord, settings?: GateOverrides): Outcome;
/** The verdict on a run, by the function that the Action and the command use. */
export declare function evaluateDeploymentGate(options: GateOptions): Verdict;
/** The report that `--format` prints. */
export declare function renderReport(format: ReportFormat, outcome: Outcome, options?: ReportOptions): Promise<string>;
