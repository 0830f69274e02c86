import { setTimeout as sleep } from "node:timers/promises";
import { listBranchRuns } from "../github/branch-runs.ts";
import type { Job } from "../job.ts";
import { logInfo } from "../log.ts";

/** From the start of the search, so the time that the suite took counts. */
const LONGEST_WAIT_MS = 60_000;
const LONGEST_PAUSE_MS = 10_000;

/** Calls `look` until it finds something, the commit has no unfinished run, or the wait is over. */
export async function waitForRun<T>(
  job: Job,
  { branch, commit, since }: { branch: string; commit: string; since: number },
  look: () => Promise<T | undefined>,
): Promise<T | undefined> {
  for (let pause = 1000; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    // Asked before looking, so that a run which finishes in between is not missed. The cache needs no permission
    // to list runs, and without it there is only the one look.
    const runs = await listBranchRuns(job, branch, commit).catch(() => []);
    const found = await look();
    const left = since + LONGEST_WAIT_MS - Date.now();
    if (found || left <= 0 || runs.every(({ status }) => status === "completed")) return found;
    logInfo(`Waiting up to ${Math.ceil(left / 1000)} s for the run of the base commit.`);
    await sleep(Math.min(pause, left), undefined, { signal: job.signal });
  }
}
