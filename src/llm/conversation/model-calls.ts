import type { Redactor } from "../../record/redaction.ts";
import type { Variables } from "../../record/secrets.ts";
import type { Settings } from "../../record/settings.ts";
import type { ModelRecord, StoredAnswer } from "../../record/transcript.ts";
import type { ModelSpec } from "../../suite/fixture.ts";
import { ModelUnavailableError } from "../../support/errors.ts";
import type { Json } from "../../support/json.ts";
import { openRecordStore } from "../answer-stores.ts";
import { createJudge, type Judge, type Question } from "../judge.ts";
import { type LiveEvents, liveResponder } from "../live.ts";
import type { Masker } from "../masking.ts";
import { modelName, resolveModel, toLongForm } from "../providers.ts";
import type { AnswerPart, LanguageModel, ModelRequest } from "../request.ts";
import { cachedJudge, hideAnswer, reuseOrAsk, revealAnswer } from "../reuse.ts";

export interface ModelCallOptions {
  trial: number;
  storedAnswers: StoredAnswer[];
  settings: Settings;
  env: Variables;
  redactor: Redactor;
  notice(message: string): void;
}

/** The model that a request goes to. */
export interface ModelTarget {
  /** The same in every run that means the same model, with or without a key. */
  identity: Json;
  /** Called only when a live call is needed. */
  spec(): ModelSpec;
}

/** Answers a case's requests from the baseline where it can, or else live, and counts both. */
export interface ModelCalls {
  /** `digest` replaces the request's messages in the key of the stored answer. */
  respond(target: ModelTarget, request: ModelRequest, digest: string, signal?: AbortSignal): Promise<AnswerPart[]>;
  /** `masked` replaces the question's instructions and evidence in that key. */
  judge<T>(target: ModelTarget, question: Question<T>, masked: string[], signal: AbortSignal): Promise<T>;
  totals(): Omit<ModelRecord, "model" | "transcript">;
}

export function targetOf(spec: ModelSpec | undefined): ModelTarget {
  if (!spec) throw new Error('This case needs a "model", in its file or in mcp-eval.yaml');
  const { provider, name, base_url = null } = toLongForm(spec);
  return { identity: [provider, name, base_url], spec: () => spec };
}

export function openModelCalls(options: ModelCallOptions, masker: Masker): ModelCalls {
  const { settings, env, redactor, notice } = options;
  const store = openRecordStore(options.storedAnswers, options.trial);
  const live = { live_calls: 0, input_tokens: 0, output_tokens: 0 };
  const events: LiveEvents = {
    notice,
    onReply({ input, output }) {
      live.live_calls++;
      live.input_tokens += input;
      live.output_tokens += output;
    },
  };

  async function connect({ spec }: ModelTarget): Promise<LanguageModel> {
    try {
      if (settings.model_calls === "none") throw new ModelUnavailableError('Model calls are set to "none"');
      return await resolveModel(spec(), env);
    } catch (error) {
      if (!(error instanceof ModelUnavailableError)) throw error;
      const why =
        options.storedAnswers.length > 0
          ? "what the model sees differs from the baseline"
          : "there are no answers to reuse";
      throw new ModelUnavailableError(`${error.message}. A call is needed because ${why}.`);
    }
  }

  /** A redacted answer would pass `***` to a tool, so one that holds a secret is not stored at all. */
  function toStored(answer: AnswerPart[], target: ModelTarget): Json | undefined {
    const text = JSON.stringify(answer);
    if (redactor.text(text) === text) return hideAnswer(answer, masker);
    notice(`An answer of ${modelName(target.spec())} holds a secret, so it is not stored and cannot be reused`);
    return undefined;
  }

  return {
    respond(target, request, digest, signal) {
      const { prompt, ...rest } = request;
      const setUp = masker.hide([rest, prompt.filter(({ role }) => role === "system")]);
      return reuseOrAsk(store, {
        request: [target.identity, redactor.text(setUp), prompt.length, digest],
        read: (stored) => revealAnswer(stored, masker),
        async ask() {
          const value = await liveResponder(await connect(target), events).respond(request, signal);
          return { value, stored: toStored(value, target) };
        },
      });
    },

    judge(target, question, masked, signal) {
      const liveJudge: Judge = async (asked) =>
        createJudge(await connect(target), { ...events, signal })({
          ...asked,
          instructions: redactor.text(asked.instructions),
          evidence: redactor.text(asked.evidence),
        });
      const request = [target.identity, question.schema, masked.map(redactor.text)];
      return cachedJudge(liveJudge, store, redactor, () => request)(question);
    },

    totals: () => ({ ...live, reused_calls: store.reusedCalls(), answers: store.answers() }),
  };
}
