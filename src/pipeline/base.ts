import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { git } from "../git/git.ts";
import { findCommit, withWorktree } from "../git/worktree.ts";
import type { RunStore } from "../history/store.ts";
import type { Baseline } from "../record/comparison.ts";
import { messageOf, UsageError } from "../record/errors.ts";
import type { RunRecord } from "../record/run.ts";
import type { Variables } from "../record/secrets.ts";
import { sha256 } from "../text/hash.ts";
import { newestIn } from "./history.ts";
import { openProject, type Project, projectPath } from "./project.ts";
import { type RunOptions, runSuite } from "./run.ts";
import { runSetup } from "./setup.ts";

export interface BaseOptions extends Pick<RunOptions, "signal" | "onEvent"> {
  ref: string;
  setup?: string | undefined;
  /** Where runs of base commits are kept for the next time. */
  store?: RunStore;
  /** The environment of `git fetch` alone, which may hold a credential. */
  fetchEnv?: Variables;
}

/** Builds a commit in a temporary worktree and runs its own fixtures there. The checkout is not touched. */
export async function runBase(project: Project, options: BaseOptions): Promise<Baseline> {
  const { ref, setup, store, fetchEnv } = options;
  let commit: string;
  try {
    commit = await findCommit(project.cwd, ref, fetchEnv);
  } catch (error) {
    return { state: "unreadable", cause: `"${ref}" is not a commit here, and fetching it failed: ${messageOf(error)}` };
  }
  const prefix = await git(project.cwd, ["rev-parse", "--show-prefix"]);
  // An ordinary run of that commit will not do: its build may have been stale.
  const { fixtures, model_calls } = project.settings;
  const suite_name = `base ${sha256(JSON.stringify([prefix, fixtures, project.config.file, setup, model_calls])).slice(0, 12)}`;
  const stored = store && (await newestIn(store, (run) => run.commit === commit && run.suite_name === suite_name));
  if (stored) {
    options.onEvent?.({ type: "notice", message: `Reusing the stored run of the base commit ${commit.slice(0, 7)}` });
    return { state: "found", record: stored };
  }

  options.onEvent?.({
    type: "notice",
    message: `Running the base commit ${commit.slice(0, 7)} in a temporary worktree`,
  });
  const record = await withWorktree(project.cwd, commit, (root) => buildAndRun(project, root, prefix, options));
  if (typeof record === "string") return { state: "none", note: `The base commit ${commit.slice(0, 7)} ${record}` };
  // An error may be this machine's mood, and should not outlive it.
  if (record.cases.every(({ status }) => status !== "error")) await store?.save({ ...record, suite_name });
  return { state: "found", record };
}

/** The base's run, or the end of a sentence that says why there is none. */
async function buildAndRun(
  head: Project,
  root: string,
  prefix: string,
  { setup, signal }: BaseOptions,
): Promise<RunRecord | string> {
  const cwd = resolve(root, prefix);
  if (!existsSync(cwd)) return `has no folder ${prefix}.`;
  const headRoot = await realpath(await git(head.cwd, ["rev-parse", "--show-toplevel"]));
  // Left as they are, these would have the base's fixtures start the head's server.
  const moved = { PWD: cwd, INIT_CWD: cwd, ...(head.env.GITHUB_WORKSPACE && { GITHUB_WORKSPACE: root }) };
  const env = { ...head.env, ...moved };
  const failure = setup && (await runSetup(setup, cwd, env, signal));
  if (failure) return `did not build: ${failure}`;

  const onBase = (path: string | undefined): string | undefined => {
    if (path === undefined) return undefined;
    const absolute = resolve(head.cwd, projectPath(head.cwd, path));
    const inCheckout = relative(headRoot, absolute);
    return inCheckout.split(sep)[0] === ".." ? absolute : join(root, inCheckout);
  };
  const { config, overrides } = head.options;
  const fixtures = onBase(overrides?.fixtures);
  try {
    const base = await openProject({
      cwd,
      env,
      config: onBase(config),
      overrides: { ...overrides, ...(fixtures && { fixtures }) },
    });
    const record = await runSuite({ ...base, variables: { ...head.variables, ...moved } }, { signal });
    const isUnbuilt = !setup && record.servers.length > 0 && record.servers.every(({ error }) => error !== undefined);
    if (isUnbuilt)
      return `could not be tested. If it must be installed or built first, say how with setup. ${record.servers[0]?.error}`;
    return { ...record, dirty: false };
  } catch (error) {
    if (error instanceof UsageError) return `has no suite to run: ${error.message}`;
    throw error;
  }
}
