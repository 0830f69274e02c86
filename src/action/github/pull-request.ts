import { messageOf } from "../../support/errors.ts";
import { logWarning } from "../log.ts";
import type { Api } from "./api.ts";

const ACCEPT_LABEL = "mcp-eval:accept";

export interface PullRequest {
  number: number;
  head: { sha: string };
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

export function waiverOf(pull: PullRequest | undefined): string | undefined {
  return pull?.labels.some(({ name }) => name.toLowerCase() === ACCEPT_LABEL) ? `the label ${ACCEPT_LABEL}` : undefined;
}
