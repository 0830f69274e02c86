import type { Reply } from "../record/reply.ts";
import type { RequestRecord } from "../record/requests.ts";
import type { CaseRecord, StepRecord } from "../record/run.ts";
import type { Volatile } from "../record/volatile.ts";
import type { Fixture, Step } from "../suite/fixture.ts";
import { groupBy } from "../support/collections.ts";
import { canonicalJson } from "../support/json.ts";
import { inPool } from "../support/pool.ts";
import { openModels, scoreCase, usesModels } from "./case-models.ts";
import type { RunContext } from "./context.ts";
import type { CaseResources } from "./resources.ts";
import type { RunningServer } from "./servers.ts";
import { type CaseState, hurtServer, runStep, withTraffic } from "./step.ts";
import { tmpLiterals } from "./tmp.ts";

/** What came of playing a case, before any verdict on it. */
export interface Played extends Pick<CaseRecord, "metrics" | "models" | "notes" | "requests"> {
  /** Of the steps that were tried. */
  results: Map<Step, StepRecord>;
  /** The whole answers, by step id. */
  replies: Map<string, Reply>;
  /** What fails the case and is no step's fault, such as a route that nothing asked for. */
  faults: string[];
  /** What ended it outside any step. */
  thrown?: unknown;
  /** Of every process that it ran on. */
  logs: (() => string)[];
}

/** Runs the steps, as far as they can be run, then the metrics, then `after`; and releases the resources. */
export async function play(
  fixture: Fixture,
  trial: number,
  resources: CaseResources,
  volatile: Volatile,
  context: RunContext,
): Promise<Played> {
  const { tmp, upstream } = resources;
  const played: Played = { results: new Map(), replies: new Map(), faults: [], logs: [] };
  const scope = { tmp, upstream: upstream?.url, steps: played.replies };
  const state: CaseState = { context, fixture, servers: [], scope, volatile, models: undefined, upstream, notes: [] };
  let isHealthy = true;

  /** The requests that belong to no step. One that no route fits is the case's fault. */
  async function takeBetweenSteps(servers?: RunningServer[]): Promise<RequestRecord[]> {
    const { recorded = [], failures = [] } = (await upstream?.take({ servers, volatile })) ?? {};
    played.faults.push(...failures.map(({ message }) => message));
    return recorded;
  }

  async function useServers(servers: RunningServer[]): Promise<void> {
    state.servers = servers;
    state.scope.port = servers.find(({ port }) => port)?.port;
    Object.assign(volatile.literals, tmpLiterals(tmp), ...servers.map(({ literals }) => literals));
    played.logs.push(...servers.map(({ log }) => log));
    const atStart = upstream && (await takeBetweenSteps(servers));
    played.requests ??= atStart;
    isHealthy = true;
  }

  /** Runs steps at the same time, and says whether the case can go on. */
  async function playTurn(steps: Step[]): Promise<boolean> {
    const results = steps.length > 1 ? await runTogether(steps, state) : [await runStep(steps[0] as Step, state)];
    for (const [index, result] of results.entries()) played.results.set(steps[index] as Step, result);
    if (results.some(hurtServer)) isHealthy = false;
    return results.every(({ status, phase }) => status === "pass" || (status === "fail" && phase !== "before"));
  }

  async function playMain(): Promise<void> {
    await useServers(resources.servers);
    if (usesModels(fixture)) state.models = await openModels(fixture, state.servers, trial, volatile, context);
    for (const steps of turnsOf(fixture.steps.filter(({ phase }) => phase !== "after"))) {
      if (!(await playTurn(steps))) return;
    }
    if (state.models && fixture.metrics.length > 0)
      played.metrics = await scoreCase(fixture, state.servers, state.models, context);
  }

  async function playAfter(): Promise<void> {
    const turns = turnsOf(fixture.steps.filter(({ phase }) => phase === "after"));
    for (const steps of turns) {
      context.signal.throwIfAborted();
      if (isHealthy) played.thrown ??= crashOf(state.servers);
      if (!isHealthy || crashOf(state.servers)) await useServers(await resources.restart());
      await playTurn(steps);
    }
    const wasPlayedOut =
      !played.thrown && fixture.steps.every((step) => played.results.get(step)?.status.match(/pass|fail/));
    if (!wasPlayedOut || !upstream) return;
    played.faults.push(...(await upstream.finish()));
    played.requests?.push(...(await takeBetweenSteps()));
  }

  for (const phase of [playMain, playAfter]) {
    await phase().catch((error: unknown) => {
      played.thrown ??= error;
      isHealthy = false;
    });
  }
  const notes = [...new Set([...state.notes, ...(await resources.blocked())])].map(context.redactor.text);
  await resources.release(isHealthy && !crashOf(state.servers));
  if (isHealthy) played.thrown ??= crashOf(state.servers);
  // What a server sends as it ends may or may not get out in time, so it is checked but not compared.
  if (isHealthy) await takeBetweenSteps();
  return { ...played, models: state.models?.record(), notes: notes.length > 0 ? notes : undefined };
}

/** The steps in order, with those that run together in one list. */
function turnsOf(steps: Step[]): Step[][] {
  return [...groupBy(steps, (step) => step.together ?? step).values()];
}

/** Nothing tells which of them sent a request, so one stands for all: the same one, however they are ordered. */
async function runTogether(steps: Step[], state: CaseState): Promise<StepRecord[]> {
  const { servers, volatile, upstream, context } = state;
  const results = await inPool(steps, steps.length, (step) => runStep(step, { ...state, upstream: undefined }));
  const traffic = await upstream?.take({ servers: results.some(hurtServer) ? [] : servers, volatile });
  const keys = steps.map(({ target, input }) => canonicalJson([target, input]));
  const chosen = keys.indexOf(keys.toSorted()[0] as string);
  const none = traffic && { requests: [], recorded: [], failures: [] };
  return results.map((result, index) =>
    withTraffic(result, steps[index] as Step, index === chosen ? traffic : none, context),
  );
}

export function crashOf(servers: RunningServer[]): Error | undefined {
  const crash = servers.map((server) => server.crash()).find(Boolean);
  return crash ? new Error(`The server ${crash} after its last answer`) : undefined;
}
