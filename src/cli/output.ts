import { type Project, projectPath } from "../project/project.ts";
import { reproduceCommand } from "../project/reproduce.ts";
import type { Outcome } from "../record/comparison.ts";
import { REPORT_FORMATS, type ReportFormat, renderReport } from "../report/formats.ts";
import { hasColor } from "../report/plain.ts";
import { messageOf, UsageError } from "../support/errors.ts";
import { writeAtomically } from "../support/files.ts";
import { parseChoice, parseOption } from "../support/options.ts";
import type { Flags } from "./flags.ts";
import { print } from "./print.ts";

export interface Output {
  /** What `--format` asks for. */
  format: ReportFormat;
  /** Whether some report shows earlier runs. */
  withTrend: boolean;
  writeFiles(outcome: Outcome): Promise<void>;
  /** Prints the report, writes the files, and resolves with the verdict. */
  show(outcome: Outcome): Promise<boolean>;
}

/** Checks `--format` and `--report` now, so that a slip is not found only after a long run. */
export function prepareOutput(flags: Flags, project: Project, renderJson?: (outcome: Outcome) => string): Output {
  const printed = parseFormat("--format", flags.format ?? "console");
  const files = (flags.report ?? []).map(parseReport);
  const render = async (format: ReportFormat, outcome: Outcome, color: boolean): Promise<string> =>
    format === "json" && renderJson
      ? renderJson(outcome)
      : renderReport(format, outcome, { color, reproduce: reproduceCommand(project, outcome.baseline) });
  const formats = [printed, ...files.map(({ format }) => format)];
  const writeFiles = async (outcome: Outcome): Promise<void> => {
    for (const { format, path } of files) writeOutputFile(path, await render(format, outcome, false));
  };
  return {
    format: printed,
    withTrend: formats.includes("html") || formats.includes("markdown"),
    writeFiles,
    async show(outcome) {
      print(await render(printed, outcome, hasColor(process.stdout)));
      await writeFiles(outcome);
      return outcome.verdict.passed;
    },
  };
}

export function writeOutputFile(typed: string, content: string): void {
  const path = projectPath(process.cwd(), typed);
  try {
    writeAtomically(path, content);
  } catch (error) {
    throw new UsageError(`Cannot write ${typed}: ${messageOf(error)}`);
  }
}

function parseFormat(flag: string, text: string): ReportFormat {
  return parseOption(flag, text, () => parseChoice(text, REPORT_FORMATS));
}

function parseReport(text: string): { format: ReportFormat; path: string } {
  const [, format, path] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!format || !path) throw new UsageError(`--report must be FORMAT=FILE, such as html=report.html, not "${text}".`);
  return { format: parseFormat("The format of --report", format), path };
}
