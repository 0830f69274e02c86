import type { RunEvent } from "../record/events.ts";
import type { CaseRecord, RunRecord } from "../record/run.ts";
import { applyKnownFailure } from "./case.ts";
import type { RunContext } from "./context.ts";
import { Fleet } from "./fleet.ts";
import type { Plan, PlannedCase, PlannedServer } from "./plan.ts";
import { runCases } from "./schedule.ts";
import { createTmp, removeTmp } from "./workspace.ts";

/** Runs the plan. When this settles, no server is left running. */
export async function executePlan(
  plan: Plan,
  context: RunContext,
  emit: (event: RunEvent) => void,
): Promise<Pick<RunRecord, "cases" | "servers">> {
  const fleet = new Fleet(context);
  const results = new Map<PlannedCase, CaseRecord>();
  const total = plan.cases.length;
  emit({ type: "run-started", total });
  await runCases(plan.cases, fleet, context, (planned, attempt) => {
    const result = applyKnownFailure(attempt, planned.fixture);
    results.set(planned, result);
    emit({ type: "case-finished", result, done: results.size, total });
  });
  for (const server of plan.idle) await captureContract(server, fleet);
  context.signal.throwIfAborted();
  return {
    cases: plan.cases.map((planned) => results.get(planned) as CaseRecord),
    servers: plan.servers.map((server) => fleet.recordOf(server)),
  };
}

async function captureContract(planned: PlannedServer, fleet: Fleet): Promise<void> {
  const tmp = planned.usesTmp ? createTmp() : undefined;
  // A failure is in the server's record, and fails the gate from there.
  const server = await fleet.start(planned, tmp).catch(() => undefined);
  await server?.stop();
  removeTmp(tmp);
}
