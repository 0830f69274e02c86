import type { CaseRecord } from "../record/run.ts";
import { isFailing } from "../record/totals.ts";
import type { ModelRecord } from "../record/transcript.ts";
import { type Fixture, modeOf } from "../suite/fixture.ts";
import { ModelUnavailableError } from "../support/errors.ts";
import { inPool } from "../support/pool.ts";
import { openModels, scoreCase, usesModels } from "./case-models.ts";
import type { RunContext } from "./context.ts";
import type { PlannedCase } from "./plan.ts";
import { logTail, recordedMessage } from "./recording.ts";
import type { OpenStage, Stage } from "./resources.ts";
import { StartError } from "./servers.ts";
import { runStep, type Scene, skippedStep } from "./step.ts";
import { tmpLiterals } from "./tmp.ts";

const TRIALS_AT_ONCE = 8;

/** Runs a case as often as it asks to be, and gives one result. */
export async function runCase(planned: PlannedCase, open: OpenStage, context: RunContext): Promise<CaseRecord> {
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

/** One attempt at a case, from starting its servers to their end. It throws only when the run is cancelled. */
export async function runTrial(
  planned: PlannedCase,
  trial: number,
  open: OpenStage,
  context: RunContext,
): Promise<CaseRecord> {
  const started = performance.now();
  const result = unstartedCase(planned, context);
  let stage: Stage | undefined;
  let thrown: unknown;
  try {
    stage = await open(planned);
    await play(planned.fixture, trial, stage, result, context);
    const crash = stage.servers.map((server) => server.crash()).find(Boolean);
    if (crash) throw new Error(`The server ${crash} after its last answer`);
  } catch (error) {
    thrown = error;
  }
  await stage?.release(thrown === undefined);
  context.signal.throwIfAborted();

  settle(result, thrown, context);
  if (isFailing(result)) {
    const logs = thrown instanceof StartError ? [thrown.log] : (stage?.servers ?? []).map((server) => server.log());
    result.stderr =
      logs
        .map((log) => logTail(log, context.redactor))
        .filter(Boolean)
        .join("\n") || undefined;
  }
  return { ...result, duration_ms: Math.round(performance.now() - started) };
}

function unstartedCase({ fixture, servers }: PlannedCase, context: RunContext): CaseRecord {
  return {
    case_name: fixture.name,
    status: "error",
    mode: modeOf(fixture),
    duration_ms: 0,
    steps: fixture.steps.map((step) => skippedStep(step, fixture, context)),
    file: fixture.file,
    servers: servers.map(({ id }) => id),
    volatile: { literals: {}, patterns: fixture.mask, at: Date.now() },
  };
}

/** Runs the steps, then the metrics, filling in the result as it goes. */
async function play(
  fixture: Fixture,
  trial: number,
  { tmp, servers }: Stage,
  result: CaseRecord,
  context: RunContext,
): Promise<void> {
  const { volatile } = result;
  Object.assign(volatile.literals, tmpLiterals(tmp), ...servers.map(({ literals }) => literals));
  const models = usesModels(fixture) ? await openModels(fixture, servers, trial, volatile, context) : undefined;
  const scope = { tmp, port: servers.find(({ port }) => port)?.port, steps: new Map() };
  const scene: Scene = { context, fixture, servers, scope, volatile, models, notes: [] };
  try {
    for (const [index, step] of fixture.steps.entries()) {
      const { error, ...outcome } = await runStep(step, scene);
      Object.assign(result.steps[index] ?? {}, outcome, error && { error: recordedMessage(error, context.redactor) });
      if (error) return;
    }
    if (models && fixture.metrics.length > 0) result.metrics = await scoreCase(fixture, servers, models, context);
  } finally {
    result.models = models?.record();
    if (scene.notes.length > 0) result.notes = [...new Set(scene.notes)];
  }
}

function settle(result: CaseRecord, thrown: unknown, { settings, redactor }: RunContext): void {
  const hasFailure = result.steps.some(isFailing) || result.metrics?.some(({ passed }) => !passed);
  const maySkip = settings.on_missing_key === "skip" || settings.model_calls === "none";
  const message = thrown === undefined ? undefined : recordedMessage(thrown, redactor);
  if (thrown instanceof ModelUnavailableError && maySkip) {
    Object.assign(result, { status: hasFailure ? "fail" : "skip", error: message });
    return;
  }
  const interrupted = result.steps.find(({ status }) => status === "skip");
  if (message !== undefined && interrupted) Object.assign(interrupted, { status: "error", error: message });
  result.error = message ?? result.steps.find(({ error }) => error)?.error;
  if (result.error === undefined) result.status = hasFailure ? "fail" : "pass";
}
