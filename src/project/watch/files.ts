import type { Stats } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { CLIENT_CONFIGS } from "../../suite/client-config.ts";
import { CONFIG_FILES } from "../../suite/config.ts";
import { hasFixtureEnding, isSearched } from "../../suite/discover.ts";
import { messageOf } from "../../support/errors.ts";
import { type Project, projectPath } from "../project.ts";

/** A save or a build is several events, and is taken to be over after this long without one. */
const QUIET_MS = 150;
/** A file that is written without pause must not hold back the changes to others. */
const LONGEST_WAIT_MS = 2000;

/** Says when to look at a project again. */
export class FileWatcher {
  readonly #signal: AbortSignal;
  readonly #warn: (message: string) => void;
  #watcher?: FSWatcher;
  #paths = "";
  #others: string[] = [];
  #isDirty = false;
  #wake = (): void => {};

  constructor(signal: AbortSignal, warn: (message: string) => void) {
    this.#signal = signal;
    this.#warn = warn;
    signal.addEventListener("abort", () => this.#wake());
  }

  /** Watches the fixtures, the configs and these other files. Resolves with whether that is new. */
  async follow({ cwd, options, settings }: Project, others = this.#others): Promise<boolean> {
    const configs = options.config ? [projectPath(cwd, options.config)] : CONFIG_FILES;
    const files = new Set([...configs, ".env", ...CLIENT_CONFIGS, ...others].map((file) => resolve(cwd, file)));
    const folder = resolve(cwd, settings.fixtures);
    const paths = [folder, ...[...files].sort()];
    if (paths.join("\0") === this.#paths) return false;
    this.#paths = paths.join("\0");
    this.#others = others;

    const ignored = (path: string, stats?: Stats): boolean =>
      !files.has(resolve(path)) && cannotBeFixture(relative(folder, path), stats);
    // A new watcher, because only a new one says when it is ready.
    const watcher = watch(paths, { ignoreInitial: true, ignored });
    watcher.on("error", (error) => this.#warn(`A change may be missed: ${messageOf(error)}`));
    watcher.on("all", () => {
      this.#isDirty = true;
      this.#wake();
    });
    await new Promise<void>((ready) => watcher.on("ready", ready));
    await this.close();
    this.#watcher = watcher;
    return true;
  }

  /** Waits until something has changed since the last call and has settled. False once the signal has aborted. */
  async nextChange(): Promise<boolean> {
    if (!this.#isDirty) await this.#nextEvent();
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (this.#isDirty && performance.now() < deadline) {
      this.#isDirty = false;
      await this.#nextEvent(QUIET_MS);
    }
    return !this.#signal.aborted;
  }

  async close(): Promise<void> {
    await this.#watcher?.close();
  }

  async #nextEvent(limit?: number): Promise<void> {
    if (this.#signal.aborted) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((wake) => {
      this.#wake = wake;
      if (limit !== undefined) timer = setTimeout(wake, limit);
    });
    clearTimeout(timer);
  }
}

/** By its path from the fixtures folder. Leaving these out only saves work. */
function cannotBeFixture(path: string, stats: Stats | undefined): boolean {
  const parts = path.split(sep);
  if (parts[0] === "..") return false;
  const folders = stats?.isDirectory() ? parts : parts.slice(0, -1);
  if (!folders.every(isSearched)) return true;
  return stats?.isFile() === true && !hasFixtureEnding(path);
}
