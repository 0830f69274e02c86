import type { Toolbox } from "../../client/toolbox.ts";
import type { AssertionRecord } from "../../record/run.ts";
import type { Call, ModelRecord, TranscriptTurn } from "../../record/transcript.ts";
import type { Volatile } from "../../record/volatile.ts";
import { hasArguments } from "../../suite/assertions/transcript.ts";
import type { Fixture } from "../../suite/fixture.ts";
import { ModelUnavailableError } from "../../support/errors.ts";
import type { Json, JsonObject } from "../../support/json.ts";
import { withShortResults } from "../evidence.ts";
import type { Judge, Question } from "../judge.ts";
import { checkScore, type LlmJudgeSpec, scoreQuestion, scoringModel } from "../llm-judge.ts";
import { createMasker, type Masker } from "../masking.ts";
import { modelName } from "../providers.ts";
import { createChat, DEFAULT_MAX_STEPS } from "./chat.ts";
import { checkExpectations, readExpectations, settledFailures } from "./expectations.ts";
import { askJudgment, type Judgment } from "./judgment.ts";
import { type ModelCallOptions, type ModelTarget, openModelCalls, targetOf } from "./model-calls.ts";
import type { ToolStubs } from "./tools.ts";

export interface CaseModelsOptions extends ModelCallOptions {
  fixture: Fixture;
  toolbox: Toolbox;
  volatile: Volatile;
  signal: AbortSignal;
}

/** All that one trial of a case does with models. Throws ModelUnavailableError when a live call cannot be made. */
export interface CaseModels {
  say(text: string, expect: JsonObject, timeout?: number): Promise<{ output: string; assertions: AssertionRecord[] }>;
  /** A plain step. The model is told of it, and matchers do not count it as the model's call. */
  noteCall(call: Call, result: string): void;
  judgeOutput(spec: JsonObject, output: string): Promise<{ passed: boolean; message: string }>;
  judge: Judge;
  toolbox: Toolbox;
  record(): ModelRecord;
}

type CallTurn = Extract<TranscriptTurn, { role: "tool" }>;

const DEFAULT_TIMEOUT = 120_000;

export function openCaseModels(options: CaseModelsOptions): CaseModels {
  const { fixture, toolbox, volatile, redactor, env, signal } = options;
  const judgeModel = fixture.judge_model ?? fixture.model;
  const defaultTimeout = Math.max(DEFAULT_TIMEOUT, options.settings.timeout);
  const newMasker = (): Masker => createMasker(volatile, writtenIn(fixture, toolbox), redactor.text);
  const masker = newMasker();
  const calls = openModelCalls(options, masker);
  const untold: CallTurn[] = [];
  /** Each plain step, keyed by the user turn that describes it to the model. */
  const plainSteps = new Map<TranscriptTurn | undefined, TranscriptTurn>();

  const digest = (): string => masker.digest(chat.turns.map((turn) => plainSteps.get(turn) ?? turn));
  const chat = createChat({
    model: { respond: (request, within) => calls.respond(targetOf(fixture.model), request, digest(), within) },
    toolbox,
    stubs: toStubs(fixture.stubs),
    systemPrompt: fixture.system_prompt,
    temperature: fixture.temperature,
    maxSteps: fixture.max_steps,
  });

  /** For a question whose evidence is the conversation. */
  const maskQuestion = ({ instructions }: Question<unknown>): string[] => [digest(), masker.hide(instructions)];

  function judgeAlone<T>(target: ModelTarget, question: Question<T>, masked: string[]): Promise<T> {
    return withDeadline("The judge", defaultTimeout, signal, (within) => calls.judge(target, question, masked, within));
  }

  function judgeConversation(criteria: string, within: AbortSignal): Promise<Judgment> {
    const judge: Judge = (question) => calls.judge(targetOf(judgeModel), question, maskQuestion(question), within);
    return askJudgment(redactor.value(chat.turns), criteria, judge);
  }

  return {
    toolbox,

    async say(text, expect, timeout = defaultTimeout) {
      const expectations = await readExpectations(expect, toolbox.tools);
      for (const step of untold.splice(0)) {
        chat.tell(describePlainStep(step));
        plainSteps.set(chat.turns.at(-1), step);
      }
      return withDeadline("The conversation", timeout, signal, async (within) => {
        const { text: output, reachedMaxSteps } = await chat.send(text, within);
        const limit = fixture.max_steps ?? DEFAULT_MAX_STEPS;
        const cutShort = reachedMaxSteps
          ? `The model was stopped at max_steps (${limit}), still calling tools.`
          : undefined;
        if (cutShort) options.notice(`${fixture.name}: ${cutShort}`);
        const judge = (criteria: string): Promise<Judgment> => judgeConversation(criteria, within);
        const checked = await checkExpectations(expectations, { transcript: chat.turns, cutShort, judge });
        return { output, assertions: [...chat.takeBreaches(), ...checked] };
      }).catch((error) => {
        // A missing key can make the case a skip, which must not swallow a failure that is already known.
        if (!(error instanceof ModelUnavailableError)) throw error;
        const assertions = [...chat.takeBreaches(), ...settledFailures(expectations, chat.turns)];
        if (assertions.length === 0) throw error;
        return { output: "", assertions };
      });
    },

    noteCall(call, result) {
      untold.push({ role: "tool", call, result });
    },

    async judgeOutput(written, output) {
      const spec = written as unknown as LlmJudgeSpec;
      const identity = spec.model ?? targetOf(judgeModel).identity;
      const target: ModelTarget = { identity, spec: () => scoringModel(spec, judgeModel, env) };
      const question = scoreQuestion(spec, output, env);
      // Without a server the output comes from the fixture, so it is compared exactly, like a stub's.
      const call = { name: "llm_judge", arguments: {}, stubbed: fixture.servers.length === 0 };
      const own = newMasker();
      const masked = [own.digest([{ role: "tool", call, result: output }]), own.hide(question.instructions)];
      return checkScore(spec, await judgeAlone(target, question, masked));
    },

    async judge(question) {
      // Nothing in a recorded transcript is volatile.
      const masked = fixture.transcript
        ? [question.instructions, question.evidence]
        : [...maskQuestion(question), masker.hide(toolbox.tools), masker.blur(question.evidence)];
      return judgeAlone(targetOf(judgeModel), question, masked);
    },

    record() {
      const model = chat.turns.length > 0 ? fixture.model : judgeModel;
      const transcript = withShortResults(redactor.value(chat.turns));
      return { model: model && modelName(model), transcript, ...calls.totals() };
    },
  };
}

function writtenIn({ servers, files, stubs, system_prompt, steps }: Fixture, { tools, instructions }: Toolbox): Json {
  const inputs = steps.map(({ target, input, expect }) => [target, input, expect]);
  return [servers, files, stubs, system_prompt, inputs, tools, instructions] as unknown as Json;
}

function toStubs(written: Fixture["stubs"]): ToolStubs {
  return Object.fromEntries(
    Object.entries(written).map(([tool, answers]) => [
      tool,
      (args: JsonObject) => answers.find(({ when = {} }) => hasArguments(args, when))?.output,
    ]),
  );
}

/** Sent as a user turn, because providers refuse a tool call in the history that their model did not sign. */
function describePlainStep({ call, result }: CallTurn): string {
  const used = `the ${call.primitive ?? "tool"} ${call.name} with ${JSON.stringify(call.arguments)}`;
  return `For context, I have already used ${used}. It ${call.failed === undefined ? "returned" : "failed"}:\n${result}`;
}

/** Runs work that ends, by throwing, when the time is up or the run is cancelled. */
async function withDeadline<T>(
  subject: string,
  timeout: number,
  cancelled: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const deadline = new AbortController();
  const expired = new Promise<never>((_, reject) =>
    deadline.signal.addEventListener("abort", () => reject(deadline.signal.reason)),
  );
  const timer = setTimeout(() => deadline.abort(new Error(`${subject} timed out after ${timeout} ms`)), timeout);
  try {
    // A tool call in flight ignores this signal, so the race stops waiting for it.
    return await Promise.race([expired, work(AbortSignal.any([cancelled, deadline.signal]))]);
  } finally {
    clearTimeout(timer);
  }
}
