import * as z from "zod/mini";
import { messageOf } from "../../support/errors.ts";
import { fraction } from "../../support/shapes.ts";
import { anything, checked, flag } from "../checked.ts";
import { type JudgeModel, nameOfModel } from "./judge-model.ts";
import type { ConversationalTestCase, LLMTestCase, TestCase } from "./test-cases.ts";

export interface MetricOptions {
  /** The lowest score that passes: 0.5 unless given. Null gives a score without a verdict. */
  threshold?: number | null;
  /** Only a perfect score passes, and any other becomes 0. */
  strictMode?: boolean;
  includeReason?: boolean;
  /** Prints each of the judge's answers to stderr. */
  verboseMode?: boolean;
  /** The judge: OpenAI's `gpt-5.4` unless given. */
  model?: JudgeModel;
  /** Accepted for code written for DeepEval, and without effect. */
  showIndicator?: boolean;
  /** Accepted for code written for DeepEval, and without effect: a flaky metric still decides its case. */
  flaky?: boolean;
}

const optionsShape = z.strictObject({
  threshold: z.nullish(fraction),
  strictMode: flag,
  includeReason: flag,
  verboseMode: flag,
  model: anything,
  showIndicator: flag,
  flaky: flag,
});

export abstract class Metric<Case extends TestCase = TestCase> {
  /** As DeepEval shows it. */
  abstract readonly name: string;
  /** As fixtures and run records name it. */
  abstract readonly formula: "mcp_use" | "multi_turn_mcp_use" | "task_completion";
  abstract readonly conversational: boolean;

  threshold: number | null;
  strictMode: boolean;
  includeReason: boolean;
  verboseMode: boolean;
  readonly model: JudgeModel;
  readonly evaluationModel: string;

  // The outcome of the last `measure` to finish. `evaluate` leaves these alone.
  score?: number;
  reason?: string;
  /** Undefined for a score without a verdict. */
  success?: boolean;
  error?: string;
  verboseLogs?: string;

  constructor(options: MetricOptions = {}) {
    checked("A metric's options", options, optionsShape);
    const { threshold = 0.5, strictMode = false, includeReason = true, verboseMode = false } = options;
    this.threshold = strictMode ? 1 : threshold;
    this.strictMode = strictMode;
    this.includeReason = includeReason;
    this.verboseMode = verboseMode;
    this.model = options.model ?? "gpt-5.4";
    this.evaluationModel = nameOfModel(this.model);
  }

  /** Scores one case, with no cache and no report. */
  async measure(testCase: Case): Promise<number> {
    const blank = { score: undefined, reason: undefined, error: undefined, verboseLogs: undefined };
    try {
      const { measureAlone } = await import("./measuring.ts");
      const { score, reason, success, verboseLogs } = await measureAlone(this, testCase);
      Object.assign(this, blank, { score, reason, success, verboseLogs });
      return score;
    } catch (error) {
      Object.assign(this, blank, { success: false, error: messageOf(error) });
      throw error;
    }
  }

  isSuccessful(): boolean | undefined {
    return this.success;
  }
}

/** How well one request's calls, or making none, fit what was asked and available. */
export class MCPUseMetric extends Metric<LLMTestCase> {
  readonly name = "MCP Use";
  readonly formula = "mcp_use";
  readonly conversational = false;
}

/** The mean score of a conversation's calls. */
export class MultiTurnMCPUseMetric extends Metric<ConversationalTestCase> {
  readonly name = "Multi-Turn MCP Use";
  readonly formula = "multi_turn_mcp_use";
  readonly conversational = true;
}

/** The share of a conversation's requests that the assistant satisfied. */
export class MCPTaskCompletionMetric extends Metric<ConversationalTestCase> {
  readonly name = "MCP Task Completion";
  readonly formula = "task_completion";
  readonly conversational = true;
}
