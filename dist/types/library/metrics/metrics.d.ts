import { type JudgeModel } from "./judge-model.ts";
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
export declare abstract class Metric<Case extends TestCase = TestCase> {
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
    score?: number;
    reason?: string;
    /** Undefined for a score without a verdict. */
    success?: boolean;
    error?: string;
    verboseLogs?: string;
    constructor(options?: MetricOptions);
    /** Scores one case, with no cache and no report. */
    measure(testCase: Case): Promise<number>;
    isSuccessful(): boolean | undefined;
}
/** How well one request's calls, or making none, fit what was asked and available. */
export declare class MCPUseMetric extends Metric<LLMTestCase> {
    readonly name = "MCP Use";
    readonly formula = "mcp_use";
    readonly conversational = false;
}
/** The mean score of a conversation's calls. */
export declare class MultiTurnMCPUseMetric extends Metric<ConversationalTestCase> {
    readonly name = "Multi-Turn MCP Use";
    readonly formula = "multi_turn_mcp_use";
    readonly conversational = true;
}
/** The share of a conversation's requests that the assistant satisfied. */
export declare class MCPTaskCompletionMetric extends Metric<ConversationalTestCase> {
    readonly name = "MCP Task Completion";
    readonly formula = "task_completion";
    readonly conversational = true;
}
