import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createIgnoredFolder, writeAtomically } from "../../support/files.ts";
import type { RunRecord } from "../run.ts";
import { timeInName } from "./own-files.ts";
import { KEPT_RUNS, type RunStore, readOrWarn, type Warn } from "./store.ts";

const PARTIAL = ".partial.json";

/** A file for each run, named so that the names sort by time. With no index to share, runs cannot collide. */
export function openFolderStore(root: string, name: string, warn: Warn): RunStore {
  const folder = join(root, name);
  const newestNames = (): string[] =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((file) => file.endsWith(".json"))
      .sort()
      .reverse();
  const read = (file: string): Promise<RunRecord | undefined> =>
    readOrWarn(join(folder, file), () => readUnlessPruned(join(folder, file)), warn);

  return {
    async save(record) {
      createIgnoredFolder(root, name);
      writeAtomically(
        join(folder, `${timeInName(record.ended_at)}_${record.run_id}${record.partial ? PARTIAL : ".json"}`),
        JSON.stringify(record),
      );
      const surplus = newestNames()
        .filter((file) => file.endsWith(PARTIAL) === record.partial)
        .slice(KEPT_RUNS);
      for (const file of surplus) if (await read(file)) rmSync(join(folder, file), { force: true });
    },
    async find(id) {
      const file = newestNames().find((candidate) => candidate.includes(`_${id}`));
      return file === undefined ? undefined : read(file);
    },
    async *newestFirst() {
      for (const file of newestNames()) {
        const record = await read(file);
        if (record) yield record;
      }
    },
    close() {},
  };
}

function readUnlessPruned(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
