import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { decideWithHistory } from "../../project/evaluate.ts";
import { withHistory } from "../../project/history.ts";
import { openProject } from "../../project/project.ts";
import type { Outcome } from "../../record/comparison.ts";
import { type RunEvent, withoutRepeats } from "../../record/events.ts";
import { renderReport } from "../../report/formats.ts";
import { hasColor } from "../../report/plain.ts";
import { progressLine } from "../../report/progress.ts";
import { assembleRecord } from "../../runner/assemble.ts";
import { writeAtomically } from "../../support/files.ts";
import { checkoutState } from "../../support/git.ts";
import { caseNames } from "./case-names.ts";
import type { EvaluateOptions, EvaluationResult } from "./evaluate.ts";
import { type EvaluatedCase, type EvaluationContext, evaluateCase } from "./evaluate-case.ts";
import { printToStderr, redactorForMetrics } from "./measuring.ts";
import type { Metric } from "./metrics.ts";
import type { TestCase } from "./test-cases.ts";

/** No folder of fixtures is named so, which keeps these runs out of any YAML suite's pooled rate. */
const FIXTURES = "evaluate()";
const DEFAULT_SUITE = "evaluate";
const DEFAULT_CONCURRENCY = 20;

export async function runEvaluation(
  testCases: TestCase[],
  metrics: Metric[],
  options: EvaluateOptions,
): Promise<EvaluationResult> {
  const started_at = Date.now();
  const project = await openProject({ cwd: process.cwd(), env: process.env });
  const { cwd, variables, settings } = project;
  const checkout = checkoutState(cwd);
  const redactor = redactorForMetrics(metrics, variables);
  const notice = withoutRepeats((message) => printToStderr(redactor.text(message)));
  const historyDir = resolve(cwd, settings.history_dir);
  const evaluated = await evaluateCases(testCases, { metrics, options, variables, redactor, historyDir, notice });
  const record = assembleRecord({
    ...(await checkout),
    suite_name: options.identifier ?? DEFAULT_SUITE,
    fixtures: FIXTURES,
    started_at,
    cases: evaluated.map(({ caseRecord }) => caseRecord),
    settings,
  });
  const outcome = await withHistory(project, notice, async (history) => {
    const decided = await decideWithHistory(project, history, record);
    await history.save(decided.record);
    return decided;
  });
  await show(outcome, options.displayConfig);
  return {
    testResults: evaluated.map(({ testResult }) => testResult),
    passed: outcome.verdict.passed,
    record: outcome.record,
    testRunId: record.run_id,
    confidentLink: null,
  };
}

async function evaluateCases(
  testCases: TestCase[],
  given: Omit<EvaluationContext, "inTurn">,
): Promise<EvaluatedCase[]> {
  const { asyncConfig, displayConfig } = given.options;
  const { maxConcurrent = DEFAULT_CONCURRENCY, runAsync = true, throttleValue = 0 } = asyncConfig ?? {};
  const size = runAsync ? maxConcurrent : 1;
  const [casePool, callPool, throttle] = [pLimit(size), pLimit(size), pLimit(1)];
  const names = caseNames(testCases, given.redactor);
  const progress = (event: RunEvent): void => {
    const line = (displayConfig?.showIndicator ?? true) && progressLine(event, hasColor(process.stderr));
    if (line) process.stderr.write(`${line}\n`);
  };

  // Once a case has thrown, nothing more is asked of the judge and nothing more is printed.
  const failure = new AbortController();
  const inTurn: EvaluationContext["inTurn"] = (ask) =>
    callPool(() => {
      failure.signal.throwIfAborted();
      return ask();
    });
  const total = testCases.length;
  let done = 0;
  progress({ type: "run-started", total });
  return casePool.map(testCases, async (testCase, index) => {
    try {
      if (throttleValue > 0 && index > 0) await throttle(() => sleep(throttleValue * 1000, null, failure));
      failure.signal.throwIfAborted();
      const evaluated = await evaluateCase(testCase, index, names[index] as string, { ...given, inTurn });
      failure.signal.throwIfAborted();
      progress({ type: "case-finished", result: evaluated.caseRecord, done: ++done, total });
      return evaluated;
    } catch (error) {
      failure.abort(error);
      throw failure.signal.reason;
    }
  });
}

async function show(outcome: Outcome, display: EvaluateOptions["displayConfig"] = {}): Promise<void> {
  const { printResults = true, fileOutputDir, fileType = "md" } = display;
  if (printResults) process.stdout.write(await renderReport("console", outcome, { color: hasColor(process.stdout) }));
  if (fileOutputDir) {
    writeAtomically(
      join(fileOutputDir, `${outcome.record.run_id}.${fileType}`),
      await renderReport("markdown", outcome),
    );
  }
}
