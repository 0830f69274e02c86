import type { Project } from "../../pipeline/project.ts";
import type { Baseline } from "../../record/comparison.ts";
import { messageOf } from "../../record/errors.ts";
import { type RunRecord, type RunSummary, summarizeRun } from "../../record/run.ts";
import type { Job } from "../job.ts";
import { redact, warn } from "../log.ts";
import { findBaseCommit } from "./base-commit.ts";
import { buildBase } from "./build.ts";
import { openStoredRuns, type StoredRuns, shortSha } from "./stored-runs.ts";
import { waitForRun } from "./wait.ts";

const HISTORY_KEPT = 100;

/** What a run is judged against. */
interface Past {
  baseline: Baseline;
  history: RunSummary[];
}

export interface BaselineSearch {
  /** The best record so far, whose model answers the suite may reuse. */
  provisional?: RunRecord;
  /** To call after the suite: any wait for the base commit's own run has then partly passed. */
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
  const built = await buildBase(job, project, commit);
  if (built.state === "unreadable") findings.buildFault = redact(built.cause);
  else if (built.note) findings.notes.add(built.note);
  return built.state === "found" ? built.record : undefined;
}

/** `stored` is the record that carries the history, which a base built here does not have. */
function describePast(job: Job, project: Project, findings: Findings, record?: RunRecord, stored = record): Past {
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
    warn(loss);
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
  const settled = (record?: RunRecord, stored?: RunRecord): BaselineSearch => ({
    provisional: record,
    conclude: async () => describePast(job, project, findings, record, stored),
  });

  const commit = await findBaseCommit(job);
  if (!commit || trigger.kind === "privileged" || !trigger.branch) return settled();
  const { branch } = trigger;

  const exact = await ask((runs) => runs.of(commit));
  if (exact) return settled(exact);

  // A schedule's base is the checkout itself, so there is nothing to build or to wait for.
  const changesCode = trigger.kind !== "standing";
  const built = changesCode && project.settings.setup ? await build(job, project, commit, findings) : undefined;
  if (built) return settled(built, await ask((runs) => runs.newest()));

  const ancestor = await ask((runs) => runs.nearestAncestorOf(commit));
  const conclude = async (): Promise<Past> => {
    const look = (): Promise<RunRecord | undefined> => ask((runs) => runs.of(commit));
    const late = changesCode ? await ask(() => waitForRun(job, { branch, commit, since }, look)) : undefined;
    if (late) return describePast(job, project, findings, late);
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
    return describePast(job, project, findings, ancestor?.record);
  };
  return { provisional: ancestor?.record, conclude };
}
