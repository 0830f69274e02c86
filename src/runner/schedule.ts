import { availableParallelism } from "node:os";
import type { RunEvent } from "../record/events.ts";
import type { CaseRecord, RunRecord } from "../record/run.ts";
import { emptyFixture } from "../suite/fixture.ts";
import { groupBy } from "../support/collections.ts";
import { inPool } from "../support/pool.ts";
import { applyKnownFailure, runCase, unsetNeeds } from "./case.ts";
import { usesModels } from "./case-models.ts";
import type { RunContext } from "./context.ts";
import type { Plan, PlannedCase, PlannedServer } from "./plan.ts";
import { type Finish, onlyReads, runReaders } from "./readers.ts";
import { freshResources, type OpenResources, resourcesKey, sharedResources } from "./resources.ts";
import { isSandboxed, isSealedOff } from "./sandboxing.ts";
import { RunServers } from "./servers.ts";
import { hasUpstream } from "./upstream.ts";

/** Runs the plan. When this settles, no server is left running. */
export async function executePlan(
  plan: Plan,
  context: RunContext,
  emit: (event: RunEvent) => void,
): Promise<Pick<RunRecord, "cases" | "servers">> {
  const runServers = new RunServers(context);
  const results = new Map<PlannedCase, CaseRecord>();
  const total = plan.cases.length;
  emit({ type: "run-started", total });
  await runCases(plan.cases, runServers, context, (planned, attempt) => {
    const result = applyKnownFailure(attempt, planned.fixture);
    results.set(planned, result);
    emit({ type: "case-finished", result, done: results.size, total });
  });
  for (const server of plan.idle) await captureContract(server, freshResources(runServers, context));
  context.signal.throwIfAborted();
  return {
    cases: plan.cases.map((planned) => results.get(planned) as CaseRecord),
    servers: plan.servers.map((server) => runServers.recordOf(server)),
  };
}

async function captureContract(server: PlannedServer, open: OpenResources): Promise<void> {
  // A failure is in the server's record, and fails the gate from there.
  const resources = await open({ fixture: emptyFixture(server.id), servers: [server] }).catch(() => undefined);
  await resources?.release(true);
}

/** Runs every case under the chosen isolation, and reports each one's final result once. */
async function runCases(
  cases: PlannedCase[],
  runServers: RunServers,
  context: RunContext,
  finish: Finish,
): Promise<void> {
  const { isolation, concurrency } = context.settings;
  const sealed = new Set<PlannedCase>();
  for (const planned of cases) {
    // Without a sandbox that a case must have, this ends the run before anything has started.
    if ((await isSandboxed(planned, context)) && (await isSealedOff(planned, context))) sealed.add(planned);
  }
  const shared = isolation === "shared" ? sharedResources(runServers, context) : undefined;
  const fresh = shared?.open ?? freshResources(runServers, context);
  const runAll = (some: PlannedCase[], atOnce: number, open = fresh): Promise<unknown> =>
    inPool(some, atOnce, async (planned) => finish(planned, await runCase(planned, open, context)));

  try {
    const done = new Set<PlannedCase>();
    for (const group of isolation === "auto" ? groupsThatCouldShare(cases, context) : []) {
      // Only a running server can say which of its tools only read.
      const [first] = group as [PlannedCase];
      const resources = await fresh(first).catch(() => undefined);
      const readers = resources ? group.filter((planned) => onlyReads(planned, resources)) : [];
      for (const planned of readers) done.add(planned);
      if (resources && readers.length > 0) await runReaders(readers, resources, fresh, context, finish);
      else if (resources) {
        done.add(first);
        await runAll([first], 1, async () => resources);
      }
    }
    const rest = cases.filter((planned) => !done.has(planned));
    const chosen = concurrency === "auto" ? availableParallelism() : concurrency;
    // Cases that share a process can touch each other wherever it runs.
    await runAll(
      rest.filter((planned) => sealed.has(planned) && !shared),
      chosen ?? availableParallelism(),
    );
    await runAll(
      rest.filter((planned) => !sealed.has(planned) || shared),
      isolation === "auto" ? 1 : (chosen ?? 1),
    );
  } finally {
    await shared?.close();
  }
}

function groupsThatCouldShare(cases: PlannedCase[], context: RunContext): PlannedCase[][] {
  // A model may call any tool, and a second try at a verdict that varies would bias it.
  const mayShare = (planned: PlannedCase): boolean =>
    planned.servers.length > 0 &&
    !usesModels(planned.fixture) &&
    planned.fixture.repeat === 1 &&
    !hasUpstream(planned) &&
    unsetNeeds(planned.fixture, context).length === 0;
  return [...groupBy(cases.filter(mayShare), resourcesKey).values()].filter((group) => group.length > 1);
}
