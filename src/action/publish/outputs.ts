import { join } from "node:path";
import { setOutput } from "@actions/core";
import type { Outcome } from "../../record/comparison.ts";
import { countChanges, passRate } from "../../record/totals.ts";
import { renderReport } from "../../report/formats.ts";
import { changeFindings } from "../../verdict/findings.ts";
import { writeFolder } from "../github/artifacts.ts";
import { BASELINE_FILE, RECORD_FILE } from "../names.ts";

const HTML_FILE = "report.html";
const JUNIT_FILE = "junit.xml";

/** Writes the reports into a folder, which is also the artifact's content. */
export async function writeReports(outcome: Outcome, withBaseline: boolean, reproduce: string): Promise<string> {
  return writeFolder({
    [RECORD_FILE]: await renderReport("json", outcome),
    [HTML_FILE]: await renderReport("html", outcome, { reproduce }),
    [JUNIT_FILE]: await renderReport("junit", outcome),
    ...(withBaseline && { [BASELINE_FILE]: JSON.stringify(outcome.baseline) }),
  });
}

export function setOutputs({ record, verdict, comparison }: Outcome, reports: string): void {
  const outputs = {
    passed: verdict.passed,
    "pass-rate": passRate(record),
    total: record.total_cases,
    failed: record.failed,
    regressions: comparison ? changeFindings(["regression"], comparison).length : 0,
    breaking: countChanges(comparison?.contract.filter(({ severity }) => severity === "breaking") ?? []),
    "run-id": record.run_id,
    "json-report": join(reports, RECORD_FILE),
    "html-report": join(reports, HTML_FILE),
    "junit-report": join(reports, JUNIT_FILE),
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
