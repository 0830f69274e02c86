import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CaseModels } from "../llm/conversation/case-models.ts";
import type { Primitive } from "../record/contract.ts";
import type { Reply } from "../record/reply.ts";
import type { AssertionRecord, StepRecord } from "../record/run.ts";
import type { Volatile } from "../record/volatile.ts";
import { ASSERTIONS, checkStep } from "../suite/assertions/registry.ts";
import { snapshotFile } from "../suite/assertions/snapshot.ts";
import type { Fixture, Step } from "../suite/fixture.ts";
import { fillPlaceholders, fillText, type Scope } from "../suite/placeholders.ts";
import type { JsonObject } from "../support/json.ts";
import { count } from "../support/words.ts";
import type { RunContext } from "./context.ts";
import { recordedAssertion, recordedMessage, recordedOutput } from "./recording.ts";
import { describeUnlisted, type Route, routeCall } from "./routing.ts";
import type { RunningServer } from "./servers.ts";

const DEFAULT_POLL_MS = 200;

/** One attempt at a case, as its steps see it. */
export interface CaseState {
  context: RunContext;
  fixture: Fixture;
  servers: RunningServer[];
  scope: Scope & { steps: Map<string, Pick<Reply, "output" | "structured">> };
  volatile: Volatile;
  /** Present if the case uses a model. */
  models: CaseModels | undefined;
  notes: string[];
}

interface Performed {
  reply: Reply;
  assertions: AssertionRecord[];
  server?: string;
  /** The server refused the request and nothing expected that. */
  refusal?: string;
}

/** The record of a step that has not run. */
export function skippedStep(step: Step, fixture: Fixture, { redactor }: RunContext): StepRecord {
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
    expect: redactor.value(step.expect),
  };
}

/** Runs a step and checks it. Throws if it could not be run to its end. */
export async function runStep(step: Step, state: CaseState): Promise<StepRecord> {
  const { redactor } = state.context;
  const target = fillText(step.target, state.scope);
  const expect = fillPlaceholders(step.expect, state.scope) as JsonObject;
  const { reply, assertions, server, refusal } =
    step.kind === "say"
      ? await say(step, target, expect, state)
      : await callUntil(step, step.kind, target, expect, state);
  state.scope.steps.set(step.id, reply);

  const lineOf = ({ type }: AssertionRecord): number => step.expect_lines[type] ?? step.line;
  const passed = assertions.every((assertion) => assertion.passed);
  return {
    ...skippedStep(step, state.fixture, state.context),
    ...(refusal
      ? { status: "error", error: recordedMessage(refusal, redactor), error_kind: "refusal" }
      : { status: passed ? "pass" : "fail" }),
    duration_ms: reply.duration_ms,
    ...recordedOutput(reply, redactor, state.volatile),
    assertions: assertions.map((assertion) => recordedAssertion({ line: lineOf(assertion), ...assertion }, redactor)),
    server,
  };
}

async function say(step: Step, text: string, expect: JsonObject, state: CaseState): Promise<Performed> {
  const started = performance.now();
  const { output, assertions } = await modelsOf(state).say(text, expect, step.timeout);
  return { reply: { output, duration_ms: Math.round(performance.now() - started) }, assertions };
}

/** Makes the step's call, and with `until` makes it again while what is expected does not hold. */
async function callUntil(
  step: Step,
  kind: Primitive,
  target: string,
  expect: JsonObject,
  state: CaseState,
): Promise<Performed> {
  const { settings, signal } = state.context;
  let answer = await call(step, kind, target, state);
  if (!step.until) return check(step, answer, expect, state);

  const { timeout = step.timeout ?? settings.timeout, every = DEFAULT_POLL_MS } = step.until;
  const deadline = performance.now() + timeout;
  const awaited = Object.fromEntries(Object.entries(expect).filter(([key]) => !ASSERTIONS[key]?.hasEffects));
  for (let tries = 1; ; tries++) {
    const { assertions, refusal } = await check(step, answer, awaited, { ...state, models: undefined });
    if (!refusal && assertions.every(({ passed }) => passed)) break;
    const left = deadline - performance.now();
    if (left <= 0) {
      state.notes.push(`Step "${step.id}" gave up after ${count(tries, "try", "tries")} in ${timeout} ms.`);
      break;
    }
    await sleep(Math.min(every, left), undefined, { signal });
    answer = await call(step, kind, target, state);
  }
  return check(step, answer, expect, state);
}

/** One call, with what came of it. */
interface Answer extends Route {
  kind: Primitive;
  target: string;
  input: JsonObject;
  reply: Reply;
}

async function call(
  step: Step,
  kind: Primitive,
  target: string,
  { context, servers, scope }: CaseState,
): Promise<Answer> {
  const input = fillPlaceholders(step.input, scope) as JsonObject;
  const limits = { timeout: step.timeout ?? context.settings.timeout, signal: context.signal };
  const { server, definition } = await routeCall(servers, kind, target, limits);
  const reply: Reply = server
    ? await server.connection.call(kind, target, input, { ...limits, definition })
    : { output: step.expected_output ?? "", duration_ms: 0 };
  return { kind, target, input, server, definition, reply };
}

async function check(step: Step, answer: Answer, expect: JsonObject, state: CaseState): Promise<Performed> {
  const { kind, target, input, server, definition, reply } = answer;
  const { context, fixture, servers, volatile, scope } = state;
  const unlisted = server && kind === "tool" && !definition ? describeUnlisted(target, servers) : undefined;
  if (unlisted) state.notes.push(unlisted.message);
  if (reply.error === "protocol" && !expect.error) {
    return { reply, assertions: [], server: server?.id, refusal: `The server refused the request: ${reply.output}` };
  }
  const failed = reply.error && reply.output;
  state.models?.noteCall(
    { name: target, arguments: input, failed, primitive: kind === "tool" ? undefined : kind },
    reply.output,
  );

  // The rows of a table share their file and their steps' ids.
  const snapshotName = [fixture.row && fixture.name, step.unnamed ?? step.id].filter(Boolean).join(" ");
  const assertions = await checkStep(expect, {
    ...reply,
    target,
    tmp: scope.tmp,
    outputSchema: definition?.outputSchema,
    volatile,
    redact: context.redactor.text,
    snapshot: { file: resolve(context.cwd, snapshotFile(fixture.file, snapshotName)), mode: context.snapshotMode },
    judge: (spec, output) => modelsOf(state).judgeOutput(spec, output),
  });
  // The refusal of a misspelt name must not pass for the error that was meant.
  if (unlisted?.isNearMiss && reply.error && expect.error && !String(expect.error).includes(target)) {
    assertions.push({ type: "error", passed: false, message: unlisted.message });
  }
  return { reply, assertions, server: server?.id };
}

function modelsOf({ models }: CaseState): CaseModels {
  if (!models) throw new Error("This step needs a model, and the case has none");
  return models;
}
