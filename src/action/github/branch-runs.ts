import { type Job, workflowPath } from "../job.ts";
import { BRANCH_EVENTS } from "../trigger.ts";

interface ListedRun {
  id: number;
  name?: string | null;
  path: string;
  event: string;
  status: string | null;
  head_sha: string;
  head_branch: string | null;
  repository?: { id: number };
  head_repository?: { id: number } | null;
}

/** False when GitHub leaves an id out. A fork's run is then still ruled out by its event. */
export const areDifferent = (a?: number, b?: number): boolean => Boolean(a && b && a !== b);

/** Whether it is another run of this workflow on the branch itself. A fork can name its own branch anything. */
export function isBranchRun(job: Job, branch: string, run: ListedRun): boolean {
  return (
    run.id !== job.run.id &&
    BRANCH_EVENTS.includes(run.event) &&
    !areDifferent(run.head_repository?.id, run.repository?.id) &&
    run.head_branch === branch &&
    [workflowPath(run.path), run.name].includes(job.run.workflow)
  );
}

/** The branch's own runs of this workflow at one commit or at any, newest first. */
export async function listBranchRuns(job: Job, branch: string, commit?: string): Promise<ListedRun[]> {
  const { data } = await job.api("actions: read", (octokit, repo) =>
    octokit.rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha: commit, branch, per_page: 100 }),
  );
  return data.workflow_runs.filter((run) => run.head_sha === (commit ?? run.head_sha) && isBranchRun(job, branch, run));
}
