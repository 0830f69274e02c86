import { Command, Option } from "commander";
import { HISTORY_LOOKBACK_RUNS } from "../record/settings.ts";
import { PRODUCT } from "../record/version.ts";
import {
  type Flags,
  withGateFlags,
  withHistoryFlags,
  withProjectFlags,
  withRateFlags,
  withReportFlags,
  withRunFlags,
  withServerChoice,
} from "./flags.ts";

/** A command resolves with whether all is well. It throws when nothing could be judged. */
export type Handler = (args: string[], flags: Flags) => Promise<boolean>;

/** Each command's code loads only when it is the one asked for. */
export function createProgram(onVerdict: (passed: boolean) => void): Command {
  const program = new Command(PRODUCT.name)
    .description("Test MCP servers from YAML fixtures, compare runs, and gate on the result.")
    .version(PRODUCT.version)
    .addHelpText("after", "\nExit status: 0 passed, 1 the gate failed, 2 nothing could be judged.")
    .enablePositionalOptions()
    .exitOverride();
  const add = (usage: string, description: string, load: () => Promise<Handler>): Command => {
    const command = program.command(usage).description(description);
    return command.action(async () => onVerdict(await (await load())(command.args, command.opts())));
  };
  const withJudgingFlags = (command: Command): Command => withReportFlags(withGateFlags(withHistoryFlags(command)));
  const baseline = (): Option => new Option("--baseline <run>", "compare with this run: a record's path or a run id");
  const plainOrJson = (): Option => new Option("--format <format>", "what to print").choices(["console", "json"]);

  withRunFlags(
    withJudgingFlags(
      add("run [names...]", "run fixtures, store the run, and gate", async () => (await import("./run.ts")).run),
    ),
  )
    .addOption(baseline().conflicts("base"))
    .option("--base <ref>", "compare with this git commit, run in a temporary worktree")
    .option("--setup <command>", "the shell command that builds the --base commit")
    .addOption(new Option("--shard <i/n>", "run only the i-th of n parts of the suite").conflicts("watch"));

  withJudgingFlags(
    add(
      "compare <base> <head>",
      "compare two runs (paths or ids), and gate",
      async () => (await import("./stored.ts")).compare,
    ),
  );

  withRateFlags(
    withHistoryFlags(add("gate", "gate on stored runs", async () => (await import("./stored.ts")).gate)),
    HISTORY_LOOKBACK_RUNS,
  )
    .option("--workflow-name <name>", "the runs with this suite name (default: runs of the whole suite)")
    .addOption(plainOrJson());

  withServerChoice(
    add(
      "init",
      "write a config, first fixtures and a workflow from a live server",
      async () => (await import("./init.ts")).init,
    ),
  );

  withProjectFlags(
    add(
      "validate",
      "check the fixtures without starting anything",
      async () => (await import("./fixtures.ts")).validate,
    ),
  );

  withProjectFlags(add("list", "list the fixtures", async () => (await import("./fixtures.ts")).list)).addOption(
    plainOrJson(),
  );

  withReportFlags(
    withHistoryFlags(
      add(
        "report [run]",
        "render a stored run (default: the newest)",
        async () => (await import("./stored.ts")).report,
      ),
    ),
  );

  withJudgingFlags(
    add(
      "merge <runs...>",
      "join the shards of a run, store it, and gate",
      async () => (await import("./stored.ts")).merge,
    ),
  ).addOption(baseline());

  withRunFlags(
    withJudgingFlags(
      add("serve", "be an MCP server, on stdio or HTTP", async () => (await import("./serve.ts")).serve),
    ),
  )
    .option("--http-port <port>", "serve Streamable HTTP on this port instead of stdio")
    .option("--http-host <host>", "the address to listen on (default: 127.0.0.1); any other needs MCP_API_KEY");

  withServerChoice(
    add(
      "types",
      "print TypeScript declarations of a live server's tools",
      async () => (await import("./types.ts")).types,
    ),
  ).option("--out <file>", "write them to this file");

  return program;
}
