import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

const IGNORE_ALL = "*\n";

/** A reader sees the old content or the new, never a part, even when the disk is full. */
export function writeAtomically(path: string, content: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device, such as /dev/stdout, cannot be replaced.
  if (existing && !existing.isFile()) {
    writeFileSync(path, content);
    return;
  }
  const target = existing ? realpathSync(path) : path;
  mkdirSync(dirname(target), { recursive: true });
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content);
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Makes `root/name`, ignored by git. So is the root, unless it already holds someone else's files. */
export function createIgnoredFolder(root: string, name: string): string {
  const folder = join(root, name);
  if (existsSync(folder)) return folder;
  // A run that starts beside this one may have got this far already.
  const isOwn = (entry: string): boolean =>
    entry === name ||
    /^\.[\da-f-]{36}\.tmp$|\.unfinished$/.test(entry) ||
    (entry === ".gitignore" && readFileSync(join(root, entry), "utf8") === IGNORE_ALL);
  const isOurs = !existsSync(root) || readdirSync(root).every(isOwn);
  // First, so that a write that fails is tried again by the next run.
  writeAtomically(join(isOurs ? root : folder, ".gitignore"), IGNORE_ALL);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Text has no zero bytes. UTF-16 with no byte order mark is valid UTF-8, and full of them. */
export function isText(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}
