import type { Outcome } from "../../record/comparison.ts";
import { type ReportFormat, renderReport } from "../../report/formats.ts";
import { fitsWhole, TEXT_LIMIT } from "./bounds.ts";

/** The report in the chosen format or, where that is too long, the Markdown one, which knows what to leave out. */
export async function outcomeText(outcome: Outcome, format: ReportFormat, notices: string[] = []): Promise<string> {
  const report = await renderReport(format, outcome, { maxLength: TEXT_LIMIT });
  const isProse = format === "console" || format === "markdown";
  // A program will parse the other formats, so nothing is added to them.
  if (!isProse && fitsWhole(report)) return report;
  const prose =
    report.length <= TEXT_LIMIT ? report : await renderReport("markdown", outcome, { maxLength: TEXT_LIMIT });
  return [prose.trimEnd(), ...notices, `Run id: ${outcome.record.run_id}`].join("\n\n");
}
