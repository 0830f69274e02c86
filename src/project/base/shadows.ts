import { cpSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isInside, type Moves, realPath, relocate } from "./relocate.ts";

// A build may also copy its work to a place of its own choosing, as in `cp server ~/bin`. Where the head runs
// something from such a place, the base gets a copy of the place.

export interface ShadowInput {
  /** The paths that `setup` gives as arguments. */
  targets: string[];
  /** The files that the head's servers start or name, and the folders that they load modules from. */
  used: string[];
  /** The folders on PATH, which hold much else and are linked to, not copied. */
  onPath: string[];
  scratch: string;
  home: string;
}

export function shadowTargets({ targets, used, onPath, scratch, home }: ShadowInput, moves: Moves): void {
  const ofHead = used.flatMap((path) => (realPath(path) ? join(realPath(dirname(path)) ?? "", basename(path)) : []));
  const pathFolders = onPath.map(realPath);
  for (const target of targets) {
    const real = realPath(target);
    const folder = real && (statSync(real).isDirectory() ? real : realPath(dirname(target)));
    const inside = ofHead.filter((path) => folder && isInside(folder, path));
    const isTooWide = [scratch, home, ...moves.keys()].some((path) => folder && isInside(folder, path));
    if (!folder || inside.length === 0 || isTooWide || relocate(folder, moves) !== folder) continue;
    const shadow = join(scratch, `copy-${moves.size}`);
    if (pathFolders.includes(folder)) linkAllBut(inside, folder, shadow);
    else if (pathFolders.some((path) => path && isInside(folder, path))) continue;
    else cpSync(folder, shadow, { recursive: true, verbatimSymlinks: true });
    moves.set(folder, shadow);
  }
}

function linkAllBut(copied: string[], folder: string, shadow: string): void {
  mkdirSync(shadow);
  for (const name of readdirSync(folder)) {
    const [from, to] = [join(folder, name), join(shadow, name)];
    if (copied.includes(from)) cpSync(from, to, { recursive: true, dereference: true });
    else symlinkSync(from, to);
  }
}
