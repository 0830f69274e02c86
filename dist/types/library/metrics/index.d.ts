export { MissingTestCaseParamsError } from "../../llm/metrics/missing-params.ts";
export { type EvaluateOptions, type EvaluationResult, evaluate, type MetricData, type TestResult } from "./evaluate.ts";
export { DeepEvalBaseLLM, type JudgeModel } from "./judge-model.ts";
export { MCPTaskCompletionMetric, MCPUseMetric, type MetricOptions, MultiTurnMCPUseMetric } from "./metrics.ts";
export { ConversationalTestCase, LLMTestCase, MCPPromptCall, MCPResourceCall, MCPServer, MCPToolCall, ToolCall, ToolCallType, Turn, } from "./test-cases.ts";
export { type Tracker, track } from "./track.ts";
