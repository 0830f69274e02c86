import { decideWithHistory, gateOnHistory, NO_BASELINE, recallOutcome } from "../project/evaluate.ts";
import { attemptName, withHistory } from "../project/history.ts";
import { mergeShards } from "../project/merge.ts";
import type { Baseline } from "../record/comparison.ts";
import { gateSentence } from "../report/headline.ts";
import { renderComparisonJson } from "../report/json.ts";
import { UsageError } from "../support/errors.ts";
import { beginRun } from "./begin.ts";
import type { Flags } from "./flags.ts";
import { prepareOutput } from "./output.ts";
import { openProjectWith } from "./project.ts";
import { say, warn } from "./terminal.ts";

// The commands that work on stored runs and start nothing.

export async function compare([base = "", head = ""]: string[], flags: Flags): Promise<boolean> {
  const project = await openProjectWith(flags);
  const { withTrend, show } = prepareOutput(flags, project, renderComparisonJson);
  return withHistory(project, warn, async (history) => {
    const baseline: Baseline = { state: "found", record: await history.load(base) };
    return show(await decideWithHistory(project, history, await history.load(head), { baseline, withTrend }));
  });
}

export async function gate(_args: string[], flags: Flags): Promise<boolean> {
  const project = await openProjectWith(flags);
  const { verdict } = await withHistory(project, warn, (history) =>
    gateOnHistory(project, history, flags.workflowName),
  );
  say(flags.format === "json" ? JSON.stringify(verdict, null, 2) : gateSentence(verdict));
  return verdict.passed;
}

export async function reportRun([reference]: string[], flags: Flags): Promise<boolean> {
  const project = await openProjectWith(flags);
  const { show } = prepareOutput(flags, project);
  await withHistory(project, warn, async (history) => {
    const record = reference === undefined ? await history.newest() : await history.load(reference);
    if (!record) throw new UsageError('No run is stored yet. "mcp-eval run" stores one.');
    await show(await recallOutcome(project, history, record));
  });
  return true;
}

export async function merge(references: string[], flags: Flags): Promise<boolean> {
  const project = await beginRun(attemptName(), flags);
  const { withTrend, show } = prepareOutput(flags, project);
  return withHistory(project, warn, async (history) => {
    const record = mergeShards(await Promise.all(references.map(history.load)));
    const baseline: Baseline =
      flags.baseline === undefined ? NO_BASELINE : { state: "found", record: await history.load(flags.baseline) };
    const outcome = await decideWithHistory(project, history, record, { baseline, withTrend });
    await history.save(outcome.record, Date.now());
    return show(outcome);
  });
}
