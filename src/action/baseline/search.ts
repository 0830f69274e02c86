import type { Project } from "../../project/project.ts";
import type { Baseline } from "../../record/comparison.ts";
import type { RunRecord, RunSummary } from "../../record/run.ts";
import { summarizeRun } from "../../record/totals.ts";
import { InvalidFilesError, messageOf } from "../../support/errors.ts";
import type { Job } from "../job.ts";
import { logWarning, redact } from "../log.ts";
import { buildBase, findBaseCommit } from "./base-commit.ts";
import { openStoredRuns, type StoredRuns, shortSha } from "./stored-runs.ts";
import { waitForRun } from "./wait.ts";

const HISTORY_KEPT = 100;

/** What a run is compared with. */
interface Past {
  baseline: Baseline;
  history: RunSummary[];
}

export interface BaselineSearch {
  /** The best record so far, whose model answers the suite may reuse. */
  provisional?: RunRecord;
  /** Call it after the suite, so that the suite's time counts towards any wait for the base commit's own run. */
  conclude(): Promise<Past>;
}

/** What a search has learnt besides records. */
interface Findings {
  notes: Set<string>;
  /** Why the stored runs could not be read. */
  storeFault?: string;
  /** Why the base commit could not be checked out. */
  buildFault?: string;
}

interface Found {
  record?: RunRecord;
  /** The record that carries the history, which a base built here does not have. */
  stored?: RunRecord;
}

const fromStore = (record?: RunRecord): Found => ({ record, stored: record });

/** Never throws: a fault is kept in the findings, and the store is then left alone. */
async function consult<T>(job: Job, findings: Findings, ask: (runs: StoredRuns) => Promise<T>): Promise<T | undefined> {
  const branch = "branch" in job.trigger && job.trigger.branch;
  if (!branch || job.inputs.history === "none" || findings.storeFault) return undefined;
  try {
    return await ask(openStoredRuns(job, branch, findings.notes));
  } catch (error) {
    job.signal.throwIfAborted();
    findings.storeFault = redact(messageOf(error));
    return undefined;
  }
}

async function build(job: Job, project: Project, commit: string, findings: Findings): Promise<RunRecord | undefined> {
  const built = await buildBase(job, project, commit).catch((error: unknown): Baseline => {
    job.signal.throwIfAborted();
    if (error instanceof InvalidFilesError) throw error;
    return { state: "unreadable", cause: messageOf(error) };
  });
  if (built.state === "unreadable") findings.buildFault = redact(built.cause);
  else if (built.note) findings.notes.add(redact(built.note));
  return built.state === "found" ? built.record : undefined;
}

function describePast(job: Job, project: Project, findings: Findings, { record, stored }: Found): Past {
  const { lookback_runs } = project.settings;
  const { notes, storeFault, buildFault } = findings;
  const history = stored ? [summarizeRun(stored), ...(stored.history ?? [])] : [];
  history.splice(Math.max(HISTORY_KEPT, lookback_runs));

  // A fault fails the gate when the gate needs what was lost. On a push only the pass rate gates.
  const cause = storeFault ?? buildFault;
  const lacksBaseline = !record && job.trigger.kind !== "push";
  const lacksHistory = storeFault && lookback_runs > 1;
  if (cause && (lacksBaseline || lacksHistory)) return { baseline: { state: "unreadable", cause }, history };
  if (cause) {
    const loss = storeFault
      ? `Earlier runs could not be read: ${storeFault}.`
      : `The base could not be built: ${cause}`;
    logWarning(loss);
    notes.add(loss);
  }
  const note = [...notes].join(" ") || undefined;
  return { baseline: record ? { state: "found", record, note } : { state: "none", note }, history };
}

/** The stored run of the base commit alone: all that a shard needs, and only for its model answers. */
export async function findExactRun(job: Job): Promise<RunRecord | undefined> {
  const commit = await findBaseCommit(job);
  return commit ? consult(job, { notes: new Set() }, (runs) => runs.of(commit)) : undefined;
}

/**
 * In order: the base commit's stored run; that commit built with `setup`; its run, if that finishes soon; the run of
 * its nearest ancestor; none.
 */
export async function searchBaseline(job: Job, project: Project): Promise<BaselineSearch> {
  const { trigger } = job;
  const since = Date.now();
  const findings: Findings = { notes: new Set() };
  const ask = <T>(question: (runs: StoredRuns) => Promise<T>): Promise<T | undefined> =>
    consult(job, findings, question);
  const settled = (found: Found): BaselineSearch => ({
    provisional: found.record,
    conclude: async () => describePast(job, project, findings, found),
  });

  const commit = await findBaseCommit(job);
  if (!commit || trigger.kind === "privileged" || !trigger.branch) {
    if (project.settings.lookback_runs > 1) findings.notes.add("A tag or a new branch has no earlier runs to pool.");
    return settled({});
  }
  const { branch } = trigger;

  const exact = await ask((runs) => runs.of(commit));
  if (exact) return settled(fromStore(exact));

  // A schedule's base is the checkout itself, so there is nothing to build or to wait for.
  const changesCode = trigger.kind !== "standing";
  const built = changesCode && project.settings.setup ? await build(job, project, commit, findings) : undefined;
  if (built) return settled({ record: built, stored: await ask((runs) => runs.newest()) });

  // Looked up before the suite, which reuses its model answers. A failed lookup matters only if
  // the base commit's own run does not come.
  const early = { ...findings };
  const ancestor = await consult(job, early, (runs) => runs.nearestAncestorOf(commit));
  const conclude = async (): Promise<Past> => {
    const look = (): Promise<RunRecord | undefined> => ask((runs) => runs.of(commit));
    const late = changesCode ? await ask(() => waitForRun(job, { branch, commit, since }, look)) : undefined;
    if (late) return describePast(job, project, findings, fromStore(late));
    findings.storeFault ??= early.storeFault;
    if (ancestor) {
      const advice = changesCode ? " Once it has one, a re-run may help." : "";
      findings.notes.add(
        `The baseline is ${ancestor.behind} behind \`${shortSha(commit)}\`, which has no stored run.${advice}`,
      );
    } else if (changesCode && trigger.kind !== "push" && job.inputs.history !== "none" && !project.settings.setup) {
      findings.notes.add(
        `No run of this workflow is stored for \`${branch}\`. A push to it stores one; \`setup\` builds the base instead.`,
      );
    }
    return describePast(job, project, findings, fromStore(ancestor?.record));
  };
  return { provisional: ancestor?.record, conclude };
}
