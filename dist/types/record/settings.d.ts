import type { LintLevels } from "./contract.ts";
export declare const FAIL_ON_RULES: readonly ["regression", "breaking", "lint", "removed", "changed", "weakened"];
export declare const ISOLATIONS: readonly ["fresh", "auto", "shared"];
export type FailOnRule = (typeof FAIL_ON_RULES)[number];
/** The default `lookback_runs` where the gate judges stored history instead of a new run. */
export declare const HISTORY_LOOKBACK_RUNS = 10;
/** A kind of value. `suite/definition.ts` has the YAML shape of each. */
export interface ValueKind<T> {
    kind: "text" | "path" | "count" | "milliseconds" | "count or auto" | "rate" | "choice" | "rules" | "lint levels" | "switch" | "switch or auto";
    choices?: readonly string[];
    /** Reads it from a flag or an input. */
    parse?(text: string): T;
}
export interface Setting<T = unknown> {
    value: ValueKind<T>;
    default?: T;
    /** One sentence, for `--help` and editors. */
    help: string;
    /** What it can change: the results of a run, the verdict on them, or only where runs are kept. */
    affects: "run" | "gate" | "storage";
    /** What follows its flag in the help; empty for a switch. Without this it has no flag. */
    flag?: string;
    /** mcp-eval-runner's other name for the flag. */
    alias?: string;
    /** The Action has an input of this name. */
    isInput?: true;
}
declare const SETTINGS: {
    fixtures: {
        value: ValueKind<string>;
        default: string;
        help: string;
        affects: "run";
        flag: string;
        alias: string;
        isInput: true;
    };
    timeout: {
        value: ValueKind<number>;
        default: number;
        help: string;
        affects: "run";
        flag: string;
        isInput: true;
    };
    concurrency: {
        value: ValueKind<number | "auto">;
        help: string;
        affects: "run";
        flag: string;
        isInput: true;
    };
    isolation: {
        value: ValueKind<"auto" | "fresh" | "shared">;
        default: string;
        help: string;
        affects: "run";
        flag: string;
        isInput: true;
    };
    sandbox: {
        value: ValueKind<"auto" | boolean>;
        default: string;
        help: string;
        affects: "run";
        flag: string;
        isInput: true;
    };
    probe: {
        value: ValueKind<boolean>;
        default: boolean;
        help: string;
        affects: "run";
        flag: string;
        isInput: true;
    };
    model_calls: {
        value: ValueKind<"changed" | "live" | "none">;
        default: string;
        help: string;
        affects: "run";
        flag: string;
        isInput: true;
    };
    on_missing_key: {
        value: ValueKind<"error" | "skip">;
        default: string;
        help: string;
        affects: "run";
    };
    setup: {
        value: ValueKind<string>;
        help: string;
        affects: "run";
        flag: string;
        isInput: true;
    };
    min_pass_rate: {
        value: ValueKind<number>;
        default: number;
        help: string;
        affects: "gate";
        flag: string;
        isInput: true;
    };
    lookback_runs: {
        value: ValueKind<number>;
        default: number;
        help: string;
        affects: "gate";
        flag: string;
        isInput: true;
    };
    fail_on: {
        value: ValueKind<("breaking" | "changed" | "lint" | "regression" | "removed" | "weakened")[]>;
        default: string[];
        help: string;
        affects: "gate";
        flag: string;
        isInput: true;
    };
    lint: {
        value: ValueKind<LintLevels>;
        default: {};
        help: string;
        affects: "gate";
    };
    tool_list_budget: {
        value: ValueKind<number>;
        help: string;
        affects: "gate";
    };
    history_dir: {
        value: ValueKind<string>;
        default: string;
        help: string;
        affects: "storage";
        flag: string;
    };
    db: {
        value: ValueKind<string>;
        help: string;
        affects: "storage";
        flag: string;
        alias: string;
    };
};
type Table = typeof SETTINGS;
export type SettingName = keyof Table;
type NamesWith<Part> = {
    [Name in SettingName]: Table[Name] extends Part ? Name : never;
}[SettingName];
type Values = {
    [Name in SettingName]: Table[Name]["value"] extends ValueKind<infer T> ? T : never;
};
/** Named as in `mcp-eval.yaml`. */
export type Settings = Partial<Values> & Pick<Values, NamesWith<{
    default: unknown;
}>>;
/** The settings that decide a verdict. A record keeps them, so that a comparison can see them lowered. */
export type GateSettings = Pick<Settings, NamesWith<{
    affects: "gate";
}>>;
export declare const ALL_SETTINGS: [SettingName, Setting][];
export declare const DEFAULT_SETTINGS: Settings;
/** As its flag and its Action input are spelt. */
export declare function optionName(name: string): string;
export declare function settingsThatAffect(what: Setting["affects"], settings: Partial<Settings>): Partial<Settings>;
export declare function gateSettingsOf(settings: GateSettings): GateSettings;
/** Settings as flags and Action inputs spell them. One that is absent or empty is left to the config. */
export declare function parseSettings(typedFor: (option: string, setting: Setting) => string | undefined): Partial<Settings>;
/** Settings that have passed their YAML shape, in which a rate may still be a percentage. */
export declare function readSettings(written: Partial<Record<SettingName, unknown>>): Partial<Settings>;
export {};
