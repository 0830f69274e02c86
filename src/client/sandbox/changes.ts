import { type BigIntStats, copyFileSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** A folder of ours that holds what a server writes below `path`. */
export interface Tree {
  source: string;
  path: string;
}

export interface ChangedFile {
  /** As the server sees it. A folder's ends in a slash. */
  path: string;
  change: "written" | "deleted";
  /** Nothing was at its path before. */
  isNew?: boolean;
  /** Of a plain file of at most 1 MB. */
  content?: Buffer | undefined;
}

const MAX_CONTENT_BYTES = 1024 * 1024;
const TEMP = join(tmpdir(), "/");

/** What Python, tsx, Node and Go compile on the way. It is checked against its source before use, and is no state. */
function isCompiled(path: string): boolean {
  return /\/__pycache__\/(?:[^/]+\.pyc)?$/.test(path) || isInCache(path);
}

/** Such a folder holds nothing else. */
function isInCache(path: string): boolean {
  return path.includes("/.cache/go-build/") || /^(?:tsx-\d+|node-compile-cache[\w-]*)\//.test(path.replace(TEMP, ""));
}

type Listing = Map<string, { source: string; stats: BigIntStats }>;

/** Gives a function that tells what has changed since it was last called, or since now. */
export function watchChanges(trees: Tree[]): () => ChangedFile[] {
  let before = list(trees, isInCache);
  return () => {
    const now = list(trees, isInCache);
    const changes = [...new Set([...before.keys(), ...now.keys()])].sort().flatMap((path): ChangedFile[] => {
      const [old, current] = [before.get(path), now.get(path)];
      if (isCompiled(path)) return [];
      if (old && current && versionOf(old.stats) === versionOf(current.stats)) return [];
      // A layer marks a deleted file with a device.
      if (!current || current.stats.isCharacterDevice()) return [{ path, change: "deleted" }];
      const { source, stats } = current;
      // A layer also copies the folders that lead to a changed file.
      const written = { path, change: "written", isNew: !old } as const;
      if (stats.isDirectory()) return source !== path && existsSync(path) ? [] : [written];
      const isReadable = stats.isFile() && stats.size <= MAX_CONTENT_BYTES;
      return [{ ...written, content: isReadable ? unlessGone(() => readFileSync(source)) : undefined }];
    });
    before = now;
    return changes;
  };
}

/** Saves what was compiled. A Python server that compiles its libraries at every start takes seconds longer. */
export function keepCaches(trees: Tree[], folder: string): void {
  for (const [path, { source, stats }] of list(trees)) {
    if (!stats.isFile() || !isCompiled(path)) continue;
    unlessGone(() => {
      mkdirSync(dirname(folder + path), { recursive: true });
      copyFileSync(source, folder + path);
    });
  }
}

function versionOf(stats: BigIntStats): string {
  return stats.isDirectory() ? "" : [stats.ino, stats.size, stats.mode, stats.mtimeNs, stats.ctimeNs].join();
}

function list(trees: Tree[], skips = (_folder: string): boolean => false, listing: Listing = new Map()): Listing {
  for (const tree of trees) {
    for (const name of unlessGone(() => readdirSync(tree.source)) ?? []) {
      const stats = unlessGone(() => lstatSync(join(tree.source, name), { bigint: true }));
      if (!stats) continue;
      const ending = stats.isDirectory() ? `${name}/` : name;
      const entry = { source: join(tree.source, ending), path: join(tree.path, ending) };
      listing.set(entry.path, { source: entry.source, stats });
      if (stats.isDirectory() && !skips(entry.path)) list([entry], skips, listing);
    }
  }
  return listing;
}

/** The server is running, and may remove a file or lock us out of it while we look. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
