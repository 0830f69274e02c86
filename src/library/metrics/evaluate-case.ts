import { openAnswerFolder } from "../../llm/answer-stores.ts";
import { withShortResults } from "../../llm/evidence.ts";
import type { Judge } from "../../llm/judge.ts";
import { MissingTestCaseParamsError } from "../../llm/metrics/missing-params.ts";
import { type Conversation, isConversational } from "../../llm/metrics/read-case.ts";
import { cachedJudge } from "../../llm/reuse.ts";
import type { Redactor } from "../../record/redaction.ts";
import type { CaseRecord } from "../../record/run.ts";
import type { Variables } from "../../record/secrets.ts";
import type { MetricRecord, ModelRecord } from "../../record/transcript.ts";
import { recordedMessage } from "../../runner/recording.ts";
import { messageOf } from "../../support/errors.ts";
import { PRODUCT } from "../../support/product.ts";
import { madeUnique } from "./case-names.ts";
import type { EvaluateOptions, MetricData, TestResult } from "./evaluate.ts";
import { conversationOf, judgeOf, printToStderr, scoreWith, suitsCase } from "./measuring.ts";
import type { Metric } from "./metrics.ts";
import type { ConversationalTestCase, LLMTestCase, TestCase } from "./test-cases.ts";

export interface EvaluationContext {
  metrics: Metric[];
  options: EvaluateOptions;
  variables: Variables;
  redactor: Redactor;
  historyDir: string;
  notice(message: string): void;
  /** Makes a judge call within the run's limit on concurrent calls. */
  inTurn<T>(ask: () => Promise<T>): Promise<T>;
}

/** One outcome, in DeepEval's form and in ours. */
export interface EvaluatedCase {
  testResult: TestResult;
  caseRecord: CaseRecord;
}

export async function evaluateCase(
  given: TestCase,
  index: number,
  case_name: string,
  context: EvaluationContext,
): Promise<EvaluatedCase> {
  const at = Date.now();
  const { mcpServers, errorConfig, displayConfig } = context.options;
  const testCase = mcpServers && !given.mcpServers?.length ? { ...given, mcpServers } : given;
  const metrics = context.metrics.filter((metric) => suitsCase(metric, testCase));
  const models: ModelRecord = {
    transcript: [],
    live_calls: 0,
    reused_calls: 0,
    input_tokens: 0,
    output_tokens: 0,
    answers: [],
  };
  let conversation: Conversation | undefined;

  async function run(metric: Metric): Promise<MetricData> {
    const { name, threshold, strictMode, evaluationModel } = metric;
    const data = { name, threshold, strictMode, evaluationModel, skipped: false };
    try {
      conversation ??= conversationOf(testCase, context.redactor);
      const scored = await scoreWith(metric, conversation, judgeFor(metric, models, context), context.redactor);
      if (displayConfig?.verboseMode ?? metric.verboseMode) printToStderr(`${case_name}: ${scored.verboseLogs}`);
      return { ...data, ...scored };
    } catch (error) {
      const skipped = error instanceof MissingTestCaseParamsError && errorConfig?.skipOnMissingParams === true;
      if (!skipped && !errorConfig?.ignoreErrors) throw inCase(case_name, error);
      return { ...data, success: false, skipped, error: recordedMessage(error, context.redactor) };
    }
  }

  const metricsData = await Promise.all(metrics.map(run));
  const conversational = isConversational(testCase);
  const { status, error } = verdictOf(metricsData, conversational);
  const { input, actualOutput, expectedOutput, retrievalContext, turns } = testCase as LLMTestCase &
    ConversationalTestCase;
  return {
    testResult: {
      name: testCase.name ?? `test_case_${index}`,
      success: status === "pass",
      metricsData,
      error,
      conversational,
      index,
      ...(conversational
        ? { turns }
        : { input, actualOutput, expectedOutput, context: testCase.context, retrievalContext }),
    },
    caseRecord: {
      case_name,
      status,
      mode: "transcript",
      duration_ms: Date.now() - at,
      steps: [],
      error,
      servers: [],
      volatile: { literals: {}, patterns: [], at },
      models: conversation && { ...models, transcript: withShortResults(conversation.transcript) },
      metrics: status === "skip" ? undefined : metricRecords(metrics, metricsData),
    },
  };
}

function verdictOf(metricsData: MetricData[], conversational: boolean): Pick<CaseRecord, "status" | "error"> {
  if (metricsData.length === 0) {
    const needed = conversational
      ? "a conversation needs MultiTurnMCPUseMetric or MCPTaskCompletionMetric"
      : "a single-turn case needs MCPUseMetric";
    return { status: "error", error: `No metric fits: ${needed}` };
  }
  const unscored = metricsData.find(({ error }) => error !== undefined);
  if (unscored) return { status: unscored.skipped ? "skip" : "error", error: unscored.error };
  return { status: metricsData.some(({ success }) => success === false) ? "fail" : "pass" };
}

function metricRecords(metrics: Metric[], metricsData: MetricData[]): MetricRecord[] {
  const names = madeUnique(metrics.map(({ formula }) => formula));
  return metricsData.map(({ score = null, threshold, success, reason, error }, index) => ({
    name: names[index] as string,
    score,
    threshold,
    passed: success !== false,
    reason,
    error,
  }));
}

/** The metric's judge behind the cache, with its use counted in `models`. */
function judgeFor(metric: Metric, models: ModelRecord, context: EvaluationContext): Judge {
  const { variables, redactor, historyDir, notice, inTurn } = context;
  const { useCache = false, writeCache = true } = context.options.cacheConfig ?? {};
  const live = judgeOf(metric.model, variables, redactor, {
    notice,
    onReply({ input, output }) {
      models.input_tokens += input;
      models.output_tokens += output;
    },
  });
  const counted: Judge = (question) => {
    models.live_calls++;
    return inTurn(() => live(question));
  };
  const judgeId = judgeIdOf(metric, context.metrics);
  const noteReuse = (): void => void models.reused_calls++;
  const store = openAnswerFolder({ historyDir, read: useCache, write: writeCache, noteReuse, notice });
  return cachedJudge(counted, store, redactor, ({ instructions, schema, evidence }) => [
    PRODUCT.version,
    judgeId,
    instructions,
    schema,
    evidence,
  ]);
}

/** Two closures can have the same name and source, so judges that look alike are told apart by their order. */
function judgeIdOf(metric: Metric, all: Metric[]): string {
  const lookOf = ({ model, evaluationModel }: Metric): string =>
    `${evaluationModel} ${typeof model === "function" ? model : ((model as { base_url?: string }).base_url ?? "")}`;
  const alike = new Set(all.filter((other) => lookOf(other) === lookOf(metric)).map(({ model }) => model));
  return `${[...alike].indexOf(metric.model)} ${lookOf(metric)}`;
}

function inCase(name: string, error: unknown): Error {
  const Kind = error instanceof MissingTestCaseParamsError ? MissingTestCaseParamsError : Error;
  return new Kind(`Case "${name}": ${messageOf(error)}`, { cause: error });
}
