import { existsSync, mkdirSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { messageOf, UsageError } from "../../support/errors.ts";
import type { RunRecord } from "../run.ts";
import { KEPT_RUNS, type RunStore, readOrWarn, type Warn } from "./store.ts";

type Row = Record<string, string>;

/** As much of `node:sqlite` as we use. Node 20's types lack it. */
interface Database {
  exec(sql: string): void;
  prepare(sql: string): { run(...values: (string | number)[]): unknown; all(...values: (string | number)[]): Row[] };
  close(): void;
}

const SETUP = `
  PRAGMA busy_timeout = 10000;
  CREATE TABLE IF NOT EXISTS mcp_eval_runs (
    run_id TEXT PRIMARY KEY, project TEXT NOT NULL, ended_at INTEGER NOT NULL, partial INTEGER NOT NULL, record TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS mcp_eval_runs_by_time ON mcp_eval_runs (project, ended_at, partial, run_id);`;

/** Keeps runs in one table of its own, whatever else the file holds. Projects that share the file do not mix. */
export function openSqliteStore(path: string, projectFolder: string, warn: Warn): RunStore {
  const project = relative(dirname(path), projectFolder).replaceAll(sep, "/");
  // Reading does not create the file.
  let isOnDisk = existsSync(path);
  let database = openDatabase(isOnDisk ? path : ":memory:");
  const newestIds = (condition: string, ...values: (string | number)[]): string[] =>
    database
      .prepare(`SELECT run_id FROM mcp_eval_runs WHERE project = ? AND ${condition} ORDER BY ended_at DESC`)
      .all(project, ...values)
      .map((row) => String(row.run_id));
  const read = (id: string): Promise<RunRecord | undefined> =>
    readOrWarn(
      `${id} in ${path}`,
      () => database.prepare("SELECT record FROM mcp_eval_runs WHERE run_id = ?").all(id)[0]?.record,
      warn,
    );

  return {
    async save(record) {
      if (!isOnDisk) {
        mkdirSync(dirname(path), { recursive: true });
        database = openDatabase(path);
        isOnDisk = true;
      }
      const partial = Number(record.partial);
      database
        .prepare("INSERT OR REPLACE INTO mcp_eval_runs VALUES (?, ?, ?, ?, ?)")
        .run(record.run_id, project, record.ended_at, partial, JSON.stringify(record));
      for (const id of newestIds("partial = ?", partial).slice(KEPT_RUNS)) {
        if (await read(id)) database.prepare("DELETE FROM mcp_eval_runs WHERE run_id = ?").run(id);
      }
    },
    async find(id) {
      const [found] = newestIds("instr(run_id, ?) = 1", id);
      return found === undefined ? undefined : read(found);
    },
    async *newestFirst() {
      for (const id of newestIds("TRUE")) {
        const record = await read(id);
        if (record) yield record;
      }
    },
    close: () => database.close(),
  };
}

function openDatabase(path: string): Database {
  const sqlite = process.getBuiltinModule("node:sqlite") as
    | { DatabaseSync: new (path: string) => Database }
    | undefined;
  if (!sqlite) {
    throw new UsageError(
      `--db needs node:sqlite, which came with Node 22.13; this is Node ${process.versions.node}. Without --db, history is kept in a folder.`,
    );
  }
  try {
    const database = new sqlite.DatabaseSync(path);
    database.exec(SETUP);
    return database;
  } catch (error) {
    throw new UsageError(`Cannot use ${path} as the history database: ${messageOf(error)}`);
  }
}
