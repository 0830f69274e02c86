// `mode: comment`. A fork made the artifact, so it is only ever data: validated, gated again and rendered afresh.

import type { Baseline } from "../../record/comparison.ts";
import { parseRecord } from "../../record/format.ts";
import { messageOf, UsageError } from "../../support/errors.ts";
import { objectIn, parseJson } from "../../support/json.ts";
import { clip } from "../../support/words.ts";
import { decideOutcome } from "../../verdict/outcome.ts";
import { listRunArtifacts, openArtifact } from "../github/artifacts.ts";
import { ACCEPT_LABEL, hasAcceptLabel, type PullRequest } from "../github/pull-request.ts";
import { type Job, type WorkflowRun, workflowPath } from "../job.ts";
import { logInfo, logWarning } from "../log.ts";
import { BASELINE_FILE, RECORD_FILE, resultsName } from "../names.ts";
import { postComment } from "../publish/comment.ts";
import { failurePage, outcomePage, type Page, writeSummary } from "../publish/page.ts";
import type { FinishedRun } from "../trigger.ts";

const LONGEST_NOTE = 2000;

/** The event lists no pull requests for a fork, and the artifact could name anyone's. */
async function findPullRequests({ api }: Job, finished: FinishedRun): Promise<PullRequest[]> {
  const { head_repository: repository, head_branch, head_sha } = finished;
  if (!repository) return [];
  const { data } = await api("pull-requests: read", (octokit, repo) =>
    octokit.rest.pulls.list({
      ...repo,
      state: "open",
      head: `${repository.owner.login}:${head_branch}`,
      per_page: 100,
    }),
  );
  return data.filter(({ head }) => head.sha === head_sha && head.repo?.id === repository.id);
}

function parseBaseline(text: string): Baseline {
  const value = parseJson(text);
  const { state, record, note, cause } = objectIn(value);
  const remark = typeof note === "string" ? clip(note, LONGEST_NOTE) : undefined;
  if (state === "found") return { state, record: parseRecord(JSON.stringify(record ?? null)), note: remark };
  if (state === "none") return { state, note: remark };
  if ((state === "unreadable" || state === "missing") && typeof cause === "string")
    return { state, cause: clip(cause, LONGEST_NOTE) };
  throw new UsageError(`${BASELINE_FILE} is damaged.`);
}

async function readResults(job: Job, run: WorkflowRun, pull: PullRequest): Promise<Page | undefined> {
  const { api, inputs } = job;
  const [artifact] = await listRunArtifacts(api, run.id, resultsName(inputs.key));
  if (!artifact) return undefined;
  const read = await openArtifact(api, artifact);
  const record = parseRecord(read(RECORD_FILE));
  const baseline = parseBaseline(read(BASELINE_FILE));
  const { history = [], settings } = record;
  // The comment must agree with the check, so the label covers what it covered in that run.
  const covered = hasAcceptLabel(pull) ? record.gate?.waived?.findings : undefined;
  const waivedBy = covered && `the label ${ACCEPT_LABEL}`;
  const outcome = decideOutcome({ record, baseline, history, settings, waivedBy, covered, isCi: true });
  return outcomePage(outcome, inputs.key, run);
}

export async function relayComment(job: Job): Promise<void> {
  const finished = job.trigger.kind === "privileged" && job.trigger.finishedRun;
  if (!finished) throw new UsageError(`\`mode: comment\` works under workflow_run, and this event is ${job.event}.`);
  if (finished.event !== "pull_request")
    return logInfo(`That run's event was ${finished.event}, which gets no comment.`);
  const [pull, another] = await findPullRequests(job, finished);
  if (!pull) return logInfo("No open pull request is at that run's commit.");
  if (another)
    return logWarning("Several open pull requests are at that run's commit, so its results are posted on none.");

  const { id, run_attempt: attempt, html_url: url, path, head_sha: commit, conclusion } = finished;
  const run = { id, attempt, url, workflow: workflowPath(path) };
  const post = (page: Page): Promise<unknown> => postComment(job, { number: pull.number, run, commit }, page);
  const withdraw = (cause: string): Promise<unknown> =>
    post({ ...failurePage(cause, job.inputs.key, run), weight: "correction" });

  const page = await readResults(job, run, pull).catch(async (error: unknown) => {
    const cause = `The uploaded results could not be used: ${messageOf(error)}`;
    await withdraw(cause);
    throw new UsageError(cause);
  });
  if (page) {
    await writeSummary(page);
    await post(page);
    return;
  }
  logInfo("That run uploaded no results for this `key`.");
  if (conclusion === "failure") await withdraw("The run failed before it had any results.");
}
