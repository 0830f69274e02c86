import { type CaseRecord, isFailing } from "../record/run.ts";
import type { ModelRecord } from "../record/transcript.ts";
import type { Fixture } from "../suite/fixture.ts";
import { inPool } from "../support/pool.ts";
import type { RunContext } from "./context.ts";
import type { PlannedCase } from "./plan.ts";
import type { OpenStage } from "./stage.ts";
import { runTrial } from "./trial.ts";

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
