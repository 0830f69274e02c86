import { messageOf } from "../../support/errors.ts";
import { logWarning } from "../log.ts";
import type { Api } from "./api.ts";

export const ACCEPT_LABEL = "mcp-eval:accept";

export interface PullRequest {
  number: number;
  head: { sha: string; repo?: { id: number } | null };
  labels: { name: string }[];
}

/** The pull request as it is now. The event's copy is never used instead: a re-run would see labels since removed. */
export async function readPullRequest(api: Api, number: number): Promise<PullRequest | undefined> {
  try {
    const reply = await api("pull-requests: read", (octokit, repo) =>
      octokit.rest.pulls.get({ ...repo, pull_number: number }),
    );
    return reply.data;
  } catch (error) {
    logWarning(`The pull request's labels could not be read, so ${ACCEPT_LABEL} waives nothing: ${messageOf(error)}.`);
    return undefined;
  }
}

export function hasAcceptLabel({ labels }: PullRequest): boolean {
  return labels.some(({ name }) => name.toLowerCase() === ACCEPT_LABEL);
}

/** The id of the event that last gave the label, which tells a label given again from one left on. 0 if unknown. */
export async function readLabelling(api: Api, number: number): Promise<number> {
  const events = await api("pull-requests: read", (octokit, repo) =>
    octokit.paginate(octokit.rest.issues.listEvents, { ...repo, issue_number: number, per_page: 100 }),
  ).catch(() => []);
  const given = events.filter(
    (one) => one.event === "labeled" && "label" in one && one.label.name.toLowerCase() === ACCEPT_LABEL,
  );
  return Math.max(0, ...given.map(({ id }) => id));
}
