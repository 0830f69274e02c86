import { clearAbandonedFolders } from "../project/base/scratch.ts";
import { evaluateProject, NO_BASELINE } from "../project/evaluate.ts";
import { attemptName, type History, withHistory } from "../project/history.ts";
import type { Project } from "../project/project.ts";
import type { Baseline } from "../record/comparison.ts";
import { UsageError } from "../support/errors.ts";
import { parseShard } from "../support/options.ts";
import { abortOnSignals } from "../support/signals.ts";
import { beginRun } from "./begin.ts";
import type { Flags } from "./flags.ts";
import { prepareOutput } from "./output.ts";
import { showProgress, warn } from "./terminal.ts";

export async function run(names: string[], flags: Flags): Promise<boolean> {
  const filter = { names, tags: flags.tag, skipTags: flags.skipTag };
  const project = await beginRun(attemptName({ ...filter, shard: flags.shard }), flags);
  clearAbandonedFolders();
  const { withTrend, show } = prepareOutput(flags, project);
  const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
  const signal = abortOnSignals();
  return withHistory(project, warn, async (history) => {
    const baseline = await findBaseline(flags, project, history, signal);
    const options = {
      ...filter,
      shard,
      baseline,
      withTrend,
      signal,
      updateSnapshots: flags.updateSnapshots,
      recordUpstream: flags.recordUpstream,
      onEvent: showProgress,
    };
    if (flags.watch) return (await import("./watch.ts")).runAndWatch(project, history, options, show);
    return show(await evaluateProject(project, history, options));
  });
}

async function findBaseline(flags: Flags, project: Project, history: History, signal: AbortSignal): Promise<Baseline> {
  if (project.options.overrides?.setup !== undefined && flags.base === undefined)
    throw new UsageError("--setup builds the --base commit, so it needs --base.");
  if (flags.baseline !== undefined) return { state: "found", record: await history.load(flags.baseline) };
  if (flags.base === undefined) return NO_BASELINE;
  if (flags.base.trim() === "") throw new UsageError("--base is empty. Is the variable that names the commit set?");

  const { runBase } = await import("../project/base/base.ts");
  if (project.settings.setup)
    warn("setup builds only the base. Your checkout is run as it is, so build it first if it needs that.");
  const baseline = await runBase(project, {
    ref: flags.base,
    tags: flags.tag,
    skipTags: flags.skipTag,
    store: history.bases,
    signal,
    onEvent: showProgress,
  });
  if (baseline.state === "unreadable") throw new UsageError(`--base: ${baseline.cause}`);
  return baseline;
}
