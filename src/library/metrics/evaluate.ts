import * as z from "zod/mini";
import type { RunRecord } from "../../record/run.ts";
import { UsageError } from "../../support/errors.ts";
import { filledText, positiveInteger } from "../../support/shapes.ts";
import { anything, checked, flag } from "../checked.ts";
import { Metric } from "./metrics.ts";
import type { MCPServer, TestCase, Turn } from "./test-cases.ts";

export interface EvaluateOptions {
  /** The suite's name in history, which keeps its runs apart from others. Default: `evaluate`. */
  identifier?: string;
  /** For the cases that name none. */
  mcpServers?: MCPServer[];
  asyncConfig?: {
    /** The most cases, and the most judge calls, in progress at once. Default: 20. */
    maxConcurrent?: number;
    /** False means one at a time. */
    runAsync?: boolean;
    /** Seconds between the starts of two cases. */
    throttleValue?: number;
  };
  errorConfig?: {
    /** Records an error and fails its case, instead of throwing. */
    ignoreErrors?: boolean;
    /** Skips a case that lacks its servers or its answer. */
    skipOnMissingParams?: boolean;
  };
  cacheConfig?: {
    /** Default: true. */
    writeCache?: boolean;
    /** Default: false. */
    useCache?: boolean;
  };
  displayConfig?: {
    /** Progress on stderr. Default: true. */
    showIndicator?: boolean;
    /** The report on stdout. Default: true. */
    printResults?: boolean;
    /** Overrides each metric's own. */
    verboseMode?: boolean;
    /** A folder to write the report to, as Markdown. */
    fileOutputDir?: string;
    fileType?: "md" | "mdx";
    /** Accepted for code written for DeepEval, and without effect. */
    truncatePassingCases?: boolean;
  };
  /** Accepted for code written for DeepEval, and without effect. */
  hyperparameters?: Record<string, unknown>;
  /** Accepted for code written for DeepEval, and without effect. */
  official?: boolean;
}

export interface MetricData {
  name: string;
  threshold: number | null;
  /** Undefined for a score without a verdict. False after an error or a skip. */
  success: boolean | undefined;
  score?: number;
  reason?: string;
  error?: string;
  skipped: boolean;
  strictMode: boolean;
  evaluationModel: string;
  verboseLogs?: string;
}

export interface TestResult {
  name: string;
  /** True only when the case was scored and no metric failed or errored. */
  success: boolean;
  metricsData: MetricData[];
  /** Why the case has no verdict. */
  error?: string;
  conversational: boolean;
  index: number;
  input?: string;
  actualOutput?: string;
  expectedOutput?: string;
  context?: string[];
  retrievalContext?: string[];
  turns?: Turn[];
}

export interface EvaluationResult {
  /** In the order of the cases. */
  testResults: TestResult[];
  /** The gate's verdict. */
  passed: boolean;
  /** The run as local history stores it. */
  record: RunRecord;
  /** The record's `run_id`. */
  testRunId: string;
  confidentLink: null;
}

const optionsShape = z.partial(
  z.strictObject({
    identifier: filledText.check(z.refine((name) => name !== "default", "must not be default, the YAML suite's name.")),
    mcpServers: anything,
    asyncConfig: z.strictObject({
      maxConcurrent: z.optional(positiveInteger),
      runAsync: flag,
      throttleValue: z.optional(z.number().check(z.gte(0))),
    }),
    errorConfig: z.strictObject({ ignoreErrors: flag, skipOnMissingParams: flag }),
    cacheConfig: z.strictObject({ writeCache: flag, useCache: flag }),
    displayConfig: z.strictObject({
      showIndicator: flag,
      printResults: flag,
      verboseMode: flag,
      fileOutputDir: z.optional(z.string()),
      fileType: z.optional(z.enum(["md", "mdx"])),
      truncatePassingCases: flag,
    }),
    hyperparameters: anything,
    official: flag,
  } satisfies Record<keyof EvaluateOptions, z.ZodMiniType>),
);

/** Runs each metric on the cases of its kind, prints a report, and stores the run in local history. */
export async function evaluate(
  testCases: TestCase[],
  metrics: Metric[],
  options: EvaluateOptions = {},
): Promise<EvaluationResult> {
  checkArguments(testCases, metrics);
  checked("evaluate()'s options", options, optionsShape);
  return (await import("./evaluation.ts")).runEvaluation(testCases, metrics, options);
}

function checkArguments(testCases: TestCase[], metrics: Metric[]): void {
  if (!Array.isArray(testCases) || testCases.length === 0) {
    throw new UsageError("evaluate(testCases, metrics) needs a list of at least one test case");
  }
  if (!Array.isArray(metrics) || !metrics.every((metric) => metric instanceof Metric)) {
    throw new UsageError(
      "evaluate(testCases, metrics) needs a list of MCPUseMetric, MultiTurnMCPUseMetric and MCPTaskCompletionMetric objects",
    );
  }
  if (metrics.every(({ threshold }) => threshold === null)) {
    throw new UsageError("evaluate needs at least one metric with a threshold, or no case could fail");
  }
}
