import type { ToolAnnotations } from "@modelcontextprotocol/server";
import * as z from "zod";
import { evaluateProject } from "../../../project/evaluate.ts";
import { type History, withHistory } from "../../../project/history.ts";
import { openProject, type Project } from "../../../project/project.ts";
import { isWholeSuite } from "../../../project/run.ts";
import type { Baseline, Outcome } from "../../../record/comparison.ts";
import type { Verdict } from "../../../record/run.ts";
import { headline } from "../../../report/headline.ts";
import type { Filter } from "../../../runner/selection.ts";
import { messageOf, UsageError } from "../../../support/errors.ts";
import { evaluateDeploymentGate } from "../../../verdict/gate.ts";
import { currentFixtures } from "../../new-fixture.ts";
import { EXCERPT_LIMIT, fitList } from "../bounds.ts";
import { noFixturesNotice } from "../catalog.ts";
import { comparisonData, comparisonDataShape } from "../comparison-data.ts";
import { createNotifier } from "../notifications.ts";
import { outcomeText } from "../outcome-text.ts";
import { runData, runShape } from "../run-data.ts";
import { defineTool, type ToolAnswer, type ToolRegistration, type ToolRequest } from "../tool.ts";

/** A fixture may call any tool of the server under test. */
const RUNS_FIXTURES: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
};

export const runSuiteTool: ToolRegistration = defineTool({
  name: "run_suite",
  title: "Run all fixtures",
  description:
    "Runs every fixture against its server, stores the run, and says which cases failed and why. " +
    "To see what changed since the last run, use regression_report instead.",
  annotations: RUNS_FIXTURES,
  input: z.strictObject({
    tags: z.array(z.string()).optional().describe("Run only the cases that have one of these tags."),
    skip_tags: z.array(z.string()).optional().describe("Leave out the cases that have one of these tags."),
  }),
  output: runShape,
  answer: ({ tags, skip_tags }, call) =>
    answerWithRun(call, { tags: tags?.length ? tags : undefined, skipTags: skip_tags }, runData).catch(
      unlessEmpty(call.project, (gate) => ({ gate, total_cases: 0, passed: 0, failed: 0, cases: [] })),
    ),
});

export const runCaseTool: ToolRegistration = defineTool({
  name: "run_case",
  title: "Run one fixture",
  description: "Runs one fixture and stores the run, which does not count in the whole suite's gate.",
  annotations: RUNS_FIXTURES,
  input: z.strictObject({
    name: z.string().min(1).describe("The fixture's name, or its file's name without the extension."),
  }),
  output: runShape,
  answer: ({ name }, call) => answerWithRun(call, { names: [name] }, runData),
});

export const regressionReportTool: ToolRegistration = defineTool({
  name: "regression_report",
  title: "Run and compare with the last run",
  description:
    "Runs every fixture now, stores the run, and compares it with the last run of the whole suite: " +
    "regressions, fixes, changed outputs, and changes to the server's tools, resources and prompts.",
  annotations: RUNS_FIXTURES,
  input: z.strictObject({}),
  output: comparisonDataShape,
  answer: (_args, call) =>
    answerWithRun(call, { findBaseline: lastWholeRun }, comparisonData).catch(
      unlessEmpty(call.project, (verdict) => ({ ...verdict, counts: {}, cases: [], contract: [] })),
    ),
});

async function lastWholeRun({ settings }: Project, history: History): Promise<Baseline> {
  const record = await history.newest((run) => isWholeSuite(run) && run.fixtures === settings.fixtures);
  if (record) return { state: "found", record };
  return { state: "none", note: "This is the suite's first stored run. The next report compares with it." };
}

async function answerWithRun<Data>(
  call: ToolRequest,
  { findBaseline, ...filter }: Filter & { findBaseline?: typeof lastWholeRun },
  dataOf: (outcome: Outcome) => Data,
): Promise<ToolAnswer<Data & { summary: string; notices?: string[] }>> {
  const { service, request } = call;
  const { updateSnapshots, withTrend } = service;
  const { onEvent, ...notifier } = createNotifier(call);
  const warn = (message: string): void => onEvent({ type: "notice", message });
  const outcome = await service.runInTurn(async () => {
    const { signal } = request;
    signal.throwIfAborted();
    // The config may have changed while the call waited for its turn.
    const project = await openProject(service.project);
    const judged = await withHistory(project, warn, async (history) => {
      const baseline = await findBaseline?.(project, history);
      return evaluateProject(project, history, { ...filter, baseline, updateSnapshots, withTrend, signal, onEvent });
    });
    await service.onRun(judged).catch((error) => warn(messageOf(error)));
    return judged;
  });
  await notifier.sent();
  const notices = fitList(notifier.notices, 2 * EXCERPT_LIMIT);
  return {
    text: await outcomeText(outcome, service.format, notices),
    data: { ...dataOf(outcome), summary: headline(outcome), notices: notices.length > 0 ? notices : undefined },
  };
}

/** Having no fixtures yet is answered with a notice, and with the gate's verdict on no run, which is a failure. */
function unlessEmpty<Data>(
  project: Project,
  dataOf: (verdict: Verdict) => Data,
): (error: unknown) => Promise<ToolAnswer<Data & { summary: string }>> {
  return async (error) => {
    if (!(error instanceof UsageError) || (await currentFixtures(project)).length > 0) throw error;
    const summary = `Nothing was tested. ${noFixturesNotice(project)}`;
    const verdict = evaluateDeploymentGate({ record: undefined, settings: project.settings });
    return { text: summary, data: { ...dataOf(verdict), summary } };
  };
}
