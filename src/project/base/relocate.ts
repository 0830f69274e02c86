import { existsSync, realpathSync, statSync } from "node:fs";
import { delimiter, join, resolve, sep } from "node:path";
import type { Variables } from "../../record/secrets.ts";

// A path to something of the head's would have the base's fixtures start the head's server, and every change would
// go unseen. So each such path is pointed at the base's counterpart, however it is spelt.

/** For the real path of each file or folder of the head's, where the base has its own. */
export type Moves = Map<string, string>;

const START_OF_PATH = /(?<=^|[\s=:;,"'(<>]|file:\/\/|^-[a-zA-Z])(?:[A-Za-z]:[\\/]|\/(?!\/))/g;
const END_OF_NAME = /[\\/\s=:;,"')&|]|$/g;
const LONGEST_PATH = 4096;

export const realPath = (path: string): string | undefined =>
  existsSync(path) ? realpathSync.native(path) : undefined;

export const isInside = (folder: string, path: string): boolean => `${path}${sep}`.startsWith(join(folder, sep));

/** The text with every absolute path in it moved, also one that gets there through a symbolic link. */
export function relocate(text: string, moves: Moves): string {
  let result = "";
  let done = 0;
  for (const { index } of text.matchAll(START_OF_PATH)) {
    const found = index >= done && movedStartOf(text.slice(index, index + LONGEST_PATH), moves);
    if (!found) continue;
    result += text.slice(done, index) + found.moved;
    done = index + found.length;
  }
  return result + text.slice(done);
}

/** A path may hold spaces, so each place where it could end is tried, the shortest first. */
function movedStartOf(text: string, moves: Moves): { moved: string; length: number } | undefined {
  if ([...moves.values()].some((moved) => text.startsWith(moved + sep))) return undefined;
  for (const { index: length, 0: next } of text.matchAll(END_OF_NAME)) {
    if (length < 3) continue;
    const real = realPath(text.slice(0, length));
    if (!real && (next === "/" || next === sep)) return undefined;
    for (const [from, to] of moves) {
      if (real && isInside(from, real)) return { moved: to + real.slice(from.length), length };
    }
  }
  return undefined;
}

/** For text that a shell reads, where a path may also start with `~` or `$HOME`. */
export function relocateCommand(text: string, moves: Moves, home: string): string {
  return relocate(text, moves).replace(/(?:(?<![^\s=:])~|\$HOME|\$\{HOME\})(\/[^\s:;"')&|]*)/g, (written, rest) => {
    const moved = relocate(home + rest, moves);
    return moved === home + rest ? written : moved;
  });
}

export function relocateValues<T extends Variables>(values: T, moves: Moves): T {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value && relocate(value, moves)]),
  ) as T;
}

/** The absolute paths in a text that have no spaces. */
export function pathsIn(text: string): string[] {
  return Array.from(text.matchAll(START_OF_PATH), ({ index }) =>
    text.slice(index, index + LONGEST_PATH).replace(/(?<=..)[\s:;,"')&|].*/s, ""),
  );
}

/** Windows spells it `Path`. */
export const pathVariable = (env: Variables): string => Object.keys(env).find((name) => /^PATH$/i.test(name)) ?? "PATH";

export const searchPath = (env: Variables): string[] => (env[pathVariable(env)] ?? "").split(delimiter).filter(Boolean);

/** The file that a command would start. */
export function findProgram(command: string, env: Variables, cwd: string): string | undefined {
  const folders = /[\\/]/.test(command) ? [cwd] : searchPath(env);
  const endings = process.platform === "win32" ? [".exe", ".cmd", ""] : [""];
  return folders
    .flatMap((folder) => endings.map((ending) => resolve(cwd, folder, command + ending)))
    .find((file) => existsSync(file) && statSync(file).isFile());
}
