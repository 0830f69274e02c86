import type { CaseModels } from "../llm/conversation/case-models.ts";
import type { CaseRecord, StepRecord } from "../record/run.ts";
import { isFailing } from "../record/totals.ts";
import type { ModelRecord } from "../record/transcript.ts";
import type { Volatile } from "../record/volatile.ts";
import { type Fixture, modeOf } from "../suite/fixture.ts";
import { ModelUnavailableError } from "../support/errors.ts";
import { inPool } from "../support/pool.ts";
import { openModels, scoreCase, usesModels } from "./case-models.ts";
import type { RunContext } from "./context.ts";
import type { PlannedCase } from "./plan.ts";
import { logTail, recordedMessage } from "./recording.ts";
import type { CaseResources, OpenResources } from "./resources.ts";
import type { RunningServer } from "./servers.ts";
import { StartError } from "./start.ts";
import { runStep, skippedStep } from "./step.ts";
import { tmpLiterals } from "./tmp.ts";

const TRIALS_AT_ONCE = 8;

/** Runs a case as often as it asks to be, and gives one result. */
export async function runCase(planned: PlannedCase, open: OpenResources, context: RunContext): Promise<CaseRecord> {
  const { fixture } = planned;
  const numbers = Array.from({ length: fixture.repeat }, (_, trial) => trial);
  const trials = await inPool(numbers, TRIALS_AT_ONCE, (trial) => runTrial(planned, trial, open, context));
  const result = trials.length > 1 ? combineTrials(trials, fixture) : (trials[0] as CaseRecord);
  const { models, error } = result;
  // With an error, it may have stopped at a call that it could not make.
  const isReused = models?.live_calls === 0 && models.reused_calls > 0 && error === undefined;
  return isReused ? { ...result, reused: true } : result;
}

/** Shows one trial that stands for the verdict. An error is never outvoted. */
function combineTrials(trials: CaseRecord[], { min_passes }: Fixture): CaseRecord {
  const having = (status: CaseRecord["status"]): CaseRecord[] => trials.filter((trial) => trial.status === status);
  const passed = having("pass").length;
  const verdict = passed >= min_passes ? "pass" : "fail";
  const shown = (having("error")[0] ??
    having(verdict)[0] ??
    trials.find(({ status }) => status === "skip")) as CaseRecord;
  const used = trials.flatMap(({ models }) => models ?? []);
  const sum = (field: keyof ModelRecord & `${string}_${"calls" | "tokens"}`): number =>
    used.reduce((total, models) => total + models[field], 0);
  return {
    ...shown,
    duration_ms: Math.max(...trials.map(({ duration_ms }) => duration_ms)),
    trials: { passed, total: trials.length, required: min_passes },
    models: shown.models && {
      ...shown.models,
      live_calls: sum("live_calls"),
      reused_calls: sum("reused_calls"),
      input_tokens: sum("input_tokens"),
      output_tokens: sum("output_tokens"),
      answers: used.flatMap(({ answers }) => answers),
    },
  };
}

export function applyKnownFailure(result: CaseRecord, { known_failure }: Fixture): CaseRecord {
  if (known_failure === undefined) return result;
  if (isFailing(result)) return { ...result, known_failure, status: "known_failure" };
  if (result.status === "skip") return { ...result, known_failure };
  return { ...result, known_failure, status: "fail", error: "This case passes now. Remove its known_failure." };
}

/** What came of playing a case, before any verdict on it. */
interface Played extends Pick<CaseRecord, "steps" | "metrics" | "models" | "notes"> {
  /** What ended it early. */
  thrown?: unknown;
}

/** One attempt at a case, from starting its servers to their end. It throws only when the run is cancelled. */
async function runTrial(
  planned: PlannedCase,
  trial: number,
  open: OpenResources,
  context: RunContext,
): Promise<CaseRecord> {
  const { fixture } = planned;
  const started = performance.now();
  const volatile: Volatile = { literals: {}, patterns: fixture.mask, at: Date.now() };
  const { logs, ...played } = await open(planned).then(
    async (resources) => {
      const { tmp, servers } = resources;
      Object.assign(volatile.literals, tmpLiterals(tmp), ...servers.map(({ literals }) => literals));
      const { thrown = crashAfterwards(servers), ...rest } = await play(fixture, trial, resources, volatile, context);
      await resources.release(thrown === undefined);
      return { ...rest, thrown, logs: servers.map((server) => server.log()) };
    },
    (thrown: unknown) => ({ steps: [], thrown, logs: thrown instanceof StartError ? [thrown.log] : [] }),
  );
  context.signal.throwIfAborted();

  const result = concludeCase(fixture, played, context);
  const stderr = isFailing(result) ? logs.map((log) => logTail(log, context.redactor)).filter(Boolean) : [];
  return {
    case_name: fixture.name,
    mode: modeOf(fixture),
    file: fixture.file,
    servers: planned.servers.map(({ id }) => id),
    ...result,
    volatile,
    stderr: stderr.join("\n") || undefined,
    duration_ms: Math.round(performance.now() - started),
  };
}

function crashAfterwards(servers: RunningServer[]): Error | undefined {
  const crash = servers.map((server) => server.crash()).find(Boolean);
  return crash ? new Error(`The server ${crash} after its last answer`) : undefined;
}

/** Runs the steps, as far as they can be run, and then the metrics. */
async function play(
  fixture: Fixture,
  trial: number,
  { tmp, servers }: CaseResources,
  volatile: Volatile,
  context: RunContext,
): Promise<Played> {
  const scope = { tmp, port: servers.find(({ port }) => port)?.port, steps: new Map() };
  const steps: StepRecord[] = [];
  const notes: string[] = [];
  let models: CaseModels | undefined;
  const soFar = (): Played => ({
    steps,
    models: models?.record(),
    notes: notes.length > 0 ? [...new Set(notes)] : undefined,
  });
  try {
    if (usesModels(fixture)) models = await openModels(fixture, servers, trial, volatile, context);
    for (const step of fixture.steps) {
      const result = await runStep(step, { context, fixture, servers, scope, volatile, models, notes });
      steps.push(result);
      if (result.error) return soFar();
    }
    const metrics =
      models && fixture.metrics.length > 0 ? await scoreCase(fixture, servers, models, context) : undefined;
    return { ...soFar(), metrics };
  } catch (thrown) {
    return { ...soFar(), thrown };
  }
}

/** The case's status, with a record for each step that was not reached. */
function concludeCase(
  fixture: Fixture,
  { thrown, ...played }: Played,
  context: RunContext,
): Omit<Played, "thrown"> & Pick<CaseRecord, "status" | "error"> {
  const { settings, redactor } = context;
  const hasFailure = played.steps.some(isFailing) || played.metrics?.some(({ passed }) => !passed);
  const message = thrown === undefined ? undefined : recordedMessage(thrown, redactor);
  const maySkip = settings.on_missing_key === "skip" || settings.model_calls === "none";
  const isSkipped = thrown instanceof ModelUnavailableError && maySkip;
  const unreached = fixture.steps.slice(played.steps.length).map((step, index): StepRecord => {
    const wasInterrupted = index === 0 && message !== undefined && !isSkipped;
    return { ...skippedStep(step, fixture, context), ...(wasInterrupted && { status: "error", error: message }) };
  });
  const steps = [...played.steps, ...unreached];
  const error = message ?? steps.find((step) => step.error)?.error;
  if (isSkipped) return { ...played, steps, error, status: hasFailure ? "fail" : "skip" };
  if (error !== undefined) return { ...played, steps, error, status: "error" };
  return { ...played, steps, status: hasFailure ? "fail" : "pass" };
}
