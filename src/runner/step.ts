import { resolve } from "node:path";
import type { Limits } from "../client/link.ts";
import { fitsTemplate } from "../contract/uri-template.ts";
import type { CaseModels } from "../llm/conversation/case-models.ts";
import type { Contract, Primitive, Tool } from "../record/contract.ts";
import type { Reply } from "../record/reply.ts";
import type { AssertionRecord, StepRecord } from "../record/run.ts";
import type { Volatile } from "../record/volatile.ts";
import { checkStep } from "../suite/assertions/registry.ts";
import { snapshotFile } from "../suite/assertions/snapshot.ts";
import type { Fixture, Step } from "../suite/fixture.ts";
import { fillPlaceholders, fillText } from "../suite/placeholders.ts";
import type { JsonObject } from "../support/json.ts";
import { didYouMean } from "../support/words.ts";
import type { RunContext } from "./context.ts";
import { recordedAssertion, recordedMessage, recordedOutput } from "./recording.ts";
import type { RunningServer } from "./servers.ts";

/** One attempt at a case, as its steps see it. */
export interface CaseState {
  context: RunContext;
  fixture: Fixture;
  servers: RunningServer[];
  scope: { tmp?: string; port?: number; steps: Map<string, Pick<Reply, "output" | "structured">> };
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
    step.kind === "say" ? await say(step, target, expect, state) : await call(step, step.kind, target, expect, state);
  state.scope.steps.set(step.id, reply);

  const lineOf = ({ type }: AssertionRecord): number => step.expect_lines[type] ?? step.line;
  const passed = assertions.every((assertion) => assertion.passed);
  return {
    ...skippedStep(step, state.fixture, state.context),
    ...(refusal
      ? { status: "error", error: recordedMessage(refusal, redactor) }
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

async function call(
  step: Step,
  kind: Primitive,
  target: string,
  expect: JsonObject,
  state: CaseState,
): Promise<Performed> {
  const { context, fixture, servers, volatile } = state;
  const input = fillPlaceholders(step.input, state.scope) as JsonObject;
  const limits = { timeout: step.timeout ?? context.settings.timeout, signal: context.signal };
  const { server, definition } = await routeCall(servers, kind, target, limits);
  const unlisted = server && kind === "tool" && !definition ? describeUnlisted(target, servers) : undefined;
  if (unlisted) state.notes.push(unlisted.message);

  const reply: Reply = server
    ? await server.connection.call(kind, target, input, { ...limits, definition })
    : { output: step.expected_output ?? "", duration_ms: 0 };
  if (reply.error === "protocol" && !expect.error) {
    return { reply, assertions: [], server: server?.id, refusal: `The server refused the request: ${reply.output}` };
  }
  const failed = reply.error && reply.output;
  state.models?.noteCall(
    { name: target, arguments: input, failed, primitive: kind === "tool" ? undefined : kind },
    reply.output,
  );

  const assertions = await checkStep(expect, {
    ...reply,
    target,
    outputSchema: definition?.outputSchema,
    volatile,
    redact: context.redactor.text,
    snapshot: { file: resolve(context.cwd, snapshotFile(fixture.file, step.id)), mode: context.snapshotMode },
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

export interface Route {
  /** Absent in a simulation. */
  server: RunningServer | undefined;
  /** For a tool that the server lists. */
  definition?: Tool | undefined;
}

/** Which of a case's servers offers the target: the first, if none says so. */
async function routeCall(servers: RunningServer[], kind: Primitive, target: string, limits: Limits): Promise<Route> {
  if (kind !== "tool") return { server: servers.find(({ contract }) => offers(contract, kind, target)) ?? servers[0] };
  const findIn = (contracts: Contract[]): Route | undefined => {
    const routes = servers.map((server, index) => ({
      server,
      definition: contracts[index]?.tools.find(({ name }) => name === target),
    }));
    const offering = routes.filter(({ definition }) => definition);
    if (offering.length > 1) throw new Error(`Two of the case's servers have a tool named "${target}"`);
    return offering[0];
  };
  // An earlier step may have made the server add the tool, and its outputSchema must still be checked.
  const listAgain = (): Promise<Contract[]> =>
    Promise.all(servers.map(({ connection }) => connection.contract(limits)));
  return findIn(servers.map(({ contract }) => contract)) ?? findIn(await listAgain()) ?? { server: servers[0] };
}

function offers(
  { prompts, resources, resource_templates }: Contract,
  kind: "resource" | "prompt",
  target: string,
): boolean {
  if (kind === "prompt") return prompts.some(({ name }) => name === target);
  return (
    resources.some(({ uri }) => uri === target) ||
    resource_templates.some(({ uriTemplate }) => fitsTemplate(target, uriTemplate))
  );
}

function describeUnlisted(tool: string, servers: RunningServer[]): { message: string; isNearMiss: boolean } {
  const suggestion = didYouMean(
    tool,
    servers.flatMap(({ contract }) => contract.tools.map(({ name }) => name)),
  );
  return { message: `The server does not list the tool "${tool}".${suggestion}`, isNearMiss: suggestion !== "" };
}
