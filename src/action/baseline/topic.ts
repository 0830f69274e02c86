import { messageOf, UsageError } from "../../support/errors.ts";
import { findMergeBase } from "../github/commits.ts";
import type { Job } from "../job.ts";
import type { Trigger } from "../trigger.ts";

/**
 * A push or a manual run on a topic branch reports the same check as its pull request does, so it is judged as that
 * would be. Other triggers are returned as they are.
 */
export async function recogniseTopic({ trigger, defaultBranch, api, sha }: Job): Promise<Trigger> {
  const own = (trigger.kind === "push" || trigger.kind === "standing") && trigger.branch;
  if (!own || !defaultBranch || own === defaultBranch) return trigger;

  // When pull requests cannot be read, the branch counts as a topic: that errs towards red.
  const list = (state: "open" | "closed", side: "head" | "base") =>
    api("pull-requests: read", async (octokit, repo) => {
      const filter = side === "head" ? { head: `${repo.owner}:${own}` } : { base: own };
      return (await octokit.rest.pulls.list({ ...repo, state, ...filter, per_page: 100 })).data;
    }).catch(() => []);
  const [open, closed] = await Promise.all([list("open", "head"), list("closed", "base")]);
  const pull = open.find(({ head }) => head.ref === own);
  const merged = closed.filter(({ base, merged_at }) => base.ref === own && merged_at);
  // A branch that pull requests are merged into, such as a release branch, is a base itself.
  if (pull ? merged.some(({ merge_commit_sha }) => merge_commit_sha === sha) : merged.length > 0) return trigger;

  const branch = pull?.base.ref ?? defaultBranch;
  const parting = await findMergeBase(api, branch, sha).catch((error: unknown) => {
    throw new UsageError(`Where ${own} left ${branch} could not be read: ${messageOf(error)}`);
  });
  return { kind: "topic", branch, ownBranch: own, number: pull?.number, baseSha: parting?.commit ?? branch };
}
