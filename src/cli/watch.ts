import { evaluateProject } from "../project/evaluate.ts";
import type { History } from "../project/history.ts";
import type { Project } from "../project/project.ts";
import { evaluateRerun, type RerunOptions, watchProject } from "../project/watch/watch.ts";
import type { Outcome } from "../record/comparison.ts";
import { showProgress } from "./terminal.ts";

/** Runs the fixtures, then those that each change affects. Only a signal ends it. */
export async function runAndWatch(
  project: Project,
  history: History,
  options: RerunOptions & { signal: AbortSignal },
  show: (outcome: Outcome) => Promise<unknown>,
): Promise<never> {
  await watchProject(project, {
    filter: options,
    signal: options.signal,
    onEvent: showProgress,
    firstRun: (current, suite) => evaluateProject(current, history, { ...options, suite, isWatched: true }),
    rerun: (current, names, suite) => evaluateRerun(current, history, { ...options, names, suite }),
    show,
  });
  throw options.signal.reason;
}
