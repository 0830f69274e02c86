import { undefinedIfGone } from "../github/api.ts";
import { isBranchRun, listBranchRuns } from "../github/branch-runs.ts";
import { type Artifact, listRunArtifacts, openArtifact } from "../github/download.ts";
import type { Job } from "../job.ts";
import { historyName, RECORD_FILE } from "../names.ts";
import type { RunStore, StoredRun } from "./store.ts";

/** Each candidate costs a request, to learn whose run made it. */
const MOST_CANDIDATES = 10;

interface Candidate {
  artifact: Artifact;
  runId: number;
  commit: string;
}

export function openArtifactStore(job: Job, branch: string): RunStore {
  const { api } = job;
  const name = historyName(job.inputs.key, job.run.workflow, branch);
  let listing: ReturnType<typeof listNewest> | undefined;

  async function listNewest(): Promise<{ candidates: Candidate[]; isComplete: boolean }> {
    const { data } = await api("actions: read", (octokit, repo) =>
      octokit.rest.actions.listArtifactsForRepo({ ...repo, name, per_page: 100 }),
    );
    const candidates = data.artifacts.flatMap(({ workflow_run: run, ...artifact }): Candidate[] => {
      const isPlausible = run?.head_branch === branch && run.head_repository_id === run.repository_id;
      return isPlausible && run.id && run.head_sha ? [{ artifact, runId: run.id, commit: run.head_sha }] : [];
    });
    // By run first: the re-run of an old commit makes a new artifact, but not a new state of the branch.
    candidates.sort((a, b) => b.runId - a.runId || b.artifact.id - a.artifact.id);
    return { candidates, isComplete: data.total_count <= data.artifacts.length };
  }

  const stored = (commit: string, artifact: Artifact): StoredRun => ({
    commit,
    read: async () => (await openArtifact(api, artifact))(RECORD_FILE),
  });

  async function* trusted(candidates: Candidate[]): AsyncIterable<StoredRun> {
    for (const { artifact, runId, commit } of candidates.slice(0, MOST_CANDIDATES)) {
      const run = await api("actions: read", (octokit, repo) =>
        octokit.rest.actions.getWorkflowRun({ ...repo, run_id: runId }),
      ).catch(undefinedIfGone);
      if (run && isBranchRun(job, branch, run.data)) yield stored(commit, artifact);
    }
  }

  /** For a commit that is too old for the first page of artifacts. */
  async function* throughRuns(commit: string): AsyncIterable<StoredRun> {
    for (const run of (await listBranchRuns(job, branch, commit)).slice(0, MOST_CANDIDATES)) {
      for (const artifact of await listRunArtifacts(api, run.id, name)) yield stored(commit, artifact);
    }
  }

  return {
    async *runsOf(commits) {
      listing ??= listNewest();
      const { candidates, isComplete } = await listing;
      const [first] = commits;
      if (first && !isComplete && !candidates.some(({ commit }) => commit === first)) yield* throughRuns(first);
      yield* trusted(commits.flatMap((wanted) => candidates.filter(({ commit }) => commit === wanted)));
    },
    async *newest() {
      listing ??= listNewest();
      yield* trusted((await listing).candidates);
    },
  };
}
