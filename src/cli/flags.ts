import { type Command, Option } from "commander";
import { DEFAULT_SETTINGS, FAIL_ON_RULES, ISOLATIONS, MODEL_CALLS } from "../record/settings.ts";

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

export function withProjectFlags(command: Command): Command {
  return command
    .option("--fixtures <dir>", `the fixtures folder (default: ${defaults.fixtures})`)
    .addOption(new Option("--fixtures-dir <dir>").hideHelp())
    .option("--config <file>", "the config file (default: mcp-eval.yaml)");
}

export function withHistoryFlags(command: Command): Command {
  return withProjectFlags(command)
    .option("--history-dir <dir>", `where runs are stored (default: ${defaults.history_dir})`)
    .option("--db <file>", "store runs in this SQLite file instead")
    .addOption(new Option("--db-path <file>").hideHelp());
}

export function withTimeoutFlag(command: Command): Command {
  return command.option("--timeout <ms>", `the time limit of a step (default: ${defaults.timeout})`);
}

export function withRunFlags(command: Command): Command {
  return withTimeoutFlag(command)
    .option("--concurrency <n|auto>", "how many cases run at once (default: 1)")
    .option("--isolation <mode>", `${ISOLATIONS.join(", ")} (default: ${defaults.isolation})`)
    .option("--model-calls <mode>", `${MODEL_CALLS.join(", ")} (default: ${defaults.model_calls})`)
    .option("--update-snapshots", "write snapshots instead of checking them")
    .option("--watch", "run fixtures again when they, the config or their server change");
}

export function withRateFlags(command: Command, lookback = defaults.lookback_runs): Command {
  return command
    .option("--min-pass-rate <rate>", `the share of cases that must pass (default: ${defaults.min_pass_rate})`)
    .option("--lookback-runs <n>", `also gate on the pooled rate of the newest n runs (default: ${lookback})`);
}

export function withGateFlags(command: Command): Command {
  const description = `changes that fail the gate: ${FAIL_ON_RULES.join(", ")} or none (default: ${defaults.fail_on})`;
  return withRateFlags(command).option("--fail-on <rules>", description, (rule, earlier?: string) =>
    earlier ? `${earlier},${rule}` : rule,
  );
}

export function withReportFlags(command: Command): Command {
  return command
    .option("--format <format>", "what to print: console, json, markdown, html or junit (default: console)")
    .option("--report <format=file>", "also write a report to a file; repeatable", (report, earlier: string[] = []) => [
      ...earlier,
      report,
    ]);
}

export function withServerChoice(command: Command): Command {
  return withTimeoutFlag(withProjectFlags(command))
    .passThroughOptions()
    .argument("[command...]", "the command that starts the server, after --")
    .option("--url <url>", "the address of a running server")
    .option("--server <name>", "a server named in mcp-eval.yaml, .mcp.json or .vscode/mcp.json");
}
