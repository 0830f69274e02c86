import { Option } from "commander";
import { DEFAULT_SETTINGS, FAIL_ON_RULES, HISTORY_LOOKBACK_RUNS, ISOLATIONS, MODEL_CALLS } from "../record/settings.ts";

/** Every flag, as commander names it. Defaults are left out, so that the config can stand between. */
export interface Flags {
  fixtures?: string;
  fixturesDir?: string;
  config?: string;
  historyDir?: string;
  db?: string;
  dbPath?: string;
  timeout?: string;
  concurrency?: string;
  isolation?: string;
  modelCalls?: string;
  updateSnapshots?: boolean;
  watch?: boolean;
  shard?: string;
  baseline?: string;
  base?: string;
  setup?: string;
  minPassRate?: string;
  lookbackRuns?: string;
  failOn?: string;
  workflowName?: string;
  format?: string;
  report?: string[];
  httpPort?: string;
  httpHost?: string;
  url?: string;
  server?: string;
  out?: string;
}

const defaults = DEFAULT_SETTINGS;
const flag = (usage: string, description: string): Option => new Option(usage, description);
/** mcp-eval-runner's other name for a flag. */
const alias = (usage: string): Option => new Option(usage).hideHelp();

export const PROJECT = [
  flag("--fixtures <dir>", `the fixtures folder (default: ${defaults.fixtures})`),
  alias("--fixtures-dir <dir>"),
  flag("--config <file>", "the config file (default: mcp-eval.yaml)"),
];

export const HISTORY = [
  flag("--history-dir <dir>", `where runs are stored (default: ${defaults.history_dir})`),
  flag("--db <file>", "store runs in this SQLite file instead"),
  alias("--db-path <file>"),
];

const TIMEOUT = flag("--timeout <ms>", `the time limit of a step (default: ${defaults.timeout})`);

export const RUNNING = [
  TIMEOUT,
  flag("--concurrency <n|auto>", "how many cases run at once (default: 1)"),
  flag("--isolation <mode>", `${ISOLATIONS.join(", ")} (default: ${defaults.isolation})`),
  flag("--model-calls <mode>", `${MODEL_CALLS.join(", ")} (default: ${defaults.model_calls})`),
  flag("--update-snapshots", "write snapshots instead of checking them"),
  flag("--watch", "run fixtures again when they, the config or their server change"),
];

export const SHARD = flag("--shard <i/n>", "run only the i-th of n parts of the suite").conflicts("watch");

export const BASELINE = flag("--baseline <run>", "compare with this run: a record's path or a run id");

export const BASE = [
  flag("--base <ref>", "compare with this git commit, run in a temporary worktree").conflicts("baseline"),
  flag("--setup <command>", "the shell command that builds the --base commit"),
];

const rates = (lookback: number): Option[] => [
  flag("--min-pass-rate <rate>", `the share of cases that must pass (default: ${defaults.min_pass_rate})`),
  flag("--lookback-runs <n>", `also gate on the pooled rate of the newest n runs (default: ${lookback})`),
];

export const GATE = [
  ...rates(defaults.lookback_runs),
  flag(
    "--fail-on <rules>",
    `changes that fail the gate: ${FAIL_ON_RULES.join(", ")} or none (default: ${defaults.fail_on})`,
  ).argParser((rules, earlier?: string) => (earlier ? `${earlier},${rules}` : rules)),
];

export const HISTORY_GATE = [
  ...rates(HISTORY_LOOKBACK_RUNS),
  flag("--workflow-name <name>", "the runs with this suite name (default: runs of the whole suite)"),
];

export const REPORTS = [
  flag("--format <format>", "what to print: console, json, markdown, html or junit (default: console)"),
  flag("--report <format=file>", "also write a report to a file; repeatable").argParser(
    (report, earlier: string[] = []) => [...earlier, report],
  ),
];

export const PLAIN_OR_JSON = flag("--format <format>", "what to print").choices(["console", "json"]);

export const SERVER_CHOICE = [
  flag("--url <url>", "the address of a running server"),
  flag("--server <name>", "a server named in mcp-eval.yaml, .mcp.json or .vscode/mcp.json"),
  TIMEOUT,
];

export const HTTP = [
  flag("--http-port <port>", "serve Streamable HTTP on this port instead of stdio"),
  flag("--http-host <host>", "the address to listen on (default: 127.0.0.1); any other needs MCP_API_KEY"),
];

export const OUT = flag("--out <file>", "write to this file");
