import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** Inside a git hook these point at the commit being made, which a git command elsewhere would overwrite. */
export const HOOK_VARIABLE =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;

export function gitEnvironment(env: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(([name]) => !HOOK_VARIABLE.test(name));
  return { ...Object.fromEntries(kept), GIT_TERMINAL_PROMPT: "0" };
}

/** Runs git and returns what it printed. Rejects with git's own complaint. */
export function git(cwd: string, args: string[], env?: NodeJS.ProcessEnv): Promise<string> {
  const options = { cwd, env: gitEnvironment(env), maxBuffer: 256 * 1024 * 1024, windowsHide: true };
  return new Promise((resolve, reject) => {
    execFile("git", args, options, (error, stdout, stderr) => {
      if (error) reject(new Error(stderr.trim() || error.message));
      else resolve(stdout.trim());
    });
  });
}

/** The top of the checkout that holds the folder, found without the cost of starting git. */
export function checkoutRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutRoot(dirname(folder));
}

export interface CheckoutState {
  /** Null outside a repository, or before its first commit. */
  commit: string | null;
  dirty: boolean;
}

export async function checkoutState(cwd: string): Promise<CheckoutState> {
  if (!checkoutRoot(cwd)) return { commit: null, dirty: false };
  const args = ["--no-optional-locks", "status", "--porcelain=v2", "--branch", "--no-ahead-behind"];
  const status = await git(cwd, args).catch(() => "");
  return { commit: /^# branch\.oid ([0-9a-f]+)$/m.exec(status)?.[1] ?? null, dirty: /^[^#\n]/m.test(status) };
}
