import { existsSync } from "node:fs";
import { noteAttempt } from "../project/attempts.ts";
import { beginIn } from "../project/history.ts";
import type { Project } from "../project/project.ts";
import { DEFAULT_SETTINGS } from "../record/settings.ts";
import type { Flags } from "./flags.ts";
import { openProjectWith } from "./project.ts";

/** Opens the project for a command that stores a run. If it ends early from here on, `gate` will know. */
export async function beginRun(suiteName: string, flags: Flags): Promise<Project> {
  try {
    const project = await openProjectWith(flags);
    if (!flags.watch) beginIn(project, suiteName);
    return project;
  } catch (error) {
    // The config may name another history, so its folder is known only if the usual one is there.
    const folder = DEFAULT_SETTINGS.history_dir;
    const isUsual = existsSync(folder) && !("historyDir" in flags || "db" in flags || "dbPath" in flags);
    noteAttempt({ cwd: process.cwd(), suiteName, folder: isUsual ? folder : undefined });
    throw error;
  }
}
