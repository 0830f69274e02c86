import { type BaseOptions, HeadChangedError } from "../../project/base/base.ts";
import { hasProbes, type Project } from "../../project/project.ts";
import type { Baseline } from "../../record/comparison.ts";
import type { RunRecord, RunSummary } from "../../record/run.ts";
import { summarizeRun } from "../../record/totals.ts";
import { InvalidFilesError, messageOf } from "../../support/errors.ts";
import { isProbed } from "../../verdict/outcome.ts";
import type { Job } from "../job.ts";
import { logWarning, redact } from "../log.ts";
import { absenceOfBase, buildBase, findBaseCommit } from "./base-commit.ts";
import { type Ancestor, hasEveryContract, openStoredRuns, type StoredRuns, shortSha } from "./stored-runs.ts";
import { isAlike, runsFromCheckout, whyOutOfDate } from "./unbuilt.ts";
import { waitForRun } from "./wait.ts";

const HISTORY_KEPT = 100;

/** What a run is compared with. */
interface Past {
  baseline: Baseline;
  history: RunSummary[];
}

export interface BaselineSearch {
  /** The best record so far, whose model answers the suite may reuse. */
  provisional?: RunRecord | undefined;
  /** Whether `provisional` was built here. */
  isBuilt?: boolean;
  /** Call it after the suite, so that the suite's time counts towards any wait for the base commit's own run. */
  conclude(): Promise<Past>;
}

interface SearchOptions extends Pick<BaseOptions, "meanwhile"> {
  prebuilt?: RunRecord | undefined;
}

/** What a search has learnt besides records. */
interface Findings {
  notes: Set<string>;
  /** Why the stored runs could not be read. */
  storeFault?: string;
  /** What came of building the base commit, if that gave no run. */
  unbuilt?: Baseline;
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

/** Never throws for a fault of the base's. */
async function attempt(job: Job, work: Promise<Baseline>): Promise<Baseline> {
  const result = await work.catch((error: unknown): Baseline => {
    job.signal.throwIfAborted();
    if (error instanceof InvalidFilesError || error instanceof HeadChangedError) throw error;
    return { state: "unreadable", cause: `The base could not be built: ${messageOf(error)}` };
  });
  // A base that cannot be had is as good as missing, which the label can waive.
  return "cause" in result ? { state: "missing", cause: redact(result.cause) } : result;
}

/** With no `setup`: what takes the place of the ancestor's run, or undefined if that can stand for the base. */
async function overrule(job: Job, project: Project, commit: string, ancestor: Ancestor): Promise<Baseline | undefined> {
  const { record, behind } = ancestor;
  const run = (await runsFromCheckout(project)) ? await attempt(job, buildBase(job, project, commit)) : undefined;
  if (run?.state === "none") return run;
  if (run?.state === "found" && hasEveryContract(run.record)) return isAlike(record, run.record) ? undefined : run;

  const why = await whyOutOfDate(job, project, record.commit ?? "", commit);
  if (!why) return undefined;
  const cause = [
    `\`${shortSha(commit)}\` has no stored run, and cannot be run without \`setup\`. Give the Action a \`setup\` that builds it, or re-run once it has a run.`,
    `The nearest stored run is ${behind} behind, and ${why}.`,
    ...(run?.state === "missing" ? [`Without \`setup\`, ${run.cause}`] : []),
  ];
  return { state: "missing", cause: cause.join("\n") };
}

function describePast(job: Job, project: Project, findings: Findings, { record, stored }: Found): Past {
  const { lookback_runs } = project.settings;
  const { notes, storeFault, unbuilt } = findings;
  const history = stored ? [summarizeRun(stored), ...(stored.history ?? [])] : [];
  history.splice(Math.max(HISTORY_KEPT, lookback_runs));

  // A fault fails the gate when the gate needs what was lost. On a push only the pass rate gates.
  const lacksBaseline = !record && job.trigger.kind !== "push" && unbuilt?.state !== "none";
  if (storeFault && (lacksBaseline || lookback_runs > 1))
    return { baseline: { state: "unreadable", cause: storeFault }, history };
  if (unbuilt?.state === "missing" && lacksBaseline)
    return { baseline: { state: "missing", cause: [unbuilt.cause, ...notes].join("\n") }, history };

  const losses = [
    storeFault && `Earlier runs could not be read: ${storeFault}.`,
    unbuilt?.state === "missing" && unbuilt.cause,
  ];
  for (const loss of losses) {
    if (!loss) continue;
    logWarning(loss);
    notes.add(loss);
  }
  if (unbuilt?.state === "none" && unbuilt.note && !record) notes.add(unbuilt.note);
  const note = [...notes].join(" ") || undefined;
  return { baseline: record ? { state: "found", record, note } : { state: "none", note }, history };
}

/** The stored run of the base commit alone: all that a shard needs, and only for its model answers. */
export async function findExactRun(job: Job): Promise<RunRecord | undefined> {
  const commit = await findBaseCommit(job);
  return commit ? consult(job, { notes: new Set() }, (runs) => runs.of(commit)) : undefined;
}

/**
 * In order: the base commit's stored run; that commit built with `setup`, or `prebuilt` by a shard; its run, if that
 * finishes soon; the run of its nearest ancestor, which without `setup` must be shown to stand for it.
 * One in which a server never started serves only when no other does.
 */
export async function searchBaseline(
  job: Job,
  project: Project,
  { prebuilt, meanwhile }: SearchOptions = {},
): Promise<BaselineSearch> {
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
  const lacksProbes = hasProbes(project) && !(exact && isProbed(exact));
  // A schedule's base is the checkout itself, so there is nothing to build or to wait for.
  const changesCode = trigger.kind !== "standing";
  const isGated = changesCode && trigger.kind !== "push";
  const canBuild = changesCode && Boolean(prebuilt ?? project.settings.setup);
  const isSound = exact !== undefined && hasEveryContract(exact);
  if (isSound && !(lacksProbes && canBuild)) return settled(fromStore(exact));

  let built = prebuilt?.commit === commit ? prebuilt : undefined;
  if (canBuild && !built) {
    const result = await attempt(job, buildBase(job, project, commit, meanwhile));
    if (result.state !== "found") findings.unbuilt = result;
    else if (result.note) findings.notes.add(redact(result.note));
    built = result.state === "found" ? result.record : undefined;
  }
  if (built && hasEveryContract(built))
    return { ...settled({ record: built, stored: exact ?? (await ask((runs) => runs.newest())) }), isBuilt: true };
  if (isSound) return settled(fromStore(exact));

  // Looked up before the suite, which reuses its model answers. A failed lookup matters only if
  // the base commit's own run does not come.
  const early = { ...findings };
  const ancestor = await consult(job, early, (runs) => runs.nearestAncestorOf(commit));
  const dead = built ?? exact;
  const conclude = async (): Promise<Past> => {
    const look = (): Promise<RunRecord | undefined> => ask((runs) => runs.of(commit));
    const late = changesCode && !exact ? await ask(() => waitForRun(job, { branch, commit, since }, look)) : undefined;
    if (late && hasEveryContract(late)) return describePast(job, project, findings, fromStore(late));
    findings.storeFault ??= early.storeFault;
    const ofCommit = dead ?? late;
    const instead = ancestor && !ofCommit && isGated && !canBuild && (await overrule(job, project, commit, ancestor));
    if (instead) {
      if (instead.state !== "found") findings.unbuilt = instead;
      else if (instead.note) findings.notes.add(redact(instead.note));
      built = instead.state === "found" ? instead.record : undefined;
      return describePast(job, project, findings, { record: built, stored: ancestor.record });
    }
    if (ancestor && (!ofCommit || hasEveryContract(ancestor.record))) {
      const why = ofCommit ? "where a server did not start." : "which has no stored run.";
      const advice = changesCode && !ofCommit ? " Once it has one, a re-run may help." : "";
      findings.notes.add(`The baseline is ${ancestor.behind} behind \`${shortSha(commit)}\`, ${why}${advice}`);
      return describePast(job, project, findings, {
        record: ancestor.record,
        stored: exact ?? late ?? ancestor.record,
      });
    }
    if (!ofCommit && isGated) findings.unbuilt ??= await attempt(job, absenceOfBase(job, project, commit));
    return describePast(job, project, findings, { record: ofCommit, stored: exact ?? late });
  };
  if (!hasProbes(project)) return { provisional: ancestor?.record ?? dead, conclude };

  // Probes replay the baseline's calls, so it must be known before the suite runs.
  const past = await conclude();
  return {
    provisional: past.baseline.state === "found" ? past.baseline.record : undefined,
    isBuilt: past.baseline.state === "found" && past.baseline.record === built,
    conclude: async () => past,
  };
}
