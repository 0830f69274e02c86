import { type Api, undefinedIfGone } from "./api.ts";

/** The commit and up to 99 of its ancestors, newest first. The checkout is usually too shallow to know them. */
export async function listAncestors(api: Api, commit: string): Promise<string[]> {
  const reply = await api("contents: read", (octokit, repo) =>
    octokit.rest.repos.listCommits({ ...repo, sha: commit, per_page: 100 }),
  );
  return reply.data.map(({ sha }) => sha);
}

/** Where two commits' histories meet, and how many commits `head` has gained since. Undefined if they never do. */
export async function findMergeBase(
  api: Api,
  base: string,
  head: string,
): Promise<{ commit: string; behindHead: number } | undefined> {
  const reply = await api("contents: read", (octokit, repo) =>
    octokit.rest.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 }),
  ).catch(undefinedIfGone);
  return reply && { commit: reply.data.merge_base_commit.sha, behindHead: reply.data.ahead_by };
}
