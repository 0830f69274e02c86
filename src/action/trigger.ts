/** What started the workflow. `branch` is the branch whose stored runs are the baselines. */
export type Trigger =
  | { kind: "pull_request"; branch: string; number: number; headSha: string; baseSha: string }
  | { kind: "merge_group"; branch: string; number?: number; baseSha: string }
  /** A tag has no `branch`, and a new branch no `before`. */
  | { kind: "push"; branch?: string; before?: string }
  /** A push or a manual run on `ownBranch`, which is yet to be merged into `branch`. */
  | { kind: "topic"; branch: string; ownBranch: string; number?: number | undefined; baseSha: string }
  /** A schedule, a manual run, or any other event that changes no code. */
  | { kind: "standing"; branch?: string }
  /** These run with the base repository's secrets on behalf of anyone's pull request. */
  | { kind: "privileged"; finishedRun?: FinishedRun };

/** The run that a `workflow_run` event reports. */
export interface FinishedRun {
  id: number;
  run_attempt: number;
  event: string;
  path: string;
  conclusion: string | null;
  html_url: string;
  head_sha: string;
  head_branch: string;
  head_repository: { id: number; owner: { login: string } } | null;
}

interface Payload {
  before?: string;
  pull_request?: { number: number; head: { sha: string }; base: { sha: string; ref: string } };
  merge_group?: { base_sha: string; base_ref: string; head_ref: string };
  workflow_run?: FinishedRun;
}

/** The events that run a branch's own code. Only their runs are stored and trusted as baselines. */
export const BRANCH_EVENTS = ["push", "schedule", "workflow_dispatch"];

const branchOf = (ref: string): string | undefined => /^refs\/heads\/(.+)$/.exec(ref)?.[1];

export function readTrigger(event: string, ref: string, payload: Payload): Trigger {
  if (event === "pull_request_target" || event === "workflow_run") {
    return { kind: "privileged", finishedRun: payload.workflow_run };
  }
  if (payload.pull_request) {
    const { number, head, base } = payload.pull_request;
    return { kind: "pull_request", branch: base.ref, number, headSha: head.sha, baseSha: base.sha };
  }
  if (payload.merge_group) {
    const { base_sha, base_ref, head_ref } = payload.merge_group;
    // The payload names its pull request only in the queue's branch: gh-readonly-queue/main/pr-12-<commit>.
    const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(head_ref)?.[1]) || undefined;
    return { kind: "merge_group", branch: branchOf(base_ref) ?? base_ref, number, baseSha: base_sha };
  }
  if (event !== "push") return { kind: "standing", branch: branchOf(ref) };
  return {
    kind: "push",
    branch: branchOf(ref),
    before: /^0*$/.test(payload.before ?? "") ? undefined : payload.before,
  };
}
