import { existsSync, mkdtempSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { textOf } from "./head-files.ts";
import { isInside, type Moves, realPath, relocate, relocateCommand } from "./relocate.ts";

// A server may reach the head's code through a file: a link, or a script that has the checkout's path written in.

const LONGEST_SCRIPT = 16 * 1024;

export interface LauncherPlaces {
  scratch: string;
  headRoot: string;
  moves: Moves;
  home: string;
}

/** What the base uses in place of a file that one of its servers starts or names. Most often it is that file. */
export function ownLauncher(file: string, { scratch, headRoot, moves, home }: LauncherPlaces): string {
  const real = realPath(file);
  if (!real) return file;
  const counterpart = relocate(real, moves);
  if (isInside(headRoot, real) && counterpart !== real && existsSync(counterpart)) return counterpart;
  const stats = statSync(real);
  if (!stats.isFile() || stats.size > LONGEST_SCRIPT) return file;

  const text = textOf(real);
  // In other code, a text such as "/app" is as likely a route as a path.
  if (!/^#!.*\b(?:ba|da|z)?sh\b/.test(text) && !real.endsWith(".sh")) return file;
  const moved = relocateCommand(text, moves, home);
  if (moved === text) return file;
  const own = isInside(scratch, real) ? file : join(mkdtempSync(join(scratch, "launcher-")), basename(file));
  writeFileSync(own, moved, { mode: stats.mode });
  return own;
}
