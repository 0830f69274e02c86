import { UsageError } from "../../record/errors.ts";
import { parseRecord } from "../../record/format.ts";
import type { RunRecord } from "../../record/run.ts";
import { count } from "../../text/words.ts";
import { findMergeBase, listAncestors } from "../github/commits.ts";
import type { Job } from "../job.ts";
import { openArtifactStore } from "./artifact-store.ts";
import { openCacheStore } from "./cache-store.ts";
import type { StoredRun } from "./store.ts";

const MOST_PASSED_OVER = 5;

/** The usable records among a branch's stored runs. Every method throws when the store cannot be read. */
export interface StoredRuns {
  of(commit: string): Promise<RunRecord | undefined>;
  newest(): Promise<RunRecord | undefined>;
  /** With how far behind it is, as in "3 commits". */
  nearestAncestorOf(commit: string): Promise<{ record: RunRecord; behind: string } | undefined>;
}

export const shortSha = (commit: string): string => commit.slice(0, 7);

async function readWholeRun({ commit, read }: StoredRun): Promise<RunRecord> {
  const record = parseRecord(await read());
  if (record.partial || record.shard) throw new UsageError("It holds only a part of the suite.");
  // Without git, a record names no commit, and the run's own is all there is to go by.
  if (record.commit && record.commit !== commit) throw new UsageError("Its job checked out another commit.");
  // Build steps often edit the checkout. In CI that is still the commit, built as the head is.
  return { ...record, commit, dirty: false };
}

/** `notes` gains a sentence for each record that is passed over. */
export function openStoredRuns(job: Job, branch: string, notes: Set<string>): StoredRuns {
  const store = job.inputs.history === "cache" ? openCacheStore(job, branch) : openArtifactStore(job, branch);

  async function firstUsable(runs: AsyncIterable<StoredRun>): Promise<RunRecord | undefined> {
    let passedOver = 0;
    for await (const run of runs) {
      try {
        return await readWholeRun(run);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        notes.add(`The stored run of ${shortSha(run.commit)} was passed over. ${error.message}`);
        if (++passedOver === MOST_PASSED_OVER) break;
      }
    }
    return undefined;
  }

  return {
    of: (commit) => firstUsable(store.runsOf([commit])),
    newest: () => firstUsable(store.newest()),

    async nearestAncestorOf(commit) {
      const { value: newest } = await store.newest()[Symbol.asyncIterator]().next();
      if (!newest) return undefined;
      const ancestors = (await listAncestors(job.api, commit)).filter((ancestor) => ancestor !== commit);
      const near = await firstUsable(store.runsOf(ancestors));
      if (near) return { record: near, behind: count(ancestors.indexOf(near.commit ?? "") + 1, "commit") };

      // A workflow with a path filter may have last run hundreds of commits ago.
      const far = await firstUsable(store.newest());
      const meeting = far?.commit ? await findMergeBase(job.api, far.commit, commit) : undefined;
      if (!far || meeting?.commit !== far.commit) return undefined;
      return { record: far, behind: count(meeting.behindHead, "commit") };
    },
  };
}
