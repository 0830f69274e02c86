import type { CaseRecord, StepRecord } from "../record/run.ts";
import { isFailing } from "../record/totals.ts";
import { messageOf } from "../support/errors.ts";
import { inPool } from "../support/pool.ts";
import { runCase, withLateCrash } from "./case.ts";
import { concurrencyOf, type RunContext } from "./context.ts";
import type { PlannedCase } from "./plan.ts";
import type { CaseResources, OpenResources } from "./resources.ts";
import { hurtServer } from "./step.ts";

// `isolation: auto`: the cases that only read run side by side on one process, as a real client's calls would.

const READERS_AT_ONCE = 32;

export type Finish = (planned: PlannedCase, result: CaseRecord) => void;
type Results = Map<PlannedCase, CaseRecord>;

export function onlyReads({ fixture }: PlannedCase, { servers }: CaseResources): boolean {
  const isReadOnly = (name: string): boolean =>
    servers.some(({ contract }) =>
      contract.tools.some((tool) => tool.name === name && tool.annotations?.readOnlyHint === true),
    );
  // Neither a notification nor a file says which case's call it came from.
  return fixture.steps.every(
    ({ kind, target, expect }) =>
      !expect.notified &&
      !expect.files &&
      (kind === "tool" ? isReadOnly(target) : kind === "resource" || kind === "prompt"),
  );
}

/** Runs the readers on `shared`, and releases it. Those that fail there run again alone, to tell why. */
export async function runReaders(
  readers: PlannedCase[],
  shared: CaseResources,
  fresh: OpenResources,
  context: RunContext,
  finish: Finish,
): Promise<void> {
  const together = await runOn(shared, readers, concurrencyOf(context) ?? READERS_AT_ONCE, context);
  const suspects = readers.filter((planned) => isFailing(together.get(planned) as CaseRecord));
  const alone: Results = new Map();
  for (const planned of suspects) alone.set(planned, await runCase(planned, fresh, context));

  // A case that kills or blocks its server even alone explains what befell the others.
  const hasCulprit = [...alone.values()].some(
    ({ status, steps }) => status === "error" && (steps.some(hurtServer) || !steps.some(isFailing)),
  );
  const recovered = suspects.filter((planned) => alone.get(planned)?.status === "pass");
  const inTurn: Results = recovered.length > 0 && !hasCulprit ? await runInTurn(readers, fresh, context) : new Map();
  for (const planned of readers) {
    const onShared = together.get(planned) as CaseRecord;
    const onFresh = alone.get(planned);
    if (onFresh?.status !== "pass") finish(planned, onFresh ?? onShared);
    else
      finish(planned, reconcile(onShared, onFresh, hasCulprit || isExcused(planned, onShared, inTurn, alone, context)));
  }
}

/** Without a process there are no results, and so no excuse that would rest on them. */
function runInTurn(readers: PlannedCase[], fresh: OpenResources, context: RunContext): Promise<Results> {
  return fresh(readers[0] as PlannedCase).then(
    (resources) => runOn(resources, readers, 1, context),
    (error: unknown) => {
      context.signal.throwIfAborted();
      context.notice(`The server did not start again to try the read-only cases in turn: ${messageOf(error)}`);
      return new Map();
    },
  );
}

async function runOn(
  shared: CaseResources,
  readers: PlannedCase[],
  atOnce: number,
  context: RunContext,
): Promise<Results> {
  // A case that needs a new process for `after` must not take this one from the others.
  const borrow = async (): Promise<CaseResources> => ({
    ...shared,
    restart: async () => shared.servers,
    release: async () => {},
  });
  const run = async (planned: PlannedCase): Promise<[PlannedCase, CaseRecord]> => [
    planned,
    await runCase(planned, borrow, context),
  ];
  const results = await inPool(readers, atOnce, run).finally(() => shared.release(true));
  return new Map(results.map(([planned, result]) => [planned, withLateCrash(result, shared.servers, context)]));
}

/** Whether sharing a process, and no fault of the server, is why a case that passes alone did not pass. */
function isExcused(
  planned: PlannedCase,
  onShared: CaseRecord,
  inTurn: Results,
  alone: Results,
  { settings }: RunContext,
): boolean {
  const queue = [...inTurn.values()].flatMap(({ steps }) => steps).reduce((sum, step) => sum + step.duration_ms, 0);
  const keepsState = [...inTurn].some(([other, result]) => isFailing(result) && alone.get(other)?.status !== "fail");
  const isStepExcused = (step: StepRecord, index: number): boolean => {
    // A server may take its calls one at a time, and the last in line waits for all the others.
    if (step.error_kind === "timeout") return queue * 2 >= (planned.fixture.steps[index]?.timeout ?? settings.timeout);
    const failed = step.assertions.filter(({ passed, type }) => !passed && type !== "latency_under");
    const hasErred = step.status === "error" || failed.some(({ type }) => type === "error" || type === "output_schema");
    // A tool that says it only reads may still count its calls, and each case expects a new process.
    return !hasErred && (failed.length === 0 || keepsState);
  };
  return onShared.steps.some(isFailing) && onShared.steps.every(isStepExcused);
}

function reconcile(onShared: CaseRecord, onFresh: CaseRecord, isExcused: boolean): CaseRecord {
  const cause =
    onShared.error ?? onShared.steps.flatMap(({ assertions }) => assertions).find(({ passed }) => !passed)?.message;
  const [result, note] = isExcused
    ? [
        onFresh,
        `The result was "${onShared.status}" on a shared process and "pass" on a fresh one, which counts. Read-only calls may be affecting each other. On the shared process: ${cause}`,
      ]
    : [
        onShared,
        "It passes alone, and fails when other read-only calls come first or overlap, as clients' calls do. Mend the server, or if that is meant, set isolation: fresh.",
      ];
  return { ...result, notes: [...(result.notes ?? []), note] };
}
