import { realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Baseline } from "../../record/comparison.ts";
import type { RunRecord } from "../../record/run.ts";
import type { Variables } from "../../record/secrets.ts";
import { settingsThatAffect } from "../../record/settings.ts";
import type { RunStore } from "../../record/stores/store.ts";
import { describeFilter, type Filter, selectCases } from "../../runner/selection.ts";
import type { Fixture } from "../../suite/fixture.ts";
import { expandVariables } from "../../suite/variables.ts";
import { messageOf, UsageError } from "../../support/errors.ts";
import { git } from "../../support/git.ts";
import { sha256 } from "../../support/hash.ts";
import { canonicalJson } from "../../support/json.ts";
import { allEnded } from "../../support/pool.ts";
import { PRODUCT } from "../../support/product.ts";
import { listSome } from "../../support/words.ts";
import { createHistoryFolders, newestIn } from "../history.ts";
import { loadFixtures, type Project } from "../project.ts";
import { environmentFor, redactorFor } from "../redactor.ts";
import { type RunOptions, runSuite, WHOLE_SUITE } from "../run.ts";
import { borrowDependencies } from "./dependencies.ts";
import { type Isolation, isolate } from "./isolation.ts";
import { locateSuite, type SuitePlace } from "./locate.ts";
import { isInside } from "./relocate.ts";
import {
  type BaseRepository,
  checkOut,
  createRepository,
  filesChanged,
  findCommit,
  wherePartedFrom,
} from "./repository.ts";
import { withScratchFolder } from "./scratch.ts";
import { runSetup } from "./setup.ts";
import { openBaseSuite, setupOfBase } from "./suite.ts";

export interface BaseOptions extends Pick<RunOptions, "signal" | "onEvent" | "tags" | "skipTags"> {
  ref: string;
  /** Where runs of base commits are kept for the next time. */
  store?: RunStore;
  /** The environment of the git commands that fetch, which may hold a credential. */
  fetchEnv?: Variables | undefined;
  /** With no `setup`, it gets the head's packages and its own build script. For a head that was just installed. */
  borrows?: boolean;
  /** Work on the head to do while the base builds, where that is safe. The base's servers wait for it. */
  meanwhile?: (() => Promise<void>) | undefined;
}

/** The base's build changed what the head runs, so no run of the head can be trusted. */
export class HeadChangedError extends UsageError {}

interface Base extends BaseRepository {
  scratch: string;
  commit: string;
  /** As in "the base commit 1a2b3c4". */
  subject: string;
}

function withBase<T>(
  head: Project,
  { ref, fetchEnv }: BaseOptions,
  use: (base: Base) => Promise<T>,
): Promise<T | Baseline> {
  return withScratchFolder<T | Baseline>(async (scratch) => {
    let base: Base;
    try {
      const headRoot = realpathSync.native(await git(head.cwd, ["rev-parse", "--show-toplevel"]));
      const repository = { root: join(scratch, "checkout", basename(headRoot)), headRoot, fetchEnv };
      await createRepository(repository);
      const commit = await wherePartedFrom(repository, ref, await findCommit(repository, ref));
      base = { ...repository, scratch, commit, subject: `the base commit ${commit.slice(0, 7)}` };
    } catch (error) {
      return {
        state: "unreadable",
        cause: `"${ref}" is not a commit here, and fetching it failed: ${messageOf(error)}`,
      };
    }
    return use(base);
  });
}

const withoutSuite = ({ subject }: Base): Baseline => ({ state: "none", note: `There is no suite in ${subject}.` });

/** For a base that has no run and is not to be built: `missing`, with this cause, unless it has no suite. */
export function judgeAbsence(head: Project, options: BaseOptions, cause: string): Promise<Baseline> {
  return withBase(head, options, async (base) => {
    const place = await locateSuite(head, base, base.commit);
    return place && !place.isOnlyConfig ? { state: "missing", cause } : withoutSuite(base);
  });
}

export interface Changes {
  /** The files that differ between the ancestor and the base. */
  sinceAncestor: string[];
  /** Those that differ between the base and the checkout's commit. */
  inHead: string[];
}

/** Undefined if either commit cannot be had. */
export async function listChanges(head: Project, options: BaseOptions, ancestor: string): Promise<Changes | undefined> {
  const changes = await withBase(head, options, async (base) => ({
    sinceAncestor: await filesChanged(base.root, await findCommit(base, ancestor), base.commit),
    inHead: await filesChanged(base.root, base.commit, "HEAD"),
  })).catch(() => undefined);
  return changes && "inHead" in changes ? changes : undefined;
}

/** Builds a commit apart from the checkout and from all that the head runs, and runs its own fixtures there. */
export async function runBase(head: Project, options: BaseOptions): Promise<Baseline> {
  const { store, tags, skipTags } = options;
  // First, so that an invalid fixture is known before the base takes minutes to build.
  const { fixtures } = await loadFixtures(head);
  const tell = (message: string): void => options.onEvent?.({ type: "notice", message });
  return withBase(head, options, async (base) => {
    const { commit } = base;
    const suite_name = nameOfConditions(head, fixtures, describeFilter({ tags, skipTags }));
    const stored = store && (await newestIn(store, (run) => run.commit === commit && run.suite_name === suite_name));
    if (stored) {
      tell(`Reusing the stored run of the base commit ${commit.slice(0, 7)}`);
      return { state: "found", record: { ...stored, suite_name: describeFilter({ tags, skipTags }) || WHOLE_SUITE } };
    }
    const place = await locateSuite(head, base, commit);
    if (!place || (place.isOnlyConfig && !head.settings.probe)) return withoutSuite(base);

    tell(`Running the base commit ${commit.slice(0, 7)} in a temporary checkout`);
    const baseline = await buildAndRun(head, fixtures, base, place, options);
    if (place.isOnlyConfig && baseline.state === "missing") return withoutSuite(base);
    // An error may be a passing fault of this machine, so such a run is not kept. Nor is one whose note would be lost.
    if (baseline.state === "found" && !baseline.note && isSound(baseline.record))
      await store?.save({ ...baseline.record, suite_name });
    return baseline;
  });
}

const isSound = ({ cases, servers }: RunRecord): boolean =>
  cases.every(({ status }) => status !== "error") && servers.every(({ error }) => error === undefined);

/** A base's run is reused only under the conditions that made it. An ordinary run will not do: its build may be stale. */
function nameOfConditions({ cwd, config, settings, variables }: Project, cases: Fixture[], filter: string): string {
  const specs = [config, ...cases].flatMap(({ servers }) => servers);
  const passed = canonicalJson(Object.assign({}, ...specs.map((spec) => expandVariables(spec, variables).passed)));
  const conditions = [
    PRODUCT.version,
    cwd,
    config.file,
    settingsThatAffect("run", settings),
    config.probe,
    passed,
    filter,
  ];
  return `base ${sha256(JSON.stringify(conditions)).slice(0, 12)}`;
}

async function buildAndRun(
  head: Project,
  headFixtures: Fixture[],
  base: Base,
  place: SuitePlace,
  options: BaseOptions,
): Promise<Baseline> {
  const redactor = redactorFor(head, headFixtures);
  const missing = (why: string): Baseline => ({ state: "missing", cause: redactor.text(`${base.subject} ${why}`) });
  try {
    await checkOut(base, base.commit);
  } catch (error) {
    return missing(`could not be checked out. Let git fetch all that it needs.\n${messageOf(error)}`);
  }
  const cwd = resolve(base.root, place.cwd);
  const setup = await setupOfBase(head, base.root, place);
  const isolation = await isolate({ ...base, head, headFixtures, cwd, setup });
  const env = environmentFor({ ...head, env: isolation.env }, headFixtures);
  try {
    const build = !setup && options.borrows ? await borrowDependencies(base, cwd) : isolation.setup;
    const building = build && runSetup(build, { cwd, env, redactor, signal: options.signal });
    await allEnded([building, build && isolation.leavesHeadFree && options.meanwhile?.()]);
    const failure = await building;
    refuseIfChanged(isolation.finishSetup());
    if (failure) return missing(`did not build. Give a setup that builds it too.\n${failure}`);
    const result = await runBuilt(head, base, place, isolation, options);
    return typeof result === "string" ? missing(result) : result;
  } finally {
    refuseIfChanged(await isolation.restoreImages());
  }
}

function refuseIfChanged(changed: string | undefined): void {
  if (!changed) return;
  throw new HeadChangedError(
    `Building the base changed ${changed}, which the head uses too. Make setup install into its own checkout, and build the head again.`,
  );
}

/** The run of a base that is built, or why it gives none. */
async function runBuilt(
  head: Project,
  base: Base,
  place: SuitePlace,
  isolation: Isolation,
  { signal, store, tags, skipTags }: BaseOptions,
): Promise<Baseline | string> {
  const { setup } = isolation;
  const cwd = resolve(base.root, place.cwd);
  // A server that lists its working directory must find the same folders of ours in both checkouts.
  if (store && isInside(base.root, resolve(cwd, head.settings.history_dir)))
    createHistoryFolders({ ...head, cwd }, ["runs", "bases"]);

  try {
    const { project, fixtures, configured, note } = await openBaseSuite(head, base.root, place, isolation);
    const filter = leavesACase(fixtures, { tags, skipTags }) ? { tags, skipTags } : {};
    const run = await runSuite(project, { ...filter, signal, expand: isolation.expandServer });
    const advice = setup ? "Make setup install" : "If it must be installed or built first, say how with setup, to get";
    const borrowed = isolation.borrowed();
    if (borrowed.length > 0) return `would run the head's ${listSome(borrowed)}. ${advice} the base's own.`;
    const [error] = run.servers.map((server) => server.error);
    if (!setup && error && run.servers.every((server) => server.error !== undefined))
      return `could not be tested. If it must be installed or built first, say how with setup.\n${error}`;
    const restored: RunRecord = JSON.parse(isolation.restore(JSON.stringify(run)));
    const record = { ...restored, commit: base.commit, dirty: false, configured };
    return { state: "found", record, note };
  } catch (error) {
    if (error instanceof UsageError) return `has a suite that cannot be run. Mend it there.\n${error.message}`;
    throw error;
  }
}

/** The head may be the first to use its tags. */
function leavesACase(fixtures: Fixture[], filter: Filter): boolean {
  try {
    return selectCases(fixtures, filter, "").selected.length > 0;
  } catch {
    return false;
  }
}
