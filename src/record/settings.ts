import { parseChoice, parseOption, parseRate, parseWholeNumber } from "../support/options.ts";
import type { LintLevels } from "./contract.ts";

// Every setting is declared once, in SETTINGS. Its type, YAML key, flag, Action input, validation, help and editor
// schema follow from there, and a test holds action.yml and the manual to it.

export const FAIL_ON_RULES = ["regression", "breaking", "lint", "removed", "changed", "weakened"] as const;
export const ISOLATIONS = ["fresh", "auto", "shared"] as const;

export type FailOnRule = (typeof FAIL_ON_RULES)[number];

/** The default `lookback_runs` where the gate judges stored history instead of a new run. */
export const HISTORY_LOOKBACK_RUNS = 10;

/** Timers overflow past this. */
const MAX_TIMEOUT_MS = 2 ** 31 - 2;

/** A kind of value. `suite/definition.ts` has the YAML shape of each. */
export interface ValueKind<T> {
  kind:
    | "text"
    | "path"
    | "count"
    | "milliseconds"
    | "count or auto"
    | "rate"
    | "choice"
    | "rules"
    | "lint levels"
    | "switch"
    | "switch or auto";
  choices?: readonly string[];
  /** Reads it from a flag or an input. */
  parse?(text: string): T;
}

const text: ValueKind<string> = { kind: "text", parse: String };
const path: ValueKind<string> = { kind: "path", parse: String };
const count: ValueKind<number> = { kind: "count", parse: (typed) => parseWholeNumber(typed, 1_000_000) };
const rate: ValueKind<number> = { kind: "rate", parse: parseRate };
const lintLevels: ValueKind<LintLevels> = { kind: "lint levels" };
const milliseconds: ValueKind<number> = {
  kind: "milliseconds",
  parse: (typed) => parseWholeNumber(typed, MAX_TIMEOUT_MS, "a whole number of milliseconds"),
};
const countOrAuto: ValueKind<number | "auto"> = {
  kind: "count or auto",
  parse: (typed) => (typed === "auto" ? typed : parseWholeNumber(typed, 1000, '"auto" or a whole number')),
};
const parseSwitch = (typed: string): boolean => parseChoice(typed, ["true", "false"]) === "true";
const onOrOff: ValueKind<boolean> = { kind: "switch", parse: parseSwitch };
const onOffOrAuto: ValueKind<boolean | "auto"> = {
  kind: "switch or auto",
  choices: ["auto", "true", "false"],
  parse: (typed) => (parseChoice(typed, ["auto", "true", "false"]) === "auto" ? "auto" : parseSwitch(typed)),
};
const rules: ValueKind<FailOnRule[]> = {
  kind: "rules",
  choices: FAIL_ON_RULES,
  parse: (typed) =>
    typed === "none" ? [] : (typed.match(/[^\s,]+/g) ?? [typed]).map((rule) => parseChoice(rule, FAIL_ON_RULES)),
};

function oneOf<const T extends string>(choices: readonly T[]): ValueKind<T> {
  return { kind: "choice", choices, parse: (typed) => parseChoice(typed, choices) };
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

const SETTINGS = {
  fixtures: {
    value: path,
    default: "evals",
    help: "The folder of fixtures.",
    affects: "run",
    flag: "<dir>",
    alias: "fixtures-dir",
    isInput: true,
  },
  timeout: {
    value: milliseconds,
    default: 30_000,
    help: "Milliseconds that a step may take.",
    affects: "run",
    flag: "<ms>",
    isInput: true,
  },
  concurrency: {
    value: countOrAuto,
    help: "How many cases run at once.",
    affects: "run",
    flag: "<n|auto>",
    isInput: true,
  },
  isolation: {
    value: oneOf(ISOLATIONS),
    default: "fresh",
    help: "Which cases share a server process.",
    affects: "run",
    flag: "<mode>",
    isInput: true,
  },
  sandbox: {
    value: onOffOrAuto,
    default: "auto",
    help: "Which cases run in the sandbox.",
    affects: "run",
    flag: "[mode]",
    isInput: true,
  },
  probe: {
    value: onOrOff,
    default: false,
    help: "Also call every tool with generated input, in the sandbox.",
    affects: "run",
    flag: "",
    isInput: true,
  },
  model_calls: {
    value: oneOf(["changed", "live", "none"]),
    default: "changed",
    help: "When to ask a model instead of reusing the baseline's answer.",
    affects: "run",
    flag: "<mode>",
    isInput: true,
  },
  on_missing_key: {
    value: oneOf(["error", "skip"]),
    default: "error",
    help: "What becomes of a case that needs a model and has no key.",
    affects: "run",
  },
  setup: {
    value: text,
    help: "The shell command that builds a checkout of the base commit.",
    affects: "run",
    flag: "<command>",
    isInput: true,
  },
  min_pass_rate: {
    value: rate,
    default: 1,
    help: "The lowest pass rate that passes the gate, such as 0.95 or 95%.",
    affects: "gate",
    flag: "<rate>",
    isInput: true,
  },
  lookback_runs: {
    value: count,
    default: 1,
    help: "How many of the newest runs the pass rate is also pooled over.",
    affects: "gate",
    flag: "<n>",
    isInput: true,
  },
  fail_on: {
    value: rules,
    default: ["regression", "breaking", "lint", "removed", "weakened"],
    help: "The differences from the baseline that fail the gate.",
    affects: "gate",
    flag: "<rules>",
    isInput: true,
  },
  lint: { value: lintLevels, default: {}, help: "A level for each lint rule to change.", affects: "gate" },
  tool_list_budget: {
    value: count,
    help: "The most bytes that one server's tool definitions may take.",
    affects: "gate",
  },
  history_dir: {
    value: path,
    default: ".mcp-eval",
    help: "The folder of stored runs.",
    affects: "storage",
    flag: "<dir>",
  },
  db: {
    value: path,
    help: "A SQLite file to store runs in instead.",
    affects: "storage",
    flag: "<file>",
    alias: "db-path",
  },
} satisfies Record<string, Setting>;

type Table = typeof SETTINGS;
export type SettingName = keyof Table;
type NamesWith<Part> = { [Name in SettingName]: Table[Name] extends Part ? Name : never }[SettingName];
type Values = { [Name in SettingName]: Table[Name]["value"] extends ValueKind<infer T> ? T : never };

/** Named as in `mcp-eval.yaml`. */
export type Settings = Partial<Values> & Pick<Values, NamesWith<{ default: unknown }>>;

/** The settings that decide a verdict. A record keeps them, so that a comparison can see them lowered. */
export type GateSettings = Pick<Settings, NamesWith<{ affects: "gate" }>>;

export const ALL_SETTINGS = Object.entries(SETTINGS) as [SettingName, Setting][];

export const DEFAULT_SETTINGS = Object.fromEntries(
  ALL_SETTINGS.flatMap(([name, setting]) => ("default" in setting ? [[name, setting.default]] : [])),
) as Settings;

/** As its flag and its Action input are spelt. */
export function optionName(name: string): string {
  return name.replaceAll("_", "-");
}

export function settingsThatAffect(what: Setting["affects"], settings: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(
    ALL_SETTINGS.flatMap(([name, { affects }]) => (affects === what ? [[name, settings[name]]] : [])),
  );
}

export function gateSettingsOf(settings: GateSettings): GateSettings {
  return settingsThatAffect("gate", settings) as GateSettings;
}

/** Settings as flags and Action inputs spell them. One that is absent or empty is left to the config. */
export function parseSettings(typedFor: (option: string, setting: Setting) => string | undefined): Partial<Settings> {
  const entries = ALL_SETTINGS.flatMap(([name, setting]) => {
    const typed = typedFor(optionName(name), setting)?.trim();
    const { parse } = setting.value;
    return typed && parse ? [[name, parseOption(optionName(name), typed, parse)]] : [];
  });
  return Object.fromEntries(entries);
}

/** Settings that have passed their YAML shape, in which a rate may still be a percentage. */
export function readSettings(written: Partial<Record<SettingName, unknown>>): Partial<Settings> {
  const entries = ALL_SETTINGS.flatMap(([name, { value }]) => {
    const given = written[name] ?? undefined;
    if (given === undefined) return [];
    // A mapping of hints turns its switch on.
    if (value.kind === "switch") return [[name, given !== false]];
    return [[name, value.kind === "rate" && typeof given === "string" ? parseRate(given) : given]];
  });
  return Object.fromEntries(entries);
}
