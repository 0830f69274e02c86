import { Option } from "commander";
import { ALL_SETTINGS, HISTORY_LOOKBACK_RUNS, optionName, type Setting, type SettingName } from "../record/settings.ts";

/** The flags that are not settings, as commander names them. */
export interface Flags {
  config?: string;
  updateSnapshots?: boolean;
  recordUpstream?: boolean;
  tag?: string[];
  skipTag?: string[];
  header?: string[];
  watch?: boolean;
  shard?: string;
  baseline?: string;
  base?: string;
  workflowName?: string;
  format?: string;
  report?: string[];
  httpPort?: string;
  httpHost?: string;
  url?: string;
  server?: string;
  out?: string;
  save?: string;
}

const flag = (usage: string, description: string): Option => new Option(usage, description);

const repeatable = (usage: string, description: string): Option =>
  flag(usage, `${description}; repeatable`).argParser((value, earlier: string[] = []) => [...earlier, value]);

/** Commander is given no default, so that the config can stand between the flag and that. */
function flagsOf(name: string, { flag: argument, alias, help, value, default: usual }: Setting): Option[] {
  if (argument === undefined) return [];
  const choices = value.choices ? `: ${value.choices.join(", ")}${value.kind === "rules" ? " or none" : ""}` : "";
  const sentence = help.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, choices);
  if (value.kind === "switch") return [flag(`--${name}`, sentence), flag(`--no-${name}`, `turn --${name} off`)];
  const option = flag(
    `--${optionName(name)} ${argument}`,
    usual === undefined ? sentence : `${sentence} (default: ${usual})`,
  );
  if (value.kind === "rules") option.argParser((rules, earlier?: string) => (earlier ? `${earlier},${rules}` : rules));
  return alias ? [option, new Option(`--${alias} ${argument}`).hideHelp()] : [option];
}

function settingFlags(isWanted: (name: SettingName, setting: Setting) => boolean, more?: Partial<Setting>): Option[] {
  return ALL_SETTINGS.flatMap(([name, setting]) =>
    isWanted(name, setting) ? flagsOf(name, { ...setting, ...more }) : [],
  );
}

const settingFlag = (wanted: SettingName, more?: Partial<Setting>): Option[] =>
  settingFlags((name) => name === wanted, more);

/** What was typed for a setting, under either of its names. */
export function typedFor(flags: Flags, option: string, { alias }: Setting): string | undefined {
  const valueOfFlag = (name: string): string | undefined =>
    Reflect.get(flags, new Option(`--${name}`).attributeName())?.toString();
  return valueOfFlag(option) ?? (alias && valueOfFlag(alias));
}

export const PROJECT = [
  ...settingFlag("fixtures"),
  flag("--config <file>", "the config file (default: mcp-eval.yaml)"),
];

export const HISTORY = settingFlags((_, { affects }) => affects === "storage");

export const RUNNING = [
  ...settingFlags((name, { affects }) => affects === "run" && name !== "fixtures" && name !== "setup"),
  flag("--update-snapshots", "write snapshots instead of checking them"),
  flag("--watch", "run fixtures again when they, the config or their server change"),
];

export const RECORD_UPSTREAM = flag(
  "--record-upstream",
  "forward requests, with real secrets, and write each upstream HAR file",
).conflicts("watch");

export const TAGS = [
  repeatable("--tag <tag>", "run only the cases that have this tag"),
  repeatable("--skip-tag <tag>", "leave out the cases that have this tag"),
];

export const SHARD = flag("--shard <i/n>", "run only the i-th of n parts of the suite").conflicts("watch");

export const BASELINE = flag("--baseline <run>", "compare with this run: a record's path or a run id");

export const BASE = [
  flag("--base <ref>", "compare with this git commit, run in a temporary worktree").conflicts("baseline"),
  ...settingFlag("setup"),
];

export const GATE = settingFlags((_, { affects }) => affects === "gate");

export const HISTORY_GATE = [
  ...settingFlag("min_pass_rate"),
  ...settingFlag("lookback_runs", { default: HISTORY_LOOKBACK_RUNS }),
  flag("--workflow-name <name>", "the runs with this suite name (default: runs of the whole suite)"),
];

export const REPORTS = [
  flag("--format <format>", "what to print: console, json, markdown, html or junit (default: console)"),
  repeatable("--report <format=file>", "also write a report to a file"),
];

export const PLAIN_OR_JSON = flag("--format <format>", "what to print").choices(["console", "json"]);

export const SERVER_CHOICE = [
  flag("--url <url>", "the address of a running server"),
  repeatable("--header <header>", 'with --url, a header to send, as "Name: value"'),
  flag("--server <name>", "a server named in mcp-eval.yaml, .mcp.json or .vscode/mcp.json"),
  ...settingFlag("timeout"),
];

export const HTTP = [
  flag("--http-port <port>", "serve Streamable HTTP on this port instead of stdio"),
  flag("--http-host <host>", "the address to listen on (default: 127.0.0.1); any other needs MCP_API_KEY"),
];

export const OUT = flag("--out <file>", "write to this file");

export const CALLING = [...settingFlag("sandbox"), flag("--save <name>", "keep the call as a fixture of this name")];
