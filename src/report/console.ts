import type { Outcome } from "../record/comparison.ts";
import { createPaint, plainBlock, plainSection, plainTable, plainText } from "./plain.ts";
import { defuseCommands } from "./sanitize.ts";
import type { ReportOptions } from "./view/document.ts";
import { buildView } from "./view/view.ts";

export function renderConsole(outcome: Outcome, options: ReportOptions): string {
  const paint = createPaint(options.color ?? false);
  // Without a comparison, the command that reproduces the run is the one just typed.
  const view = buildView(outcome, { reproduce: outcome.comparison && options.reproduce });
  const verdict = paint(view.tone, paint("strong", `${outcome.verdict.passed ? "✓" : "✗"} ${view.verdict}`));
  // The end of the output is what stays on the screen, so the least important comes first.
  const paragraphs = [
    view.sections.filter(({ folded }) => folded).flatMap((section) => plainSection(section, paint)),
    ...view.sections.filter(({ folded }) => !folded).map((section) => plainSection(section, paint)),
    outcome.comparison ? plainTable(view.table, paint) : [],
    [
      ...[...view.facts, ...view.trend].map((fact) => plainText(fact, paint)),
      ...view.warnings.flatMap((warning) => plainBlock(warning, paint)).map((line) => paint("warn", line)),
      plainText(view.provenance, paint),
    ],
    [`${verdict}: ${plainText(view.why, paint)}`],
  ];
  const printed = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return defuseCommands(`${printed.join("\n\n")}\n`);
}
