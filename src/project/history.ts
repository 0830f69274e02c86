import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { withoutRepeats } from "../record/events.ts";
import type { RunRecord, RunSummary } from "../record/run.ts";
import { openFolderStore } from "../record/stores/folder-store.ts";
import type { RunStore, Warn } from "../record/stores/store.ts";
import { summarizeRun } from "../record/totals.ts";
import { describeFilter, type Filter } from "../runner/selection.ts";
import { messageOf, UsageError } from "../support/errors.ts";
import { createIgnoredFolder } from "../support/files.ts";
import { earlierRunsOf } from "../verdict/gate.ts";
import { type BegunRun, clearAttempts, noteAttempt } from "./attempts.ts";
import { type Project, projectPath } from "./project.ts";
import { WHOLE_SUITE } from "./run.ts";

/** Enough of an id that a typing slip does not name some run by chance. */
const MIN_ID_LENGTH = 4;

/** A project's stored runs. */
export interface History {
  /** A run that cannot be stored is still judged, so this only warns. It settles what was begun until `begunAt`. */
  save(record: RunRecord, begunAt?: number): Promise<void>;
  /** The stored run with this id, or the start of one. */
  find(id: string): Promise<RunRecord | undefined>;
  /** The run that a user named, by a record's path or by an id. */
  load(reference: string): Promise<RunRecord>;
  newest(matches?: (record: RunRecord) => boolean): Promise<RunRecord | undefined>;
  /** Up to `limit` runs of the same suite that ended before this one, newest first. */
  before(record: RunRecord, limit: number): Promise<RunSummary[]>;
  /** Runs of base commits, kept apart so that they never count as the project's own. */
  bases: RunStore;
}

export async function withHistory<T>(project: Project, warn: Warn, use: (history: History) => Promise<T>): Promise<T> {
  const { cwd, settings } = project;
  const warnOnce = withoutRepeats(warn);
  const root = resolve(cwd, settings.history_dir);
  const bases = openFolderStore(root, "bases", warnOnce);
  const store = settings.db
    ? (await import("../record/stores/sqlite-store.ts")).openSqliteStore(resolve(cwd, settings.db), cwd, warnOnce)
    : openFolderStore(root, "runs", warnOnce);

  const history: History = {
    bases,
    async save(record, begunAt = record.started_at) {
      try {
        await store.save(record);
        clearAttempts(attemptOf(project, record.shard ? SHARD : record.suite_name), begunAt);
      } catch (error) {
        warn(`The run could not be stored: ${messageOf(error)}`);
      }
    },
    find: async (id) => (id.length < MIN_ID_LENGTH ? undefined : ((await store.find(id)) ?? bases.find(id))),
    async load(reference) {
      const path = resolve(cwd, projectPath(cwd, reference));
      if (existsSync(path) && statSync(path).isFile()) return readRecordFile(path, reference);
      const stored = await history.find(reference);
      if (stored) return stored;
      throw new UsageError(
        `"${reference}" is neither a record's path nor the id of a run in ${settings.db ?? settings.history_dir}.`,
      );
    },
    newest: (matches = () => true) => newestIn(store, matches),
    async before(record, limit) {
      const earlier: RunSummary[] = [];
      if (limit < 1) return earlier;
      for await (const run of store.newestFirst()) {
        if (run.ended_at <= record.ended_at) earlier.push(...earlierRunsOf(record, [run]).map(summarizeRun));
        if (earlier.length === limit) break;
      }
      return earlier;
    },
  };
  return use(history).finally(store.close);
}

/** Made before the first run, so that a server which lists its working directory always sees the same. */
export function createHistoryFolders({ cwd, settings }: Project, names = ["runs"]): void {
  if (!settings.db) for (const name of names) createIgnoredFolder(resolve(cwd, settings.history_dir), name);
}

/** Call it before a run, so that `gate` can tell if that run is never stored. */
export function beginIn(project: Project, suiteName: string): void {
  try {
    createHistoryFolders(project);
  } catch {
    // Saving fails too, and says why.
  }
  noteAttempt(attemptOf(project, suiteName));
}

const SHARD = "a shard";

/** The name under which a run of these cases is begun. A shard is not the suite that `gate` judges. */
export function attemptName(filter: Omit<Filter, "shard"> & { shard?: unknown } = {}): string {
  return filter.shard ? SHARD : describeFilter({ ...filter, shard: undefined }) || WHOLE_SUITE;
}

export function attemptOf({ cwd, settings }: Project, suiteName: string): BegunRun {
  const folder = settings.db ? undefined : settings.history_dir;
  return { cwd, folder, suiteName, fixtures: settings.fixtures };
}

export async function newestIn(
  store: RunStore,
  matches: (record: RunRecord) => boolean,
): Promise<RunRecord | undefined> {
  for await (const record of store.newestFirst()) if (matches(record)) return record;
  return undefined;
}

async function readRecordFile(path: string, reference: string): Promise<RunRecord> {
  const { parseRecord } = await import("../record/format.ts");
  try {
    return parseRecord(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new UsageError(`Cannot read ${reference}: ${messageOf(error)}`);
  }
}
