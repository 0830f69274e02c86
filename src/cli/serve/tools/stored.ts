import * as z from "zod";
import { decideWithHistory, gateOnHistory, recallOutcome } from "../../../project/evaluate.ts";
import { type History, withHistory } from "../../../project/history.ts";
import { openProject } from "../../../project/project.ts";
import type { Baseline } from "../../../record/comparison.ts";
import type { RunRecord } from "../../../record/run.ts";
import { renderReport } from "../../../report/formats.ts";
import { gateSentence, headline } from "../../../report/headline.ts";
import { UsageError } from "../../../support/errors.ts";
import { requireWhole } from "../bounds.ts";
import { comparisonData, comparisonDataShape } from "../comparison-data.ts";
import { outcomeText } from "../outcome-text.ts";
import { verdictData, verdictShape } from "../run-data.ts";
import { defineTool, ONLY_READS, type ToolRegistration } from "../tool.ts";

// The tools that work on stored runs and start nothing.

const runId = (description: string): z.ZodString => z.string().max(100).describe(description);

export const compareResultsTool: ToolRegistration = defineTool({
  name: "compare_results",
  title: "Compare two runs",
  description: "Compares two stored runs: regressions, fixes, changed outputs, and changes to the server's contract.",
  annotations: ONLY_READS,
  input: z.strictObject({
    run_id_a: runId("The id of the baseline run, or its first characters."),
    run_id_b: runId("The id of the run to judge against it."),
  }),
  output: comparisonDataShape,
  answer: ({ run_id_a, run_id_b }, { project, service }) =>
    withHistory(project, service.warn, async (history) => {
      const baseline: Baseline = { state: "found", record: await findRun(history, run_id_a) };
      const head = await findRun(history, run_id_b);
      const outcome = await decideWithHistory(project, history, head, { baseline, withTrend: service.withTrend });
      return {
        text: await outcomeText(outcome, service.format),
        data: { ...comparisonData(outcome), summary: headline(outcome) },
      };
    }),
});

export const htmlReportTool: ToolRegistration = defineTool({
  name: "generate_html_report",
  title: "Render a run as HTML",
  description:
    "Returns a stored run as a self-contained HTML page for a person to open. It is long, and writes no file.",
  annotations: ONLY_READS,
  input: z.strictObject({ run_id: runId("The id of the run, or its first characters.") }),
  output: z.object({ summary: z.string(), run_id: z.string(), html: z.string() }),
  answer: ({ run_id: wanted }, { project, service }) =>
    withHistory(project, service.warn, async (history) => {
      const outcome = await recallOutcome(project, history, await findRun(history, wanted));
      const { run_id } = outcome.record;
      const remedy = `"mcp-eval report ${run_id} --report html=report.html" writes it to a file.`;
      const html = requireWhole(await renderReport("html", outcome), "The report", remedy);
      return { text: html, data: { summary: headline(outcome), run_id, html } };
    }),
});

export const gateTool: ToolRegistration = defineTool({
  name: "evaluate_deployment_gate",
  title: "Gate on stored runs",
  description:
    "Passes when both the newest stored run and the newest runs together reach the pass rate. It runs nothing, " +
    "so call run_suite first. A gate that fails, or finds no run, is an error result.",
  annotations: ONLY_READS,
  input: z.strictObject({
    min_pass_rate: z.number().min(0).max(1).optional().describe("From 0 to 1. Default: the project's, else 1."),
    workflow_name: z.string().optional().describe("Judge the runs with this suite_name. Default: the whole suite's."),
    lookback_runs: z.int().min(1).max(1_000_000).optional().describe("How many runs to pool. Default: 10."),
  }),
  output: z.object({
    summary: z.string(),
    ...verdictShape.shape,
    run_id: z.string().optional().describe("The newest run."),
  }),
  async answer({ workflow_name, ...overrides }, { service }) {
    const project = await openProject({
      ...service.project,
      overrides: { ...service.project.overrides, ...overrides },
    });
    const { verdict, record } = await withHistory(project, service.warn, (history) =>
      gateOnHistory(project, history, workflow_name || undefined),
    );
    const data = verdictData(verdict);
    const summary = gateSentence(data);
    return { text: summary, data: { ...data, summary, run_id: record?.run_id }, isError: !verdict.passed };
  },
});

async function findRun(history: History, id: string): Promise<RunRecord> {
  const record = await history.find(id);
  if (record) return record;
  const newest = await history.newest();
  const hint = newest ? `The newest is ${newest.run_id}.` : "run_suite stores one.";
  throw new UsageError(`No stored run has the id "${id}". ${hint}`);
}
