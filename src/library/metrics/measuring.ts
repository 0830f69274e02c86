import { withDotEnv } from "../../llm/environment.ts";
import { createJudge, type Judge, type ModelOrFunction } from "../../llm/judge.ts";
import type { LiveEvents } from "../../llm/live.ts";
import { objectField, readAt } from "../../llm/metrics/fields.ts";
import { type Conversation, isConversational, readScorableCase } from "../../llm/metrics/read-case.ts";
import { measure } from "../../llm/metrics/score.ts";
import { createRedactor, type Redactor } from "../../record/redaction.ts";
import type { Variables } from "../../record/secrets.ts";
import { sanitizeForLog } from "../../report/sanitize.ts";
import { messageOf, UsageError } from "../../support/errors.ts";
import type { JsonObject } from "../../support/json.ts";
import { toLanguageModel } from "../models.ts";
import type { Model } from "../options.ts";
import type { JudgeModel } from "./judge-model.ts";
import type { Metric } from "./metrics.ts";
import type { TestCase } from "./test-cases.ts";

export interface Scored {
  score: number;
  /** Undefined for a score without a verdict. */
  success: boolean | undefined;
  reason: string | undefined;
  verboseLogs: string;
}

export async function measureAlone(metric: Metric, testCase: TestCase): Promise<Scored> {
  if (!suitsCase(metric, testCase)) {
    throw new UsageError(
      `${metric.name} takes ${metric.conversational ? "a ConversationalTestCase" : "an LLMTestCase"}`,
    );
  }
  const variables = withDotEnv(process.cwd(), process.env);
  const redactor = redactorForMetrics([metric], variables);
  const judge = judgeOf(metric.model, variables, redactor, { notice: printToStderr });
  const scored = await scoreWith(metric, conversationOf(testCase, redactor), judge, redactor);
  if (metric.verboseMode) printToStderr(scored.verboseLogs);
  return scored;
}

export function suitsCase(metric: Metric, testCase: TestCase): boolean {
  return metric.conversational === isConversational(readAt({ testCase }, objectField));
}

export function redactorForMetrics(metrics: Metric[], variables: Variables): Redactor {
  const keys = metrics.flatMap(({ model }) => (typeof model === "object" && "api_key" in model && model.api_key) || []);
  return createRedactor(variables, keys);
}

export function conversationOf(testCase: TestCase, redactor: Redactor): Conversation {
  // Through JSON, since arguments may hold dates, URLs and the like.
  return redactor.value(JSON.parse(JSON.stringify(readScorableCase({ testCase }))));
}

/** Reads the metric's settings and writes nothing to it, so that cases can share one. */
export async function scoreWith(
  metric: Metric,
  conversation: Conversation,
  judge: Judge,
  redactor: Redactor,
): Promise<Scored> {
  const spec = { name: metric.formula, threshold: metric.threshold, strict: metric.strictMode };
  const { record, details } = redactor.value(await measure(spec, conversation, judge));
  return {
    score: record.score,
    success: record.threshold === null ? undefined : record.passed,
    reason: metric.includeReason ? record.reason : undefined,
    verboseLogs: [`${metric.name}: ${record.score}`, ...details].join("\n  "),
  };
}

/** A named model is loaded, and its key looked for, only when a question reaches it. */
export function judgeOf(model: JudgeModel, variables: Variables, redactor: Redactor, events: LiveEvents): Judge {
  return async (question) => {
    try {
      return await createJudge(await usableModel(model, question.schema, variables), events)(question);
    } catch (error) {
      // A provider may quote the key that it refused. The first error, as the cause, would be printed too.
      const message = redactor.text(messageOf(error));
      throw message === messageOf(error) ? error : new Error(message);
    }
  };
}

async function usableModel(model: JudgeModel, schema: JsonObject, variables: Variables): Promise<ModelOrFunction> {
  if (typeof model === "function") return async (prompt) => replyText(await model(prompt));
  if (typeof model === "object" && "generate" in model) {
    const { fromJSONSchema } = await import("zod");
    return async (prompt) => replyText((await model.generate(prompt, fromJSONSchema(schema))).output);
  }
  const isBareName = typeof model === "string" && !model.includes("/");
  return toLanguageModel(isBareName ? `openai/${model}` : (model as Model), variables);
}

const replyText = (reply: unknown): string => (typeof reply === "string" ? reply : JSON.stringify(reply ?? null));

export function printToStderr(text: string): void {
  process.stderr.write(`${sanitizeForLog(text)}\n`);
}
