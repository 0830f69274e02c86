import { messageOf } from "../support/errors.ts";
import { objectIn, parseJson } from "../support/json.ts";
import { undefinedIfGone } from "./github/api.ts";
import { newestFirst, openArtifact, uploadFolder, writeFolder } from "./github/artifacts.ts";
import { ACCEPT_LABEL, hasAcceptLabel, type PullRequest, readLabelling } from "./github/pull-request.ts";
import type { Job } from "./job.ts";
import { logWarning } from "./log.ts";
import { acceptanceName } from "./names.ts";
import { readAcceptance } from "./publish/comment.ts";

// The label accepts what the first run that saw it found, and no more. That run leaves its findings in the comment,
// and in an artifact too, since a fork cannot comment and a server may have no artifacts.

const FILE = "accepted.json";

export interface Acceptance {
  /** The workflow run that wrote this. The latest run's word stands. */
  run: number;
  /** The id of the event that gave the label; 0 if that could not be read. */
  labelling: number;
  /** The ids of the accepted findings. Null once a run has seen that the label is gone. */
  findings: string[] | null;
}

export interface Waiver {
  waivedBy?: string;
  /** Absent when this is the first run to see the label, which covers all that it finds. */
  covered?: string[];
  /** Stores what a first run has accepted. Gives what the comment is to remember, if that has changed. */
  remember(findings: string[]): Promise<Acceptance | undefined>;
}

const NO_WAIVER: Waiver = { remember: async () => undefined };

export async function readWaiver(job: Job, pull: PullRequest | undefined): Promise<Waiver> {
  if (!pull) return NO_WAIVER;
  const run = job.run.id;
  if (!hasAcceptLabel(pull)) return { remember: async () => ({ run, labelling: 0, findings: null }) };

  const waivedBy = `the label ${ACCEPT_LABEL}`;
  const [labelling, inComment, inArtifact] = await Promise.all([
    readLabelling(job.api, pull.number),
    readAcceptance(job, pull.number).catch((error: Error) => error),
    readFromArtifact(job, pull).catch((error: Error) => error),
  ]);
  job.signal.throwIfAborted();
  const [earlier] = [inComment, inArtifact]
    .filter((found): found is Acceptance => found !== undefined && "findings" in found)
    .sort((a, b) => b.run - a.run);
  const isThisLabelling = job.labelGiven?.toLowerCase() === ACCEPT_LABEL && job.run.attempt === 1;
  const isGivenAgain = labelling && earlier?.labelling ? labelling !== earlier.labelling : isThisLabelling;
  if (earlier?.findings && !isGivenAgain) return { ...NO_WAIVER, waivedBy, covered: earlier.findings };

  const hasComment = job.inputs.comment !== "never" && !(inComment instanceof Error);
  if (!earlier && !hasComment && inArtifact instanceof Error && !isThisLabelling) {
    logWarning(`What ${ACCEPT_LABEL} has accepted could not be read, so it waives nothing: ${inArtifact.message}.`);
    return NO_WAIVER;
  }
  return {
    waivedBy,
    async remember(findings) {
      const acceptance = { run, labelling, findings };
      if (!(inArtifact instanceof Error)) await writeToArtifact(job, pull, acceptance);
      return acceptance;
    },
  };
}

async function readFromArtifact(job: Job, pull: PullRequest): Promise<Acceptance | undefined> {
  const name = acceptanceName(job.inputs.key, job.run.workflow, pull.number);
  const reply = await job
    .api("actions: read", (octokit, repo) =>
      octokit.rest.actions.listArtifactsForRepo({ ...repo, name, per_page: 100 }),
    )
    .catch(undefinedIfGone);
  // Any fork can upload under this name, so only the pull request's own repository and this one count.
  const [artifact] = newestFirst(reply?.data.artifacts ?? []).filter(({ workflow_run: run }) =>
    [undefined, run?.repository_id, pull.head.repo?.id].includes(run?.head_repository_id),
  );
  if (!artifact) return undefined;
  const run = artifact.workflow_run?.id ?? 0;
  // What has expired was still an acceptance, of findings that are no longer known.
  const text = artifact.expired ? "" : (await openArtifact(job.api, artifact))(FILE);
  const value = parseJson(text);
  const { labelling, findings } = objectIn(value);
  return { run, labelling: Number(labelling) || 0, findings: Array.isArray(findings) ? findings.map(String) : [] };
}

async function writeToArtifact(job: Job, { number }: PullRequest, acceptance: Acceptance): Promise<void> {
  try {
    const folder = await writeFolder({ [FILE]: JSON.stringify(acceptance) });
    await uploadFolder(job, acceptanceName(job.inputs.key, job.run.workflow, number), folder);
  } catch (error) {
    logWarning(`What ${ACCEPT_LABEL} accepts could not be uploaded: ${messageOf(error)}`);
  }
}
