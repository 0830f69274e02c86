import { Command, type Option } from "commander";
import { PRODUCT } from "../support/product.ts";
import * as flags from "./flags.ts";

/** A command resolves with whether all is well. It throws when nothing could be judged. */
type Handler = (args: string[], flags: flags.Flags) => Promise<boolean>;

interface Definition {
  usage: string;
  description: string;
  options: (Option | Option[])[];
  /** A command's code loads only when it is the one asked for. */
  load(): Promise<Handler>;
}

const GATING = [...flags.HISTORY, ...flags.GATE, ...flags.REPORTS];

const COMMANDS: Definition[] = [
  {
    usage: "run [names...]",
    description: "run fixtures, store the run, and gate",
    options: [flags.RUNNING, flags.TAGS, flags.RECORD_UPSTREAM, flags.SHARD, flags.BASELINE, flags.BASE, GATING],
    load: async () => (await import("./run.ts")).run,
  },
  {
    usage: "compare <base> <head>",
    description: "compare two runs (paths or ids), and gate",
    options: [GATING],
    load: async () => (await import("./stored.ts")).compare,
  },
  {
    usage: "gate",
    description: "gate on stored runs",
    options: [flags.HISTORY, flags.HISTORY_GATE, flags.PLAIN_OR_JSON],
    load: async () => (await import("./stored.ts")).gate,
  },
  {
    usage: "init [command...]",
    description: "write a config, first fixtures and a workflow from a live server: init -- node server.js",
    options: [flags.SERVER_CHOICE],
    load: async () => (await import("./init/command.ts")).init,
  },
  {
    usage: "call [tool] [name=value...]",
    description: "make one call and print the result; with no tool, list the tools",
    options: [flags.SERVER_CHOICE, flags.CALLING, flags.PLAIN_OR_JSON],
    load: async () => (await import("./call/command.ts")).call,
  },
  {
    usage: "validate",
    description: "check the fixtures without starting anything",
    options: [],
    load: async () => (await import("./fixtures.ts")).validate,
  },
  {
    usage: "list",
    description: "list the fixtures",
    options: [flags.PLAIN_OR_JSON],
    load: async () => (await import("./fixtures.ts")).list,
  },
  {
    usage: "report [run]",
    description: "render a stored run (default: the newest)",
    options: [flags.HISTORY, flags.REPORTS],
    load: async () => (await import("./stored.ts")).reportRun,
  },
  {
    usage: "merge <runs...>",
    description: "join the shards of a run, store it, and gate",
    options: [flags.BASELINE, GATING],
    load: async () => (await import("./stored.ts")).merge,
  },
  {
    usage: "serve",
    description: "be an MCP server, on stdio or HTTP",
    options: [flags.HTTP, flags.RUNNING, GATING],
    load: async () => (await import("./serve/command.ts")).serve,
  },
  {
    usage: "types [command...]",
    description: "print TypeScript declarations of a live server's tools",
    options: [flags.SERVER_CHOICE, flags.OUT],
    load: async () => (await import("./types/command.ts")).types,
  },
];

export function createProgram(onVerdict: (passed: boolean) => void): Command {
  const program = new Command(PRODUCT.name)
    .description("Test MCP servers from YAML fixtures, compare runs, and gate on the result.")
    .version(PRODUCT.version)
    .addHelpText("after", "\nExit status: 0 passed, 1 the gate failed, 2 nothing could be judged.")
    .enablePositionalOptions()
    .exitOverride();
  for (const { usage, description, options, load } of COMMANDS) {
    const command = program.command(usage).description(description);
    // The flags after a server's command are that server's.
    command.passThroughOptions(usage.endsWith("[command...]"));
    for (const option of [flags.PROJECT, ...options].flat()) command.addOption(option);
    command.action(async () => onVerdict(await (await load())(command.args, command.opts())));
  }
  return program;
}
