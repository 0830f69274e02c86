import { undefinedIfGone } from "../github/api.ts";
import { type Artifact, listRunArtifacts, newestFirst, openArtifact } from "../github/artifacts.ts";
import { areDifferent, isBranchRun, listBranchRuns } from "../github/branch-runs.ts";
import type { Job } from "../job.ts";
import { historyName, RECORD_FILE } from "../names.ts";
import type { BranchStore, StoredRun } from "./store.ts";

/** Each candidate costs a request, to learn whose run made it. */
const MOST_CANDIDATES = 10;

interface Candidate {
  artifact: Artifact;
  runId: number;
  commit: string;
}

interface Listing {
  candidates: Candidate[];
  /** Whether a commit that has no candidate has no stored run. */
  isComplete: boolean;
}

export function openArtifactStore(job: Job, branch: string): BranchStore {
  const { api } = job;
  const name = historyName(job.inputs.key, job.run.workflow, branch);
  let listing: Promise<Listing> | undefined;

  function list(): Promise<Listing> {
    listing ??= listNewest();
    return listing;
  }

  async function listNewest(): Promise<Listing> {
    const { data } = await api("actions: read", (octokit, repo) =>
      octokit.rest.actions.listArtifactsForRepo({ ...repo, name, per_page: 100 }),
    );
    const plausible = newestFirst(data.artifacts).filter(
      ({ workflow_run: run }) =>
        (run?.head_branch ?? branch) === branch && !areDifferent(run?.head_repository_id, run?.repository_id),
    );
    const candidates = plausible.flatMap(({ workflow_run: run, ...artifact }): Candidate[] =>
      run?.id && run.head_sha ? [{ artifact, runId: run.id, commit: run.head_sha }] : [],
    );
    // By run first: the re-run of an old commit makes a new artifact, but not a new state of the branch.
    candidates.sort((a, b) => b.runId - a.runId);
    return {
      candidates,
      isComplete: data.total_count <= data.artifacts.length && candidates.length === plausible.length,
    };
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

  /** Finds artifacts through their workflow runs, for when the listing by name fails or is incomplete. */
  async function* throughRuns(commit?: string): AsyncIterable<StoredRun> {
    for (const run of (await listBranchRuns(job, branch, commit)).slice(0, MOST_CANDIDATES)) {
      for (const artifact of await listRunArtifacts(api, run.id, name)) yield stored(run.head_sha, artifact);
    }
  }

  async function* listed(commits: string[]): AsyncIterable<StoredRun> {
    const { candidates } = await list();
    yield* trusted(commits.flatMap((wanted) => candidates.filter(({ commit }) => commit === wanted)));
  }

  return {
    async *runsOf([first, ...others]) {
      if (!first) return;
      try {
        yield* listed([first]);
      } catch (error) {
        // The caller stops at the first usable run, so the error is thrown only if this finds none.
        yield* throughRuns(first);
        throw error;
      }
      const { candidates, isComplete } = await list();
      if (!isComplete && !candidates.some(({ commit }) => commit === first)) yield* throughRuns(first);
      yield* listed(others);
    },
    async *newest() {
      const { candidates, isComplete } = await list();
      yield* candidates.length > 0 || isComplete ? trusted(candidates) : throughRuns();
    },
  };
}
