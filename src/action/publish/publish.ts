import { info } from "@actions/core";
import type { Project } from "../../project/project.ts";
import type { Outcome } from "../../record/comparison.ts";
import { renderReport } from "../../report/formats.ts";
import { headline } from "../../report/headline.ts";
import { InvalidFilesError, messageOf, UsageError } from "../../support/errors.ts";
import type { Acceptance } from "../acceptance.ts";
import { saveToCache } from "../baseline/cache-store.ts";
import { uploadFolder } from "../github/artifacts.ts";
import { type PullRequest, readPullRequest } from "../github/pull-request.ts";
import type { Job } from "../job.ts";
import { logError, logWarning } from "../log.ts";
import { historyName, resultsName } from "../names.ts";
import { BRANCH_EVENTS } from "../trigger.ts";
import { annotate, annotateFailures } from "./annotations.ts";
import { postComment } from "./comment.ts";
import { setOutputs, writeReports } from "./outputs.ts";
import { failurePage, localCommand, outcomePage, type Page, writeSummary } from "./page.ts";

export function failJob(message: string): void {
  logError(message);
  process.exitCode = 1;
}

async function commentOnPullRequest(
  job: Job,
  page: Page,
  pull?: PullRequest,
  acceptance?: Acceptance,
): Promise<{ isRefused: boolean }> {
  const { trigger, run } = job;
  if (trigger.kind !== "pull_request") return { isRefused: false };
  return postComment(
    job,
    { number: trigger.number, run, commit: trigger.headSha, latestCommit: pull?.head.sha, acceptance },
    page,
  );
}

/** A failure to store fails the job, unless pull requests can build the base with `setup` and need no earlier runs. */
async function storeAsBaseline(
  job: Job,
  { settings }: Project,
  branch: string,
  { record }: Outcome,
  reports: string,
): Promise<void> {
  const { history, key } = job.inputs;
  try {
    if (history === "cache") await saveToCache(job, branch, record);
    if (history === "artifact") await uploadFolder(job, historyName(key, job.run.workflow, branch), reports);
  } catch (error) {
    const isKeyShared = error instanceof UsageError;
    const isDispensable = settings.setup && settings.lookback_runs === 1 && !isKeyShared;
    (isDispensable ? logWarning : failJob)(
      `This run could not be stored as the baseline for ${branch}: ${messageOf(error)}`,
    );
  }
}

async function uploadResults(job: Job, reports: string): Promise<void> {
  try {
    await uploadFolder(job, resultsName(job.inputs.key), reports);
  } catch (error) {
    // Jobs that share a key also share a baseline, so the verdict cannot be trusted.
    if (error instanceof UsageError) throw error;
    logWarning(`The results could not be uploaded: ${messageOf(error)}`);
  }
}

/** Shows the outcome everywhere, and only then fails the job. */
export async function publishOutcome(
  job: Job,
  project: Project,
  outcome: Outcome,
  pull?: PullRequest,
  acceptance?: Acceptance,
): Promise<void> {
  const { inputs, trigger } = job;
  const reproduce = localCommand(inputs, project, outcome.baseline);
  const page = outcomePage(outcome, inputs.key, job.run, reproduce);
  info(await renderReport("console", outcome, { color: true, reproduce }));

  const reports = await writeReports(outcome, trigger.kind === "pull_request", reproduce);
  const ownBranch =
    BRANCH_EVENTS.includes(job.event) &&
    (trigger.kind === "topic" ? trigger.ownBranch : "branch" in trigger && trigger.branch);
  if (ownBranch) await storeAsBaseline(job, project, ownBranch, outcome, reports);
  else if (inputs.history === "artifact") await uploadResults(job, reports);

  const { isRefused } = await commentOnPullRequest(job, page, pull, acceptance);
  // `mode: comment` needs the artifact, wherever history is kept.
  if (isRefused && inputs.history !== "artifact") await uploadResults(job, reports);

  await writeSummary(page);
  // Under `on-change` or in a merge queue there is no comment to say it.
  const { baseline } = outcome;
  if (!ownBranch && baseline.state === "none" && baseline.note)
    logWarning(`This run was judged alone. ${baseline.note}`);
  annotateFailures(job, outcome);
  setOutputs(outcome, reports);
  if (!outcome.verdict.passed) failJob(headline(outcome));
}

/** Reports a run that has no verdict. An earlier green comment must not stay. */
export async function publishFailure(job: Job, error: unknown): Promise<void> {
  const { inputs, trigger } = job;
  const page = failurePage(messageOf(error), inputs.key, job.run);
  if (error instanceof InvalidFilesError) annotate(job, error.problems);
  await writeSummary(page);
  // Only the merging job comments, not each shard.
  if (trigger.kind !== "pull_request" || inputs.shard || inputs.comment === "never") return;
  // With an invalid input, it is not known whether this job is meant to start a comment.
  const weight = inputs.invalid ? "correction" : page.weight;
  await commentOnPullRequest(job, { ...page, weight }, await readPullRequest(job.api, trigger.number));
}
