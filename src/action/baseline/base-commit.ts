import { git } from "../../support/git.ts";
import { findMergeBase } from "../github/commits.ts";
import type { Job } from "../job.ts";

async function baseOfPullRequest(job: Job, headSha: string, baseSha: string): Promise<string> {
  // A shallow clone cannot resolve HEAD^1, but the commit object still lists its parents.
  const object = await git(job.cwd, ["cat-file", "commit", "HEAD"]).catch(() => "");
  const [header = ""] = object.split("\n\n");
  const [first, second] = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, parent]) => parent);
  if (first && second === headSha) return first;

  // The workflow checked out the branch itself, which lacks what the base has gained since they parted.
  const checkedOut = await git(job.cwd, ["rev-parse", "HEAD"]).catch(() => "");
  if (checkedOut !== headSha) return baseSha;
  const parting = await findMergeBase(job.api, baseSha, headSha).catch(() => undefined);
  return parting?.commit ?? baseSha;
}

/** The commit whose run the checkout should be compared with. */
export async function findBaseCommit(job: Job): Promise<string | undefined> {
  const { trigger } = job;
  switch (trigger.kind) {
    case "pull_request":
      return baseOfPullRequest(job, trigger.headSha, trigger.baseSha);
    case "merge_group":
      return trigger.baseSha;
    case "push":
      return trigger.before;
    default:
      return job.sha;
  }
}
