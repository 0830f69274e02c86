import { availableParallelism } from "node:os";
import type { RunEvent } from "../record/events.ts";
import type { CaseRecord, RunRecord } from "../record/run.ts";
import { emptyFixture } from "../suite/fixture.ts";
import { groupBy } from "../support/collections.ts";
import { inPool } from "../support/pool.ts";
import { applyKnownFailure, runCase } from "./case.ts";
import { usesModels } from "./case-models.ts";
import type { RunContext } from "./context.ts";
import type { Plan, PlannedCase, PlannedServer } from "./plan.ts";
import { type CaseResources, freshResources, type OpenResources, resourcesKey, sharedResources } from "./resources.ts";
import { RunServers } from "./servers.ts";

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
  for (const server of plan.idle) await captureContract(server, freshResources(runServers));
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

const READERS_AT_ONCE = 32;

type Finish = (planned: PlannedCase, result: CaseRecord) => void;

/** Runs every case under the chosen isolation, and reports each one's final result once. */
async function runCases(
  cases: PlannedCase[],
  runServers: RunServers,
  context: RunContext,
  finish: Finish,
): Promise<void> {
  const { isolation } = context.settings;
  if (isolation === "auto") {
    for (const group of groupByResources(cases)) await runGroup(group, freshResources(runServers), context, finish);
    return;
  }
  const shared = isolation === "shared" ? sharedResources(runServers) : undefined;
  const open = shared?.open ?? freshResources(runServers);
  const run = async (planned: PlannedCase): Promise<void> => finish(planned, await runCase(planned, open, context));
  await inPool(cases, concurrencyOf(context) ?? 1, run).finally(shared?.close);
}

function concurrencyOf({ settings }: RunContext): number | undefined {
  return settings.concurrency === "auto" ? availableParallelism() : settings.concurrency;
}

function groupByResources(cases: PlannedCase[]): PlannedCase[][] {
  // A model may call any tool, and a second try at a verdict that varies would bias it.
  const mayShare = ({ fixture, servers }: PlannedCase): boolean =>
    servers.length > 0 && !usesModels(fixture) && fixture.repeat === 1;
  return [...groupBy(cases, (planned) => (mayShare(planned) ? resourcesKey(planned) : planned)).values()];
}

/** `isolation: auto`: the readers run side by side on one process, then every other case alone on a fresh one. */
async function runGroup(
  group: PlannedCase[],
  fresh: OpenResources,
  context: RunContext,
  finish: Finish,
): Promise<void> {
  const first = group.length > 1 ? await fresh(group[0] as PlannedCase).catch(() => undefined) : undefined;
  const readers = first ? group.filter((planned) => onlyReads(planned, first)) : [];
  const onShared = new Map<PlannedCase, CaseRecord>();
  if (first && readers.length > 0) {
    const borrow = async (): Promise<CaseResources> => ({ ...first, release: async () => {} });
    await inPool(readers, concurrencyOf(context) ?? READERS_AT_ONCE, async (planned) => {
      const result = await runCase(planned, borrow, context);
      onShared.set(planned, result);
      if (result.status === "pass") finish(planned, result);
    }).finally(() => first.release(true));
  }

  let untouched = readers.length === 0 ? first : undefined;
  const open: OpenResources = async (planned) => {
    const resources = untouched ?? (await fresh(planned));
    untouched = undefined;
    return resources;
  };
  for (const planned of group) {
    const earlier = onShared.get(planned);
    if (earlier?.status !== "pass")
      finish(planned, withDifferenceNoted(await runCase(planned, open, context), earlier));
  }
}

function onlyReads({ fixture }: PlannedCase, { servers }: CaseResources): boolean {
  const isReadOnly = (name: string): boolean =>
    servers.some(({ contract }) =>
      contract.tools.some((tool) => tool.name === name && tool.annotations?.readOnlyHint === true),
    );
  return fixture.steps.every(({ kind, target }) => kind !== "tool" || isReadOnly(target));
}

function withDifferenceNoted(result: CaseRecord, onShared: CaseRecord | undefined): CaseRecord {
  if (!onShared || onShared.status === result.status) return result;
  const cause =
    onShared.error ?? onShared.steps.flatMap(({ assertions }) => assertions).find(({ passed }) => !passed)?.message;
  const note = `The result was "${onShared.status}" on a shared process and "${result.status}" on a fresh one, which counts. Read-only calls may be affecting each other. On the shared process: ${cause}`;
  return { ...result, notes: [...(result.notes ?? []), note] };
}
