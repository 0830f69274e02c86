import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A reader sees the old content or the new, never a part. */
export function writeAtomically(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomUUID()}.tmp`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}

/** Makes `root/name`, ignored by git. So is the root, unless it already holds someone else's files. */
export function createIgnoredFolder(root: string, name: string): string {
  const folder = join(root, name);
  if (existsSync(folder)) return folder;
  const isOurs = !existsSync(root) || readdirSync(root).length === 0;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(isOurs ? root : folder, ".gitignore"), "*\n");
  return folder;
}
