import type { CaseRecord } from "../record/run.ts";
import { isFailing } from "../record/totals.ts";
import type { ModelRecord } from "../record/transcript.ts";
import { type Fixture, modeOf } from "../suite/fixture.ts";
import { ModelUnavailableError } from "../support/errors.ts";
import { sha256 } from "../support/hash.ts";
import { canonicalJson } from "../support/json.ts";
import { inPool } from "../support/pool.ts";
import type { RunContext } from "./context.ts";
import type { PlannedCase } from "./plan.ts";
import { crashOf, type Played, play } from "./play.ts";
import { logTail, recordedMessage } from "./recording.ts";
import type { OpenResources } from "./resources.ts";
import type { RunningServer } from "./servers.ts";
import { StartError } from "./start.ts";
import { erroredStep, skippedStep } from "./step.ts";

const TRIALS_AT_ONCE = 8;

/** Runs a case as often as it asks to be, and gives one result. */
export async function runCase(planned: PlannedCase, open: OpenResources, context: RunContext): Promise<CaseRecord> {
  const { fixture } = planned;
  const unset = unsetNeeds(fixture, context);
  if (unset.length > 0)
    return skippedCase(
      planned,
      `needs ${unset.join(" and ")}, which ${unset.length > 1 ? "are" : "is"} not set`,
      context,
    );
  const numbers = Array.from({ length: fixture.repeat }, (_, trial) => trial);
  const trials = await inPool(numbers, TRIALS_AT_ONCE, (trial) => runTrial(planned, trial, open, context));
  const result = trials.length > 1 ? combineTrials(trials, fixture) : (trials[0] as CaseRecord);
  const { models, error } = result;
  // With an error, it may have stopped at a call that it could not make.
  const isReused = models?.live_calls === 0 && models.reused_calls > 0 && error === undefined;
  return isReused ? { ...result, reused: true } : result;
}

export function unsetNeeds({ needs_env }: Fixture, { variables }: RunContext): string[] {
  return needs_env.filter((name) => !variables[name]?.trim());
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

/** A case that passed on a shared process, which has since been stopped, and may have turned out to have crashed. */
export function withLateCrash(result: CaseRecord, servers: RunningServer[], { redactor }: RunContext): CaseRecord {
  const crash = result.status === "pass" ? crashOf(servers) : undefined;
  if (!crash) return result;
  const stderr = servers
    .map((server) => logTail(server.log(), redactor))
    .join("\n")
    .trim();
  return { ...result, status: "error", error: crash.message, stderr: stderr || undefined };
}

export function applyKnownFailure(result: CaseRecord, { known_failure }: Fixture): CaseRecord {
  if (known_failure === undefined) return result;
  if (isFailing(result)) return { ...result, known_failure, status: "known_failure" };
  if (result.status === "skip") return { ...result, known_failure };
  return { ...result, known_failure, status: "fail", error: "This case passes now. Remove its known_failure." };
}

/** What the record says of a case whether or not it runs. */
function headerOf({ fixture, servers }: PlannedCase): Omit<CaseRecord, "status" | "steps" | "duration_ms"> {
  return {
    case_name: fixture.name,
    mode: modeOf(fixture),
    file: fixture.file,
    row: fixture.row && { line: fixture.row.line, digest: sha256(canonicalJson(fixture.row.values)).slice(0, 12) },
    simulation_asked: fixture.simulation_asked,
    needs_env: fixture.needs_env.length > 0 ? fixture.needs_env : undefined,
    servers: servers.map(({ id }) => id),
    volatile: { literals: {}, patterns: fixture.mask, at: Date.now() },
  };
}

function skippedCase(planned: PlannedCase, why: string, context: RunContext): CaseRecord {
  const steps = planned.fixture.steps.map((step) => skippedStep(step, planned.fixture, context));
  return { ...headerOf(planned), status: "skip", error: why, steps, duration_ms: 0 };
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
  const header = headerOf(planned);
  const played = await open(planned).then(
    (resources) => play(fixture, trial, resources, header.volatile, context),
    (thrown: unknown): Played => ({
      results: new Map(),
      replies: new Map(),
      faults: [],
      thrown,
      logs: thrown instanceof StartError ? [() => thrown.log] : [],
    }),
  );
  context.signal.throwIfAborted();

  const { metrics, models, notes, requests, logs } = played;
  const result = concludeCase(fixture, played, context);
  const stderr = isFailing(result) ? logs.map((log) => logTail(log(), context.redactor)).filter(Boolean) : [];
  const duration_ms = Math.round(performance.now() - started);
  return {
    ...header,
    ...result,
    metrics,
    models,
    notes,
    requests,
    stderr: stderr.join("\n") || undefined,
    duration_ms,
  };
}

/** The case's status, with a record for each step that was not reached. */
function concludeCase(
  fixture: Fixture,
  { results, metrics, faults, thrown }: Played,
  context: RunContext,
): Pick<CaseRecord, "status" | "error" | "steps"> {
  const { settings, redactor } = context;
  const maySkip = settings.on_missing_key === "skip" || settings.model_calls === "none";
  const isSkipped = thrown instanceof ModelUnavailableError && maySkip;
  const tried = [...results.values()];
  const stepError = fixture.steps.map((step) => results.get(step)?.error).find(Boolean);
  const isInterrupted = thrown !== undefined && !isSkipped && stepError === undefined;
  const interrupted = isInterrupted ? fixture.steps.find((step) => !results.has(step)) : undefined;
  const steps = fixture.steps.map((step) => {
    if (step === interrupted) return erroredStep(step, fixture, thrown, context);
    return results.get(step) ?? skippedStep(step, fixture, context);
  });
  const hasFailure = tried.some(isFailing) || metrics?.some(({ passed }) => !passed);
  const error = stepError ?? (thrown === undefined ? undefined : recordedMessage(thrown, redactor));
  if (faults.length > 0 && (error === undefined || isSkipped)) {
    return { steps, status: "fail", error: recordedMessage([...new Set(faults)].join("\n"), redactor) };
  }
  if (isSkipped && stepError === undefined) return { steps, error, status: hasFailure ? "fail" : "skip" };
  if (error !== undefined) return { steps, error, status: "error" };
  return { steps, status: hasFailure ? "fail" : "pass" };
}
