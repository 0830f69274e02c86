import { execFile } from "node:child_process";

/** Runs git and returns what it printed. Rejects with git's own complaint. */
export function git(cwd: string, args: string[], env: NodeJS.ProcessEnv = process.env): Promise<string> {
  const options = { cwd, env: { ...env, GIT_TERMINAL_PROMPT: "0" }, maxBuffer: 256 * 1024 * 1024, windowsHide: true };
  return new Promise((resolve, reject) => {
    execFile("git", args, options, (error, stdout, stderr) => {
      if (error) reject(new Error(stderr.trim() || error.message));
      else resolve(stdout.trim());
    });
  });
}

export interface CheckoutState {
  /** Null outside a repository, or before its first commit. */
  commit: string | null;
  dirty: boolean;
}

export async function checkoutState(cwd: string): Promise<CheckoutState> {
  const args = ["--no-optional-locks", "status", "--porcelain=v2", "--branch", "--no-ahead-behind"];
  const status = await git(cwd, args).catch(() => "");
  return { commit: /^# branch\.oid ([0-9a-f]+)$/m.exec(status)?.[1] ?? null, dirty: /^[^#\n]/m.test(status) };
}
