import { availableParallelism } from "node:os";
import type { RunEvent } from "../record/events.ts";
import type { CaseRecord, RunRecord } from "../record/run.ts";
import { emptyFixture } from "../suite/fixture.ts";
import { groupBy } from "../support/collections.ts";
import { allEnded, inPool } from "../support/pool.ts";
import { deferred } from "../support/promises.ts";
import { applyKnownFailure, runCase, unsetNeeds, withLateCrash } from "./case.ts";
import { usesModels } from "./case-models.ts";
import { concurrencyOf, type RunContext } from "./context.ts";
import type { Plan, PlannedCase, PlannedServer } from "./plan.ts";
import { type Finish, onlyReads, runReaders } from "./readers.ts";
import { type CaseResources, freshResources, type OpenResources, resourcesKey, sharedResources } from "./resources.ts";
import { isSealedOff, requireSandbox, sandboxMode, whyNoSandbox } from "./sandboxing.ts";
import { type RunningServer, RunServers } from "./servers.ts";
import { hasUpstream } from "./upstream.ts";

/** A stop that takes longer is mostly waiting. A quicker one is over before another sandbox would be ready. */
const PROMPT_STOP_MS = 25;

/** Called between the cases and the probes, with no server running. It gives the baseline, if that was not known at the start. */
export type AfterCases = (done: Pick<RunRecord, "cases" | "servers">) => Promise<RunRecord | undefined>;

/** Runs the plan. When this settles, no server is left running. */
export async function executePlan(
  plan: Plan,
  context: RunContext,
  emit: (event: RunEvent) => void,
  afterCases?: AfterCases,
): Promise<Pick<RunRecord, "cases" | "servers" | "probes">> {
  const runServers = new RunServers(context);
  const results = new Map<PlannedCase, CaseRecord>();
  const total = plan.cases.length;
  emit({ type: "run-started", total });
  const finish: Finish = (planned, attempt) => {
    const result = applyKnownFailure(attempt, planned.fixture);
    results.set(planned, result);
    emit({ type: "case-finished", result, done: results.size, total });
  };
  const cases = runCases(plan.cases, runServers, context, finish).then(async () => {
    for (const server of plan.idle) await captureContract(server, runServers, context);
  });
  const looks =
    plan.hasLooks && import("./looks.ts").then(({ lookAtServers }) => lookAtServers(plan, runServers, context, cases));
  await allEnded([cases, looks]);
  const done = (): Pick<RunRecord, "cases" | "servers"> => ({
    cases: plan.cases.map((planned) => results.get(planned) as CaseRecord),
    servers: plan.servers.map((server) => runServers.recordOf(server)),
  });
  if (afterCases) context.baseline = await afterCases(done());
  const probes =
    plan.probes && (await (await import("./probes/run.ts")).runProbes(plan, runServers, context, plan.probes));
  context.signal.throwIfAborted();
  return { probes, ...done() };
}

async function captureContract(server: PlannedServer, runServers: RunServers, context: RunContext): Promise<void> {
  // As probes start it, with made-up secrets, so that it lists the same on a fork.
  const isProbed = context.settings.probe && sandboxMode(server.spec, context) !== false && !(await whyNoSandbox());
  const fallback = isProbed && (await (await import("./probes/api/replaying.ts")).startupFallback(server, context.cwd));
  const open = freshResources(runServers, context, fallback ? { sandbox: true, fallback } : {});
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
  const { isolation } = context.settings;
  await requireSandbox(cases, context);
  if (isolation === "shared") return runShared(cases, runServers, context, finish);
  const fresh = freshResources(runServers, context);
  const runAll = (some: PlannedCase[], atOnce: number, open = fresh): Promise<unknown> =>
    inPool(some, atOnce, async (planned) => finish(planned, await runCase(planned, open, context)));

  const done = new Set<PlannedCase>();
  for (const group of isolation === "auto" ? groupsThatCouldShare(cases, context) : []) {
    // Only a running server can say which of its tools only read.
    const [first] = group as [PlannedCase];
    const resources = await fresh(first).catch(() => undefined);
    if (!resources) continue;
    const readers = group.filter((planned) => onlyReads(planned, resources));
    for (const planned of readers.length > 0 ? readers : [first]) done.add(planned);
    if (readers.length > 0) await runReaders(readers, resources, fresh, context, finish);
    else await runAll([first], 1, async () => resources);
  }
  const sealed: PlannedCase[] = [];
  const others: PlannedCase[] = [];
  for (const planned of cases) {
    if (!done.has(planned)) ((await isSealedOff(planned, context)) ? sealed : others).push(planned);
  }
  const atOnce = concurrencyOf(context);
  await (atOnce ? runAll(sealed, atOnce) : runOnEveryCore(sealed, fresh, context, finish));
  await runAll(others, isolation === "auto" ? 1 : (atOnce ?? 1));
}

/** For cases that cannot touch each other. One whose servers are slow to stop gives up its core meanwhile. */
async function runOnEveryCore(
  cases: PlannedCase[],
  open: OpenResources,
  context: RunContext,
  finish: Finish,
): Promise<void> {
  const runs: Promise<void>[] = [];
  await inPool(cases, availableParallelism(), (planned) => {
    const idle = deferred<void>();
    // The first on each core may be writing its compile cache, which is work and not waiting.
    const mayYield = runs.length >= availableParallelism();
    let trialsLeft = planned.fixture.repeat;
    const openAndWatch: OpenResources = async () => {
      const resources = await open(planned);
      const { release } = resources;
      resources.release = (healthy) => {
        if (--trialsLeft === 0 && mayYield) setTimeout(idle.resolve, PROMPT_STOP_MS).unref();
        return release(healthy);
      };
      return resources;
    };
    const run = runCase(planned, openAndWatch, context).then((result) => finish(planned, result));
    runs.push(run);
    run.then(idle.resolve, () => idle.resolve());
    return idle.promise;
  });
  await allEnded(runs);
}

async function runShared(
  cases: PlannedCase[],
  runServers: RunServers,
  context: RunContext,
  finish: Finish,
): Promise<void> {
  const shared = sharedResources(runServers, context);
  const lastUse = new Map<RunningServer, [PlannedCase, CaseRecord]>();
  await inPool(cases, concurrencyOf(context) ?? 1, async (planned) => {
    const used: CaseResources[] = [];
    const open: OpenResources = async () => {
      used.push(await shared.open(planned));
      return used.at(-1) as CaseResources;
    };
    const result = await runCase(planned, open, context);
    for (const server of used.flatMap(({ servers }) => servers)) lastUse.set(server, [planned, result]);
    finish(planned, result);
  }).finally(shared.close);
  for (const [server, [planned, result]] of lastUse) {
    const corrected = withLateCrash(result, [server], context);
    if (corrected !== result) finish(planned, corrected);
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
