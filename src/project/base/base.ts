import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import type { Baseline } from "../../record/comparison.ts";
import type { RunRecord } from "../../record/run.ts";
import type { Variables } from "../../record/secrets.ts";
import { settingsThatAffect } from "../../record/settings.ts";
import type { RunStore } from "../../record/stores/store.ts";
import type { Fixture } from "../../suite/fixture.ts";
import { expandVariables } from "../../suite/variables.ts";
import { messageOf, UsageError } from "../../support/errors.ts";
import { git } from "../../support/git.ts";
import { sha256 } from "../../support/hash.ts";
import { canonicalJson } from "../../support/json.ts";
import { PRODUCT } from "../../support/product.ts";
import { newestIn } from "../history.ts";
import { loadFixtures, openProject, type Project, projectPath } from "../project.ts";
import { environmentFor, redactorFor } from "../redactor.ts";
import { type RunOptions, runSuite } from "../run.ts";
import { relocation } from "./relocate.ts";
import { runSetup } from "./setup.ts";
import { findCommit, withWorktree } from "./worktree.ts";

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
  // First, so that an invalid fixture is known before the base takes minutes to build.
  const { fixtures } = await loadFixtures(project);
  let commit: string;
  try {
    commit = await findCommit(project.cwd, ref, fetchEnv);
  } catch (error) {
    return { state: "unreadable", cause: `"${ref}" is not a commit here, and fetching it failed: ${messageOf(error)}` };
  }
  const subject = `base commit ${commit.slice(0, 7)}`;
  const tell = (message: string): void => options.onEvent?.({ type: "notice", message });

  const suite_name = nameOfConditions(project, fixtures, setup);
  const stored = store && (await newestIn(store, (run) => run.commit === commit && run.suite_name === suite_name));
  if (stored) {
    tell(`Reusing the stored run of the ${subject}`);
    return { state: "found", record: stored };
  }

  tell(`Running the ${subject} in a temporary worktree`);
  const { record, whyNone } = await withWorktree(project.cwd, commit, (root) =>
    buildAndRun(project, root, fixtures, options),
  );
  if (!record) return { state: "none", note: `The ${subject} ${whyNone}` };
  // An error may be a passing fault of this machine, so such a run is not kept.
  if (record.cases.every(({ status }) => status !== "error")) await store?.save({ ...record, suite_name });
  return { state: "found", record };
}

/** A base's run is reused only under the conditions that made it. An ordinary run will not do: its build may be stale. */
function nameOfConditions(
  { cwd, config, settings, variables }: Project,
  cases: Fixture[],
  setup: string | undefined,
): string {
  const specs = [config, ...cases].flatMap(({ servers }) => servers);
  const passed = canonicalJson(Object.assign({}, ...specs.map((spec) => expandVariables(spec, variables).passed)));
  const conditions = [PRODUCT.version, cwd, config.file, settingsThatAffect("run", { ...settings, setup }), passed];
  return `base ${sha256(JSON.stringify(conditions)).slice(0, 12)}`;
}

/** The base's run, or the end of a sentence that says why there is none. */
async function buildAndRun(
  head: Project,
  root: string,
  headFixtures: Fixture[],
  { setup, signal }: BaseOptions,
): Promise<{ record?: RunRecord; whyNone?: string }> {
  const moved = relocation(await realpath(await git(head.cwd, ["rev-parse", "--show-toplevel"])), root);
  const prefix = await git(head.cwd, ["rev-parse", "--show-prefix"]);
  const cwd = resolve(root, prefix);
  if (!existsSync(cwd)) return { whyNone: `has no folder ${prefix}.` };
  const [env = {}, variables = {}] = [head.env, head.variables].map((given) => ({
    ...moved.environment(given),
    PWD: cwd,
  }));
  const redactor = redactorFor(head, headFixtures);
  const failure =
    setup && (await runSetup(setup, { cwd, env: environmentFor({ ...head, env }, headFixtures), redactor, signal }));
  if (failure) return { whyNone: `did not build: ${failure}` };

  const headFolder = await realpath(head.cwd);
  const onBase = (path: string | undefined): string | undefined =>
    path && moved.path(resolve(headFolder, projectPath(head.cwd, path)));
  const { config, overrides } = head.options;
  const fixtures = onBase(overrides?.fixtures);
  try {
    const base = await openProject({
      cwd,
      env,
      config: onBase(config),
      overrides: { ...overrides, ...(fixtures && { fixtures }) },
    });
    const record = await runSuite({ ...base, variables }, { signal, expand: moved.expandServer });
    const [error] = record.servers.map((server) => server.error);
    const isUnbuilt = !setup && error && record.servers.every((server) => server.error !== undefined);
    if (isUnbuilt)
      return { whyNone: `could not be tested. If it must be installed or built first, say how with setup. ${error}` };
    return { record: { ...record, dirty: false } };
  } catch (error) {
    if (error instanceof UsageError) return { whyNone: `has no suite to run: ${error.message}` };
    throw error;
  }
}
