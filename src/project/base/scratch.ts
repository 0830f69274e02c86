import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readlinkSync, realpathSync, rmSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { sha256 } from "../../support/hash.ts";

/** A process id means something only on its machine and in its container, and those can share a temp folder. */
function prefix(): string {
  const container = existsSync("/proc/self/ns/pid") ? readlinkSync("/proc/self/ns/pid") : "";
  return `mcp-eval-base-${sha256(`${hostname()} ${container} ${process.getuid?.()}`).slice(0, 6)}-`;
}

/** Gives `use` a temporary folder for all that belongs to the base: its checkout and what its build installs. */
export async function withScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  clearAbandonedFolders();
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), `${prefix()}${process.pid}-`)));
  // Synchronous, so that it also works when a second interrupt ends the process at once.
  const onExit = (): void => remove(folder);
  process.once("exit", onExit);
  try {
    return await use(folder);
  } finally {
    process.off("exit", onExit);
    remove(folder);
  }
}

/** Removes the folders of runs that were killed. */
export function clearAbandonedFolders(): void {
  const start = prefix();
  for (const name of existsSync(tmpdir()) ? readdirSync(tmpdir()) : []) {
    if (name.startsWith(start) && isGone(Number.parseInt(name.slice(start.length), 10))) remove(join(tmpdir(), name));
  }
}

function isGone(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

function remove(folder: string): void {
  for (const isLastTry of [false, true]) {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
      return;
    } catch {
      // Go makes its module cache read-only. What still cannot be removed says nothing about the run.
      if (!isLastTry) spawnSync("chmod", ["-R", "u+w", folder]);
    }
  }
}
