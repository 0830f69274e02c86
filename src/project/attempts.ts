import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { timeInName } from "../record/stores/own-files.ts";
import { sha256 } from "../support/hash.ts";

// A run that is never stored leaves no record, and `gate` would pass on the one before it. So each run first leaves
// an empty file, which goes when a run of the same suite that is no older has been stored.

export interface BegunRun {
  cwd: string;
  /** The history folder. Absent when runs are kept in a database, or it is not known where. */
  folder?: string | undefined;
  suiteName: string;
  /** Absent when the run did not get as far as knowing it. */
  fixtures?: string | undefined;
}

const idOf = (text: string): string => sha256(text).slice(0, 8);
const UNKNOWN = "any";

/** The temp folder serves when the history cannot be written, which is one of the things to be noticed. */
function placesOf({ cwd, folder }: BegunRun): string[] {
  const elsewhere = join(tmpdir(), `mcp-eval-unfinished-${idOf(`${process.getuid?.()} ${cwd}`)}`);
  return folder ? [resolve(cwd, folder), elsewhere] : [elsewhere];
}

export function noteAttempt(attempt: BegunRun): void {
  const { suiteName, fixtures } = attempt;
  const name = `${timeInName(Date.now())}_${idOf(suiteName)}-${fixtures ? idOf(fixtures) : UNKNOWN}.unfinished`;
  for (const place of placesOf(attempt)) {
    try {
      mkdirSync(place, { recursive: true });
      writeFileSync(join(place, name), "");
      return;
    } catch {
      // The next place may do. With none, the run itself must still go on.
    }
  }
}

/** The notes of this suite. Without `fixtures`, those of every folder. */
function notesOf(attempt: BegunRun): { path: string; time: string }[] {
  const folders = attempt.fixtures ? `${idOf(attempt.fixtures)}|${UNKNOWN}` : "\\w+";
  const pattern = new RegExp(`^(.+Z)_${idOf(attempt.suiteName)}-(?:${folders})\\.unfinished$`);
  return placesOf(attempt).flatMap((place) =>
    (existsSync(`${place}/.`) ? readdirSync(place) : []).flatMap((name) => {
      const time = pattern.exec(name)?.[1];
      return time ? [{ path: join(place, name), time }] : [];
    }),
  );
}

export function clearAttempts(attempt: BegunRun, until: number): void {
  for (const { path, time } of notesOf(attempt)) if (time <= timeInName(until)) rmSync(path, { force: true });
  const elsewhere = placesOf(attempt).at(-1) ?? "";
  if (existsSync(elsewhere) && readdirSync(elsewhere).length === 0) rmSync(elsewhere, { recursive: true, force: true });
}

export function hasAttemptAfter(attempt: BegunRun, moment: number): boolean {
  return notesOf(attempt).some(({ time }) => time > timeInName(moment));
}
