import { parseRecord } from "../../record/format.ts";
import type { RunRecord } from "../../record/run.ts";
import { describeFilter } from "../../runner/selection.ts";
import { UsageError } from "../../support/errors.ts";
import { git } from "../../support/git.ts";
import { count } from "../../support/words.ts";
import { findMergeBase, listAncestors } from "../github/commits.ts";
import type { Job } from "../job.ts";
import { openArtifactStore } from "./artifact-store.ts";
import { openCacheStore } from "./cache-store.ts";
import type { StoredRun } from "./store.ts";

const MOST_PASSED_OVER = 5;

export interface Ancestor {
  record: RunRecord;
  /** As in "3 commits". */
  behind: string;
}

/** The usable records among a branch's stored runs. Every method throws when the store cannot be read. */
export interface StoredRuns {
  of(commit: string): Promise<RunRecord | undefined>;
  newest(): Promise<RunRecord | undefined>;
  nearestAncestorOf(commit: string): Promise<Ancestor | undefined>;
}

export const shortSha = (commit: string): string => commit.slice(0, 7);

/** False for a run in which a server never started, which cannot show what that server has lost. */
export const hasEveryContract = ({ servers }: RunRecord): boolean =>
  servers.every(({ contract, error }) => contract || error === undefined);

async function readWholeRun({ commit, read }: StoredRun, filter: string): Promise<RunRecord> {
  const record = parseRecord(await read());
  if (record.shard || (record.partial && record.suite_name !== filter))
    throw new UsageError("It holds only a part of the suite.");
  // Without git, a record names no commit, and the run's own is all there is to go by.
  if (record.commit && record.commit !== commit) throw new UsageError("Its job checked out another commit.");
  // Build steps often edit the checkout, but they edit the head's alike, so the run still stands for its commit.
  return { ...record, commit, dirty: false };
}

async function ancestorsInCheckout({ cwd }: Job, commit: string): Promise<string[]> {
  const listed = await git(cwd, ["rev-list", "--max-count=100", "--end-of-options", commit]).catch(() => commit);
  return listed.split("\n");
}

/** `notes` gains a sentence for each record that is passed over. */
export function openStoredRuns(job: Job, branch: string, notes: Set<string>): StoredRuns {
  const store = job.inputs.history === "cache" ? openCacheStore(job, branch) : openArtifactStore(job, branch);

  /** The first good run, else the first that can be read. */
  async function firstUsable(
    runs: AsyncIterable<StoredRun>,
    isGood = hasEveryContract,
  ): Promise<RunRecord | undefined> {
    let passedOver = 0;
    let dead: RunRecord | undefined;
    for await (const run of runs) {
      try {
        const record = await readWholeRun(run, describeFilter(job.inputs.filter));
        if (isGood(record)) return record;
        dead ??= record;
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        notes.add(`The stored run of ${shortSha(run.commit)} was passed over. ${error.message}`);
      }
      if (++passedOver === MOST_PASSED_OVER) break;
    }
    return dead;
  }

  /** `line` is a commit and then its ancestors. */
  async function nearestAmong(line: string[]): Promise<Ancestor | undefined> {
    const record = await firstUsable(store.runsOf(line.slice(1)));
    return record && { record, behind: count(line.indexOf(record.commit ?? ""), "commit") };
  }

  /** A workflow with a path filter may have last run hundreds of commits ago. */
  async function newestIfAncestorOf(commit: string): Promise<Ancestor | undefined> {
    const record = await firstUsable(store.newest());
    const meeting = record?.commit ? await findMergeBase(job.api, record.commit, commit) : undefined;
    if (!record || !meeting || meeting.commit !== record.commit) return undefined;
    return { record, behind: count(meeting.behindHead, "commit") };
  }

  return {
    of: (commit) => firstUsable(store.runsOf([commit])),
    newest: () => firstUsable(store.newest(), () => true),

    async nearestAncestorOf(commit) {
      const { value: newest } = await store.newest()[Symbol.asyncIterator]().next();
      if (!newest) return undefined;
      let fault: unknown;
      const line = await listAncestors(job.api, commit).catch((error: unknown) => {
        fault = error;
        return ancestorsInCheckout(job, commit);
      });
      const ancestor = (await nearestAmong(line)) ?? (await newestIfAncestorOf(commit));
      // Without the whole list, finding none does not show that there is none.
      if (!ancestor && fault) throw fault;
      return ancestor;
    },
  };
}
