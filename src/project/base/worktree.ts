import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { mkdtemp, realpath } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, UsageError } from "../../support/errors.ts";
import { git, gitEnvironment } from "../../support/git.ts";

/** The commit that a ref names, fetched from `origin` when this clone lacks it. */
export async function findCommit(cwd: string, ref: string, fetchEnv?: NodeJS.ProcessEnv): Promise<string> {
  const resolve = (name: string): Promise<string> =>
    git(cwd, ["rev-parse", "--verify", "--end-of-options", `${name}^{commit}`]);
  const known = await resolve(ref)
    .catch(() => resolve(`origin/${ref}`))
    .catch(() => undefined);
  if (known) return known;

  // A depth would make a full clone shallow.
  const isShallow = (await git(cwd, ["rev-parse", "--is-shallow-repository"])) === "true";
  const fetch = (...args: string[]): Promise<string> => git(cwd, ["fetch", "--quiet", "--no-tags", ...args], fetchEnv);
  if (isShallow && /[~^]/.test(ref)) return fetch("--deepen=50", "origin").then(() => resolve(ref));
  await fetch(...(isShallow ? ["--depth=1"] : []), "--", "origin", ref.replace(/^origin\//, ""));
  return resolve("FETCH_HEAD");
}

/** Checks a commit out in a temporary folder for as long as `use` takes. */
export async function withWorktree<T>(cwd: string, commit: string, use: (root: string) => Promise<T>): Promise<T> {
  const root = await realpath(await mkdtemp(join(tmpdir(), "mcp-eval-base-")));
  // Synchronous, so that it also works when a second interrupt ends the process at once.
  const remove = (): void => {
    spawnSync("git", ["worktree", "remove", "--force", root], { cwd, env: gitEnvironment(), windowsHide: true });
    rmSync(root, { recursive: true, force: true });
  };
  process.once("exit", remove);
  try {
    await git(cwd, ["-c", `core.hooksPath=${devNull}`, "worktree", "add", "--quiet", "--detach", root, commit]).catch(
      (error: unknown) =>
        Promise.reject(new UsageError(`The base commit could not be checked out: ${messageOf(error)}`)),
    );
    return await use(root);
  } finally {
    process.off("exit", remove);
    remove();
  }
}
