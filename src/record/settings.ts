import type { LintLevels } from "./contract.ts";

export const FAIL_ON_RULES = ["regression", "breaking", "lint", "removed", "changed", "weakened"] as const;
export const ISOLATIONS = ["fresh", "auto", "shared"] as const;
export const MODEL_CALLS = ["changed", "live", "none"] as const;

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

export const DEFAULT_SETTINGS: Settings = {
  fixtures: "evals",
  timeout: 30_000,
  isolation: "fresh",
  model_calls: "changed",
  on_missing_key: "error",
  history_dir: ".mcp-eval",
  min_pass_rate: 1,
  lookback_runs: 1,
  fail_on: ["regression", "breaking", "lint", "removed"],
  lint: {},
};

/** The default `lookback_runs` where the gate judges stored history instead of a new run. */
export const HISTORY_LOOKBACK_RUNS = 10;

export function gateSettingsOf({
  min_pass_rate,
  lookback_runs,
  fail_on,
  lint,
  tool_list_budget,
}: GateSettings): GateSettings {
  return { min_pass_rate, lookback_runs, fail_on, lint, tool_list_budget };
}
