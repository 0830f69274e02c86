import { clearAbandonedFolders } from "../project/base/scratch.ts";
import { evaluateProject, NO_BASELINE } from "../project/evaluate.ts";
import { attemptName, type History, withHistory } from "../project/history.ts";
import type { Project } from "../project/project.ts";
import type { RunOptions } from "../project/run.ts";
import type { Baseline } from "../record/comparison.ts";
import type { RunRecord } from "../record/run.ts";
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
    const { updateSnapshots, recordUpstream } = flags;
    const running = { ...filter, shard, signal, updateSnapshots, recordUpstream, onEvent: showProgress };
    const options = { ...running, withTrend, ...(await findBaseline(flags, project, history, running)) };
    if (flags.watch) return (await import("./watch.ts")).runAndWatch(project, history, options, show);
    return show(await evaluateProject(project, history, options));
  });
}

/** `made` is the head's run, if that was made while the base was built. */
async function findBaseline(
  flags: Flags,
  project: Project,
  history: History,
  running: RunOptions,
): Promise<{ baseline: Baseline; made?: RunRecord | undefined }> {
  if (project.options.overrides?.setup !== undefined && flags.base === undefined)
    throw new UsageError("--setup builds the --base commit, so it needs --base.");
  if (flags.baseline !== undefined) return { baseline: { state: "found", record: await history.load(flags.baseline) } };
  if (flags.base === undefined) return { baseline: NO_BASELINE };
  if (flags.base.trim() === "") throw new UsageError("--base is empty. Is the variable that names the commit set?");

  const { runBase } = await import("../project/base/base.ts");
  const { prepareHeadStart } = await import("../project/base/head-start.ts");
  if (project.settings.setup)
    warn("setup builds only the base. Your checkout is run as it is, so build it first if it needs that.");
  const headStart = prepareHeadStart(project, running);
  const mayBeThrownAway = !flags.watch && !flags.updateSnapshots && !flags.recordUpstream;
  const baseline = await runBase(project, {
    ref: flags.base,
    tags: flags.tag,
    skipTags: flags.skipTag,
    store: history.bases,
    signal: running.signal,
    onEvent: showProgress,
    meanwhile: mayBeThrownAway ? headStart.begin : undefined,
  });
  if (baseline.state === "unreadable") throw new UsageError(`--base: ${baseline.cause}`);
  return { baseline, made: await headStart.finish(baseline.state === "found" ? baseline.record : undefined) };
}
