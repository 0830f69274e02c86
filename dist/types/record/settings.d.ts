import type { LintLevels } from "./contract.ts";
export declare const FAIL_ON_RULES: readonly ["regression", "breaking", "lint", "removed", "changed", "weakened"];
export declare const ISOLATIONS: readonly ["fresh", "auto", "shared"];
export declare const MODEL_CALLS: readonly ["changed", "live", "none"];
export type FailOnRule = (typeof FAIL_ON_RULES)[number];
/** The settings that decide a verdict. A record keeps them, so that a comparison can see them lowered. */
export interface GateSettings {
    min_pass_rate: number;
    lookback_runs: number;
    fail_on: FailOnRule[];
    lint: LintLevels;
    /** The most bytes that one server's tool definitions may take. */
    tool_list_budget?: number;
}
/** Named as in `mcp-eval.yaml`. */
export interface Settings extends GateSettings {
    fixtures: string;
    /** Milliseconds for a step. */
    timeout: number;
    /** Unset: one case at a time, except for the read-only cases of `isolation: auto`. */
    concurrency?: number | "auto";
    isolation: (typeof ISOLATIONS)[number];
    model_calls: (typeof MODEL_CALLS)[number];
    /** What a case becomes when it needs a model call and there is no key. */
    on_missing_key: "error" | "skip";
    history_dir: string;
    db?: string;
    /** The shell command that builds a checkout of the base commit. */
    setup?: string;
}
export declare const DEFAULT_SETTINGS: Settings;
/** The default `lookback_runs` where the gate judges stored history instead of a new run. */
export declare const HISTORY_LOOKBACK_RUNS = 10;
export declare function gateSettingsOf({ min_pass_rate, lookback_runs, fail_on, lint, tool_list_budget, }: GateSettings): GateSettings;
