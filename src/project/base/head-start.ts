import type { RunEvent } from "../../record/events.ts";
import type { RunRecord, ServerRecord, StepRecord } from "../../record/run.ts";
import { isFailing } from "../../record/totals.ts";
import { usesModels } from "../../runner/case-models.ts";
import { canonicalJson } from "../../support/json.ts";
import { deferred } from "../../support/promises.ts";
import { compareSteps } from "../../verdict/steps.ts";
import { withProbesOf } from "../configured.ts";
import { loadFixtures, type Project } from "../project.ts";
import { type RunOptions, runSuite } from "../run.ts";

// The head's cases run while the base builds. The base's servers start only after them, and the head's probes only
// after the base's. A build takes cores, so a run that it may have slowed is thrown away.

export interface HeadStart {
  /** Resolves when the cases have ended, and their servers with them. */
  begin(): Promise<void>;
  /** Plays the probes and gives the run. Undefined if none began, or if it must be made again. */
  finish(base: RunRecord | undefined): Promise<RunRecord | undefined>;
}

type Results = Pick<RunRecord, "cases" | "servers">;

export function prepareHeadStart(project: Project, options: RunOptions): HeadStart {
  const baseline = deferred<RunRecord | undefined>();
  const events: RunEvent[] = [];
  let run: Promise<RunRecord | undefined> | undefined;
  let waited = 0;
  return {
    async begin() {
      // Conversations reuse the base's answers, and a second try at a verdict that varies would bias it.
      const { fixtures } = await loadFixtures(project);
      if (fixtures.some((fixture) => usesModels(fixture) || fixture.repeat > 1)) return;
      const casesEnded = deferred<void>();
      async function afterCases(results: Results): Promise<RunRecord | undefined> {
        const since = Date.now();
        casesEnded.resolve();
        const base = await baseline.promise;
        waited = Date.now() - since;
        const lacksProbes = withProbesOf(base, project).settings.probe !== project.settings.probe;
        if (lacksProbes || mayBeHarmed(results, base)) throw new Error("This run is not kept");
        return base;
      }
      // An error that the build did not cause comes again in the next run, which reports it.
      run = runSuite(project, { ...options, afterCases, onEvent: (event) => events.push(event) }).catch(
        () => undefined,
      );
      await Promise.race([casesEnded.promise, run]);
    },
    async finish(base) {
      baseline.resolve(base);
      const record = await run;
      if (!record) return undefined;
      for (const event of events) options.onEvent?.(event);
      // Reports give the run's length, of which the wait is no part.
      return { ...record, started_at: record.started_at + waited };
    },
  };
}

/** Whether anything ran out of time, or was slower than on base, or a look came out otherwise. */
function mayBeHarmed({ cases, servers }: Results, base: Results | undefined): boolean {
  // A second try would let a fault that comes and goes pass more often.
  if (cases.some((result) => isFailing(result) && !ranOutOfTime(result))) return false;
  if (cases.some(isFailing) || servers.some(({ error }) => error !== undefined)) return true;
  if (!base) return false;
  const baseCases = new Map(base.cases.map((result) => [result.case_name, result]));
  const wasSlowed = cases.some((result) =>
    compareSteps(baseCases.get(result.case_name) ?? result, result).some(
      ({ latency }) => latency && latency.head_ms > latency.base_ms,
    ),
  );
  return wasSlowed || timedFacts(servers) !== timedFacts(base.servers);
}

function ranOutOfTime({ steps, notes = [] }: RunRecord["cases"][number]): boolean {
  const isLate = ({ error_kind, assertions }: StepRecord): boolean =>
    error_kind === "timeout" ||
    error_kind === "start" ||
    assertions.some(({ type, passed }) => type === "latency_under" && !passed);
  return steps.some(isLate) || notes.some((note) => note.includes(" gave up after "));
}

/** What is learnt of servers within a time limit, and fails no case. */
function timedFacts(servers: ServerRecord[]): string {
  const facts = servers.map(({ looks: { revisions, ...looks } = {}, outlives_input = false }) => {
    const working = Object.entries(looks).flatMap(([name, look]) => (look && look.error === undefined ? name : []));
    return canonicalJson([working.sort(), revisions ?? [], outlives_input]);
  });
  return [...new Set(facts)].sort().join();
}
