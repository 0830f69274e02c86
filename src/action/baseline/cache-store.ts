import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { RunRecord } from "../../record/run.ts";
import { UsageError } from "../../support/errors.ts";
import type { Job } from "../job.ts";
import { historyName } from "../names.ts";
import { restoreFromCache } from "./cache-restore.ts";
import type { BranchStore, StoredRun } from "./store.ts";

type Cache = typeof import("@actions/cache");

/** The cache takes ten keys in one lookup, and the first is given twice. */
const KEYS_PER_LOOKUP = 9;
const MOST_COMMITS = 2 * KEYS_PER_LOOKUP;

/** A path is part of an entry's identity, so it must not depend on where a runner keeps its workspace. */
const ENTRY_FOLDER = ".mcp-eval-cache";
const ENTRY_FILE = `${ENTRY_FOLDER}/record.json`;

const keyPrefix = (job: Job, branch: string): string => `${historyName(job.inputs.key, job.run.workflow, branch)}-`;

async function withEntryFile<T>(job: Job, work: (file: string, cache: Cache) => Promise<T>): Promise<T> {
  const cache = await import("@actions/cache");
  if (!cache.isFeatureAvailable()) throw new Error("this runner has no cache service");
  await mkdir(join(job.workspace, ENTRY_FOLDER), { recursive: true });
  try {
    return await work(join(job.workspace, ENTRY_FILE), cache);
  } finally {
    await rm(join(job.workspace, ENTRY_FOLDER), { recursive: true, force: true });
  }
}

export function openCacheStore(job: Job, branch: string): BranchStore {
  const prefix = keyPrefix(job, branch);

  /** The newest entry under the first of these prefixes that has one. */
  const restore = (prefixes: string[]): Promise<StoredRun | undefined> =>
    withEntryFile(job, async (file) => {
      const matched = await restoreFromCache({ file: ENTRY_FILE, prefixes });
      if (!matched) return undefined;
      const text = await readFile(file, "utf8").catch(() => undefined);
      return {
        commit: matched.slice(prefix.length).replace(/-.*/, ""),
        read: async () => text ?? Promise.reject(new UsageError("The cache entry holds no record.")),
      };
    });

  return {
    async *runsOf(commits) {
      const remaining = commits.slice(0, MOST_COMMITS);
      while (remaining.length > 0) {
        const asked = remaining.slice(0, KEYS_PER_LOOKUP);
        const run = await restore(asked.map((commit) => `${prefix}${commit}-`));
        const position = run ? asked.indexOf(run.commit) : -1;
        if (run && position >= 0) yield run;
        remaining.splice(0, position + 1 || asked.length);
      }
    },
    async *newest() {
      const run = await restore([prefix]);
      if (run) yield run;
    },
  };
}

export function saveToCache(job: Job, branch: string, record: RunRecord): Promise<void> {
  return withEntryFile(job, async (file, cache) => {
    await writeFile(file, JSON.stringify(record));
    const key = `${keyPrefix(job, branch)}${record.commit ?? job.sha}-${job.run.id}-${job.run.attempt}`;
    if ((await cache.saveCache([ENTRY_FILE], key)) === -1) {
      throw new Error("the cache did not take it. If matrix legs share a `key`, give each its own");
    }
  });
}
