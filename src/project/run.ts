import { setMaxListeners } from "node:events";
import { type RunEvent, withoutRepeats } from "../record/events.ts";
import type { RunHeader, RunRecord } from "../record/run.ts";
import type { Variables } from "../record/secrets.ts";
import type { RunContext } from "../runner/context.ts";
import { EarlyStart } from "../runner/early-start.ts";
import { type PlanInput, planRun } from "../runner/plan.ts";
import type { AfterCases } from "../runner/schedule.ts";
import { describeFilter, type Filter, selectCases } from "../runner/selection.ts";
import { pathLiterals } from "../runner/tmp.ts";
import type { Fixture, Suite } from "../suite/fixture.ts";
import { checkoutRoot, checkoutState } from "../support/git.ts";
import { count, listSome } from "../support/words.ts";
import { startFirstServer } from "./first-server.ts";
import { hasProbes, loadFixtures, type Project } from "./project.ts";
import { environmentFor, redactorFor } from "./redactor.ts";

export const WHOLE_SUITE = "default";

/** By more than its name, because a case may be named "default" too. */
export function isWholeSuite({ suite_name, partial }: RunHeader): boolean {
  return suite_name === WHOLE_SUITE && !partial;
}

export interface RunOptions extends Filter, Pick<PlanInput, "expand"> {
  /** The run whose model answers may be reused. */
  baseline?: RunRecord | undefined;
  recordUpstream?: boolean | undefined;
  isWatched?: boolean;
  /** The project's fixtures, if they have just been read. */
  suite?: Suite | undefined;
  afterCases?: AfterCases | undefined;
  updateSnapshots?: boolean | undefined;
  /** Aborting stops every server, and then the run throws. */
  signal?: AbortSignal | undefined;
  onEvent?: ((event: RunEvent) => void) | undefined;
}

/** Loads the fixtures and runs them. The record is redacted, and not yet judged or stored. */
export async function runSuite(project: Project, options: RunOptions = {}): Promise<RunRecord> {
  const earlyStart = new EarlyStart();
  return loadAndRun(project, options, earlyStart).finally(() => earlyStart.close());
}

async function loadAndRun(project: Project, options: RunOptions, earlyStart: EarlyStart): Promise<RunRecord> {
  const { cwd, variables, config, settings } = project;
  const { shard, onEvent = () => {} } = options;
  const started_at = Date.now();
  const checkout = checkoutState(cwd);
  const { fixtures, passed_over } =
    options.suite ?? (await loadFixtures(project, startFirstServer(project, options, earlyStart)));
  const filter = describeFilter(options);
  const { selected, not_run } = selectCases(fixtures, options, cwd, !filter && hasProbes(project));
  const captureIdle = !filter && (shard?.index ?? 1) === 1;
  const hasLooks = !filter && !options.isWatched && !options.recordUpstream;
  const plan = planRun({
    fixtures,
    selected,
    config,
    variables,
    captureIdle,
    hasLooks,
    hasProbes: captureIdle && settings.probe && !options.recordUpstream,
    expand: options.expand,
  });

  const context = { ...runContextOf(project, fixtures, options), earlyStart };
  if (passed_over.length > 0) {
    context.notice(
      `Passed over ${count(passed_over.length, "file")} with no name, steps or server: ${listSome(passed_over, 10)}`,
    );
  }
  // Loaded only now, while the first server boots.
  const [{ executePlan }, { assembleRecord }] = await Promise.all([
    import("../runner/schedule.ts"),
    import("../runner/assemble.ts"),
  ]);
  const results = await executePlan(plan, context, onEvent, options.afterCases);
  return assembleRecord({
    ...results,
    ...(await checkout),
    suite_name: filter || WHOLE_SUITE,
    fixtures: settings.fixtures,
    partial: filter !== "" || shard !== undefined,
    shard,
    isolation: settings.isolation,
    started_at,
    not_run,
    settings,
  });
}

/** What the cases of a run share. `fixtures` are all whose secrets must be hidden, whether or not they run. */
export function runContextOf(project: Project, fixtures: Fixture[], options: RunOptions): RunContext {
  const { cwd, env, variables, config, settings } = project;
  const redactor = redactorFor(project, fixtures);
  // Our own signal, since every call in flight listens to it.
  const signal = AbortSignal.any(options.signal ? [options.signal] : []);
  setMaxListeners(0, signal);
  return {
    cwd,
    env: environmentFor(project, fixtures),
    variables,
    settings,
    redactor,
    literals: { ...pathLiterals(checkoutRoot(cwd), "repository"), ...pathLiterals(cwd, "cwd") },
    mask: config.mask,
    isCi: isCi(env),
    recordUpstream: options.recordUpstream ?? false,
    // In CI nobody would review or commit a new snapshot, so a missing one fails.
    snapshotMode: options.updateSnapshots ? "update" : isCi(env) ? "check" : "write-missing",
    baseline: options.baseline,
    signal,
    notice: withoutRepeats((message) => options.onEvent?.({ type: "notice", message: redactor.text(message) })),
  };
}

export function isCi({ CI, GITHUB_ACTIONS }: Variables): boolean {
  return GITHUB_ACTIONS === "true" || !/^(?:false|0|)$/i.test(CI ?? "");
}
