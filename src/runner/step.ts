import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CallKind } from "../client/connection.ts";
import { errorKindOf } from "../client/link.ts";
import { prepareValidator } from "../json-schema/validate.ts";
import type { CaseModels } from "../llm/conversation/case-models.ts";
import type { Reply } from "../record/reply.ts";
import { type RequestRecord, type SentRequest, stableRequests } from "../record/requests.ts";
import type { AssertionRecord, StepRecord } from "../record/run.ts";
import type { Volatile } from "../record/volatile.ts";
import { exchangeFailures, expectsError } from "../suite/assertions/exchange.ts";
import { ASSERTIONS, checkStep } from "../suite/assertions/registry.ts";
import { snapshotFile } from "../suite/assertions/snapshot.ts";
import type { Fixture, Step } from "../suite/fixture.ts";
import { fillPlaceholders, fillText, type Scope } from "../suite/placeholders.ts";
import { fits, type Pattern } from "../suite/upstream-patterns.ts";
import { ModelUnavailableError } from "../support/errors.ts";
import type { JsonObject } from "../support/json.ts";
import { count } from "../support/words.ts";
import { callOptionsOf } from "./client-options.ts";
import type { RunContext } from "./context.ts";
import { recordedAssertion, recordedMessage, recordedOutput } from "./recording.ts";
import { type Destination, describeUnlisted, routeCall } from "./routing.ts";
import type { RunningServer } from "./servers.ts";
import { StartError } from "./start.ts";
import type { Traffic, Upstream } from "./upstream.ts";

const DEFAULT_POLL_MS = 200;
/** The least that one try of `until` gets, so that one made just before the deadline can still answer. */
const LAST_TRY_MS = 1000;

/** One attempt at a case, as its steps see it. */
export interface CaseState {
  context: RunContext;
  fixture: Fixture;
  servers: RunningServer[];
  scope: Scope & Required<Pick<Scope, "steps">>;
  volatile: Volatile;
  /** Present if the case uses a model. */
  models: CaseModels | undefined;
  /** Present if the case has one, unless the step runs together with others. */
  upstream?: Upstream | undefined;
  notes: string[];
}

interface Performed {
  reply: Reply;
  assertions: AssertionRecord[];
  traffic?: Traffic | undefined;
  server?: string;
  /** The server refused the request and nothing expected that. */
  refusal?: string;
}

/** The record of a step that has not run. */
export function skippedStep(step: Step, fixture: Fixture, { redactor }: RunContext): StepRecord {
  const { elicit, sample, auth } = step;
  const isSay = step.kind === "say";
  return {
    step_id: step.id,
    kind: step.kind,
    tool: isSay ? "" : step.target,
    status: "skip",
    mode: fixture.servers.length > 0 ? "live" : "simulation",
    duration_ms: 0,
    output: "",
    assertions: [],
    unnamed: step.unnamed === undefined ? undefined : true,
    phase: step.phase,
    file: step.file,
    line: step.line,
    input: redactor.value(isSay ? step.target : step.input),
    client: elicit || sample !== undefined || auth ? redactor.value({ elicit, sample, auth } as JsonObject) : undefined,
    expect: redactor.value(step.expect),
  };
}

export function erroredStep(step: Step, fixture: Fixture, error: unknown, context: RunContext): StepRecord {
  const error_kind = error instanceof StartError ? "start" : errorKindOf(error);
  return {
    ...skippedStep(step, fixture, context),
    status: "error",
    error: recordedMessage(error, context.redactor),
    error_kind,
  };
}

/** Whether the step may have left the server's process unfit for another. */
export function hurtServer({ kind, status, error_kind }: StepRecord): boolean {
  // A conversation that ends early may leave a call in flight.
  return status === "error" && (error_kind === undefined ? kind === "say" : error_kind !== "refusal");
}

/** Runs a step and checks it. It throws only when it needs a model that cannot be had. */
export async function runStep(step: Step, state: CaseState): Promise<StepRecord> {
  const { fixture, context, scope } = state;
  try {
    const target = fillText(step.target, scope);
    const expect = fillPlaceholders(step.expect, scope) as JsonObject;
    const { reply, assertions, traffic, server, refusal } =
      step.kind === "say"
        ? await say(step, target, expect, state)
        : await callUntil(step, step.kind, target, expect, state);
    scope.steps.set(step.id, { ...reply, pattern: expect.output_matches });
    return {
      ...skippedStep(step, fixture, context),
      status: refusal ? "error" : assertions.every(({ passed }) => passed) ? "pass" : "fail",
      ...(refusal && { error: recordedMessage(refusal, context.redactor), error_kind: "refusal" }),
      duration_ms: reply.duration_ms,
      ...recordedOutput(reply, context.redactor, state.volatile),
      mime_types: reply.mime_types,
      requests: traffic?.recorded,
      assertions: recordedAssertions(step, assertions, context),
      server,
    };
  } catch (error) {
    if (error instanceof ModelUnavailableError) throw error;
    // A request that no route fitted is often why a server crashed or hung.
    return withTraffic(
      erroredStep(step, fixture, error, context),
      step,
      await state.upstream?.take({ volatile: state.volatile }),
      context,
    );
  }
}

/** The step's record with requests that were not seen as part of its call. */
export function withTraffic(
  result: StepRecord,
  step: Step,
  traffic: Traffic | undefined,
  context: RunContext,
): StepRecord {
  if (!traffic) return result;
  const status = result.status === "pass" && traffic.failures.length > 0 ? "fail" : result.status;
  const assertions = [...recordedAssertions(step, traffic.failures, context), ...result.assertions];
  return { ...result, status, assertions, requests: traffic.recorded };
}

function recordedAssertions(step: Step, assertions: AssertionRecord[], { redactor }: RunContext): AssertionRecord[] {
  return assertions.map((assertion) =>
    recordedAssertion({ line: step.expect_lines[assertion.type] ?? step.line, ...assertion }, redactor),
  );
}

async function say(step: Step, text: string, expect: JsonObject, state: CaseState): Promise<Performed> {
  const started = performance.now();
  const { Script } = await import("../client/answers.ts");
  const script = new Script(callOptionsOf(step, {}, state.scope));
  modelsOf(state).toolbox.script = script;
  const { output, assertions } = await modelsOf(state).say(text, expect, step.timeout);
  const reply = { output, duration_ms: Math.round(performance.now() - started) };
  const traffic = await state.upstream?.take({ servers: state.servers, volatile: state.volatile });
  return {
    reply,
    traffic,
    assertions: [...(traffic?.failures ?? []), ...exchangeFailures({ faults: script.faults() }, {}), ...assertions],
  };
}

/** Makes the step's call, and with `until` makes it again while what is expected does not hold. */
async function callUntil(
  step: Step,
  kind: CallKind,
  target: string,
  expect: JsonObject,
  state: CaseState,
): Promise<Performed> {
  const { settings, signal } = state.context;
  if (!step.until) return check(step, await call(step, kind, target, expect, state), expect, state);

  const callTimeout = step.timeout ?? settings.timeout;
  const { timeout = callTimeout, every = DEFAULT_POLL_MS } = step.until;
  const deadline = performance.now() + timeout;
  const noteGivingUp = (tries: number): unknown =>
    state.notes.push(`Step "${step.id}" gave up after ${count(tries, "try", "tries")} in ${timeout} ms.`);
  const tryOnce = (tries: number): Promise<Answer> => {
    const left = Math.max(Math.ceil(deadline - performance.now()), LAST_TRY_MS);
    return call({ ...step, timeout: Math.min(callTimeout, left) }, kind, target, expect, state).catch((error) => {
      if (left < callTimeout && errorKindOf(error) === "timeout") noteGivingUp(tries);
      throw error;
    });
  };
  let answer = await tryOnce(1);
  const awaited = Object.fromEntries(Object.entries(expect).filter(([key]) => !ASSERTIONS[key]?.hasEffects));
  const earlier = new Map<string, RequestRecord>();
  const keyOf = (request: RequestRecord): string => stableRequests([request], state.volatile);
  for (let tries = 1; ; tries++) {
    const { assertions, refusal } = await check(step, answer, awaited, { ...state, models: undefined });
    if ((!refusal && assertions.every(({ passed }) => passed)) || sentAmiss(answer.traffic, expect)) break;
    const left = deadline - performance.now();
    if (left <= 0) {
      noteGivingUp(tries);
      break;
    }
    await sleep(Math.min(every, left), undefined, { signal });
    for (const request of answer.traffic?.recorded ?? []) earlier.set(keyOf(request), request);
    answer = await tryOnce(tries + 1);
  }
  // Each request once, so that the number of tries is no difference from base.
  for (const request of answer.traffic?.recorded ?? []) earlier.delete(keyOf(request));
  const traffic = answer.traffic && { ...answer.traffic, recorded: [...earlier.values(), ...answer.traffic.recorded] };
  return check(step, { ...answer, traffic }, expect, state);
}

/** Whether a try sent a request that it must not, which no later try can take back. */
function sentAmiss(traffic: Traffic | undefined, { requests: patterns }: JsonObject): boolean {
  const isExpected = (request: SentRequest): boolean =>
    !Array.isArray(patterns) || patterns.some((pattern) => fits(request, pattern as Pattern));
  return traffic !== undefined && (traffic.failures.length > 0 || !traffic.requests.every(isExpected));
}

/** One call, with what came of it. */
interface Answer extends Destination {
  kind: CallKind;
  target: string;
  input: JsonObject;
  reply: Reply;
  traffic: Traffic | undefined;
}

async function call(
  step: Step,
  kind: CallKind,
  target: string,
  expect: JsonObject,
  { context, servers, scope, upstream, volatile }: CaseState,
): Promise<Answer> {
  const input = fillPlaceholders(step.input, scope) as JsonObject;
  const limits = { timeout: step.timeout ?? context.settings.timeout, signal: context.signal };
  const { server, definition } = await routeCall(servers, kind, target, limits);
  // While the server works, unless that would count against it.
  const schema = expect.latency_under === undefined ? definition?.outputSchema : undefined;
  if (schema) prepareValidator(schema);
  const reply: Reply = server
    ? await server.connection.call(kind, target, input, {
        ...limits,
        definition,
        ...callOptionsOf(step, expect, scope),
      })
    : { output: step.expected_output ?? "", duration_ms: 0 };
  const traffic = await upstream?.take({ servers, expected: expect.requests, volatile });
  return { kind, target, input, server, definition, reply, traffic };
}

async function check(step: Step, answer: Answer, expect: JsonObject, state: CaseState): Promise<Performed> {
  const { kind, target, input, server, definition, reply, traffic } = answer;
  const { context, fixture, servers, volatile, scope } = state;
  const unlisted = server && kind === "tool" && !definition ? describeUnlisted(target, servers) : undefined;
  if (unlisted) state.notes.push(unlisted.message);
  if (reply.error === "protocol" && !expectsError(expect) && !reply.faults) {
    return {
      reply,
      traffic,
      assertions: traffic?.failures ?? [],
      server: server?.id,
      refusal: `The server refused the request: ${reply.output}${reply.advice ? `\n${reply.advice.message}` : ""}`,
    };
  }
  const failed = reply.error && reply.output;
  if (kind !== "request")
    state.models?.noteCall(
      { name: target, arguments: input, failed, primitive: kind === "tool" ? undefined : kind },
      reply.output,
    );

  // The rows of a table share their file and their steps' ids.
  const snapshotName = [fixture.row && fixture.name, step.unnamed ?? step.id].filter(Boolean).join(" ");
  const assertions = await checkStep(
    expect,
    {
      ...reply,
      target,
      tmp: scope.tmp,
      requests: traffic?.requests,
      hasAllSecrets: context.redactor.hiddenWords() !== undefined || !JSON.stringify(fixture.servers).includes("${"),
      outputSchema: definition?.outputSchema,
      volatile,
      redact: context.redactor.text,
      snapshot: { file: resolve(context.cwd, snapshotFile(fixture.file, snapshotName)), mode: context.snapshotMode },
      judge: (spec, output) => modelsOf(state).judgeOutput(spec, output),
    },
    traffic?.failures,
  );
  // The refusal of a misspelt name must not pass for the error that was meant.
  if (unlisted?.isNearMiss && reply.error && expectsError(expect) && !String(expect.error).includes(target)) {
    assertions.push({ type: "error", passed: false, message: unlisted.message });
  }
  return { reply, traffic, assertions, server: server?.id };
}

function modelsOf({ models }: CaseState): CaseModels {
  if (!models) throw new Error("This step needs a model, and the case has none");
  return models;
}
