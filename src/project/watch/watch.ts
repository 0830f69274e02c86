import type { Outcome } from "../../record/comparison.ts";
import type { RunEvent } from "../../record/events.ts";
import type { Filter } from "../../runner/selection.ts";
import type { Suite } from "../../suite/fixture.ts";
import { messageOf } from "../../support/errors.ts";
import { listSome } from "../../support/words.ts";
import { decideWithHistory, type OutcomeOptions } from "../evaluate.ts";
import type { History } from "../history.ts";
import { openProject, type Project } from "../project.ts";
import { redactorFor } from "../redactor.ts";
import { type RunOptions, runSuite } from "../run.ts";
import { FileWatcher } from "./files.ts";
import { type Survey, surveyProject } from "./survey.ts";

const WATCH_SUITE = "watch";

export type RerunOptions = Omit<RunOptions, "baseline"> & OutcomeOptions;

export interface WatchOptions {
  /** Watch only these cases. */
  filter?: Filter;
  signal: AbortSignal;
  onEvent(event: RunEvent): void;
  /** Without it, nothing runs until something changes. */
  firstRun?(project: Project, suite: Suite): Promise<Outcome>;
  rerun(project: Project, names: string[], suite: Suite): Promise<Outcome>;
  show(outcome: Outcome): Promise<unknown>;
}

/**
 * Reruns cases as they change, until the signal aborts. A file event only says when to look: what runs is decided
 * by comparing each case's fingerprint with the one that it last ran with, so our own writes start nothing.
 */
export async function watchProject(initial: Project, options: WatchOptions): Promise<void> {
  const { filter = {}, signal, onEvent, rerun, show } = options;
  const say = (message: string): void => onEvent({ type: "notice", message });
  const watcher = new FileWatcher(signal, say);
  let { firstRun } = options;
  let project = initial;
  let ranWith: Survey["fingerprints"] | undefined;
  let complaint: string | undefined;

  async function look(): Promise<Survey> {
    project = await openProject(initial.options);
    await watcher.follow(project);
    const survey = await surveyProject(project, filter);
    // What changed before it was being watched has sent no event.
    return (await watcher.follow(project, survey.files)) ? look() : survey;
  }

  /** Resolves with whether there was something to show. */
  async function runWhatChanged(): Promise<boolean> {
    const { suite, fingerprints } = await look();
    const isFirstLook = ranWith === undefined;
    const changed = [...fingerprints.keys()].filter((name) => ranWith?.get(name) !== fingerprints.get(name));
    let outcome: Outcome | undefined;
    if (firstRun && changed.length > 0) {
      outcome = await firstRun(project, suite);
      firstRun = undefined;
    } else if (changed.length > 0 && !isFirstLook) {
      say(`\nChanged: ${listSome(changed)}`);
      outcome = await rerun(project, changed, suite);
    }
    // Not sooner: the cases of a run that could not start are still owed.
    ranWith = fingerprints;
    if (outcome) await show(outcome);
    return isFirstLook || outcome !== undefined;
  }

  try {
    do {
      try {
        if (await runWhatChanged()) say("Watching for changes.");
        else if (complaint !== undefined) say("The files are valid again, and no case has changed.");
        complaint = undefined;
      } catch (error) {
        if (signal.aborted) return;
        const message = redactorFor(project).text(messageOf(error));
        if (message !== complaint) say(`${message}\nWatching for changes.`);
        complaint = message;
        ranWith ??= new Map();
      }
    } while (await watcher.nextChange());
  } finally {
    await watcher.close();
  }
}

/** Runs some cases and stores the run apart from the suite's, even when they happen to be all of its cases. */
export async function evaluateRerun(project: Project, history: History, options: RerunOptions): Promise<Outcome> {
  const { baseline } = options;
  // Earlier reruns were of other cases, so there is no rate to pool.
  const alone = { ...project, settings: { ...project.settings, lookback_runs: 1 } };
  const run = await runSuite(project, {
    ...options,
    baseline: baseline?.state === "found" ? baseline.record : undefined,
  });
  const outcome = await decideWithHistory(alone, history, { ...run, suite_name: WATCH_SUITE, partial: true }, options);
  await history.save(outcome.record);
  return outcome;
}
