import type { Outcome } from "../record/comparison.ts";
import { createPaint, indent, type Paint, plainBlock, plainTable, plainText } from "./plain.ts";
import { defuseCommands } from "./sanitize.ts";
import type { ReportOptions, Section } from "./view/document.ts";
import { buildView } from "./view/view.ts";

/** A terminal cannot fold, so a minor section shows only its start. */
const MINOR_ITEMS_SHOWN = 10;

function sectionLines({ title, tone, folded, items }: Section, paint: Paint): string[] {
  const shown = folded ? items.slice(0, MINOR_ITEMS_SHOWN) : items;
  const lines = shown.flatMap((item, index) => {
    const details = (item.details?.() ?? []).flatMap((block) => plainBlock(block, paint));
    const gap = details.length > 0 && index < shown.length - 1 ? [""] : [];
    return [...indent([plainText(item.title, paint), ...indent(details)]), ...gap];
  });
  if (shown.length < items.length) {
    lines.push(paint("quiet", `  and ${items.length - shown.length} more, which --format html lists`));
  }
  return [paint(tone, paint("strong", title)), ...lines];
}

export function renderConsole(outcome: Outcome, options: ReportOptions): string {
  const paint = createPaint(options.color ?? false);
  const view = buildView(outcome, options);
  const verdict = paint(view.tone, paint("strong", `${outcome.verdict.passed ? "✓" : "✗"} ${view.verdict}`));
  // The end of the output is what stays on the screen, so the least important comes first.
  const sections = [...view.sections.filter(({ folded }) => folded), ...view.sections.filter(({ folded }) => !folded)];
  const paragraphs = [
    ...sections.map((section) => sectionLines(section, paint)),
    outcome.comparison ? plainTable(view.table, paint) : [],
    [
      ...[...view.facts, ...view.trend].map((fact) => plainText(fact, paint)),
      ...view.warnings.map((warning) => paint("warn", plainText(warning, paint))),
      plainText(view.provenance, paint),
    ],
    [`${verdict}: ${plainText(view.why, paint)}`],
  ];
  const printed = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return defuseCommands(`${printed.join("\n\n")}\n`);
}
