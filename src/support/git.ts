import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** Inside a git hook these point at the commit being made, which a git command elsewhere would overwrite. */
export const HOOK_VARIABLE =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;

function gitEnvironment(env: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(([name]) => !HOOK_VARIABLE.test(name));
  return { ...Object.fromEntries(kept), GIT_TERMINAL_PROMPT: "0" };
}

/**
 * Git refuses a repository of another user, as a container's job finds its checkout. The working directory's code is
 * run anyway, so its own owner is trusted; the owner of some `.git` above it is not.
 */
function trust(cwd: string): string[] {
  const root = checkoutRoot(cwd);
  const ownerOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.uid;
  return root && ownerOf(join(root, ".git")) === ownerOf(cwd) ? ["-c", "safe.directory=*"] : [];
}

/** Runs git and returns what it printed. Rejects with git's own complaint. */
export function git(cwd: string, args: string[], env?: NodeJS.ProcessEnv): Promise<string> {
  const options = { cwd, env: gitEnvironment(env), maxBuffer: 256 * 1024 * 1024, windowsHide: true };
  return new Promise((resolve, reject) => {
    execFile("git", [...trust(cwd), ...args], options, (error, stdout, stderr) => {
      if (error) reject(new Error(stderr.trim() || error.message));
      else resolve(stdout.trim());
    });
  });
}

/** For a command with `-z`: its entries. */
export async function gitList(cwd: string, args: string[]): Promise<string[]> {
  return (await git(cwd, args)).split("\0").filter(Boolean);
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
