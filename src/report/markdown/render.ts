import type { Outcome } from "../../record/comparison.ts";
import { clip } from "../../support/words.ts";
import { type ReportOptions, type Section, spanText, type View } from "../view/document.ts";
import { buildView } from "../view/view.ts";
import { fold, itemInFull, itemTitle, markdownBlock, markdownTable, verdictLead } from "./blocks.ts";
import { markdownText, paragraph } from "./escape.ts";

/** A section, and the Markdown of those of its items that fit. */
interface Fitted {
  section: Section;
  items: string[];
}

/** Room for a section's heading, its fold and its line about what was left out. */
const SECTION_FRAME = 160;
const FIRST_ITEMS = 3;
const ITEMS_IN_FULL = 25;

/**
 * Shares `room` characters among the sections, most important first. Each open section gets its first few items
 * before any gets the rest, so that a thousand regressions cannot hide one breaking change.
 */
function fitSections(sections: Section[], room: number): Fitted[] {
  const fitted = sections.map((section): Fitted => ({ section, items: [] }));
  const open = fitted.filter(({ section }) => !section.folded);
  let left = room;

  function fill({ section, items }: Fitted, upTo: number, share: number): void {
    for (const item of section.items.slice(items.length, upTo)) {
      const frame = items.length === 0 ? SECTION_FRAME : 0;
      const available = left - frame;
      const markdown = items.length < ITEMS_IN_FULL ? itemInFull(item, available * share) : itemTitle(item);
      if (markdown.length > available) return;
      items.push(markdown);
      left -= frame + markdown.length;
    }
  }

  for (let upTo = 1; upTo <= FIRST_ITEMS; upTo++) for (const entry of open) fill(entry, upTo, 1 / 2);
  for (const entry of open) fill(entry, ITEMS_IN_FULL, 1 / 2);
  for (const entry of fitted) fill(entry, Infinity, 1);
  return fitted;
}

/** GitHub refuses a comment past 65,536 characters, and the Action adds a marker. */
const DEFAULT_MAX_LENGTH = 65_000;
const ITEMS_UNFOLDED = 10;
const LINES_UNFOLDED = { bad: 40, other: 15 };

/** Leaves at most one blank line between two items. */
function joinItems(items: string[]): string {
  return items
    .map((item, index) => (items[index - 1]?.endsWith("\n\n") ? item.trimStart() : item))
    .join("")
    .trim();
}

/** How many items show before a section's own fold: about a screen of what fails the gate, and less of the rest. */
function countUnfolded({ section, items }: Fitted): number {
  let linesLeft = section.tone === "bad" ? LINES_UNFOLDED.bad : LINES_UNFOLDED.other;
  let unfolded = 0;
  for (const item of items.slice(0, ITEMS_UNFOLDED)) {
    if (linesLeft <= 0) break;
    // What an item has folded takes one line on the screen.
    linesLeft -= item
      .replace(/^<details>[\s\S]*?^<\/details>/gm, "")
      .trim()
      .split("\n").length;
    unfolded++;
  }
  return unfolded;
}

function sectionBody({ section, items }: Fitted): string {
  const unfolded = section.folded ? items.length : countUnfolded({ section, items });
  const parts = [
    section.folded ? `**${section.title}**` : `#### ${section.title}`,
    joinItems(items.slice(0, unfolded)),
  ];
  if (items.length > unfolded) parts.push(fold(`${items.length - unfolded} more`, joinItems(items.slice(unfolded))));
  if (items.length < section.items.length) parts.push(`_${section.items.length - items.length} more left out to fit._`);
  return parts.join("\n\n");
}

const titles = (sections: Fitted[]): string => sections.map(({ section }) => section.title).join(", ");

function body(view: View, room: number): string[] {
  // Each title appears at most once more: on the fold, or in the line about what was left out.
  const reserved = view.sections.reduce((sum, { title }) => sum + title.length + 2, 80);
  if (reserved > room) return [];
  const fitted = fitSections(view.sections, room - reserved);
  const shown = fitted.filter(({ items }) => items.length > 0);
  const dropped = fitted.filter(({ items }) => items.length === 0);
  const minor = shown.filter(({ section }) => section.folded);
  return [
    ...shown.filter(({ section }) => !section.folded).map(sectionBody),
    ...(minor.length > 0 ? [fold(titles(minor), minor.map(sectionBody).join("\n\n"))] : []),
    ...(dropped.length > 0 ? [`_Left out to fit: ${titles(dropped)}._`] : []),
  ];
}

function firstLine({ tone, verdict, why }: View, room: number, subject?: string): string {
  const start = verdictLead(tone, verdict, subject);
  // Cut before escaping, so that no code span is left open.
  const reasons = why.map(spanText).join("");
  for (let limit = reasons.length; limit > 0; limit = Math.floor(limit * 0.8)) {
    const line = `${start}: ${markdownText([clip(reasons, limit)])}`;
    if (line.length <= room) return line;
  }
  return start;
}

function lastLine({ provenance }: View, runUrl?: string): string {
  const target = runUrl && encodeURI(runUrl);
  return `${paragraph(provenance)}${target ? ` · [Full report](<${target}>)` : ""}`;
}

/** The pull request comment and the job summary. The verdict and the last line stay, whatever `maxLength` is. */
export function renderMarkdown(outcome: Outcome, options: ReportOptions): string {
  const view = buildView(outcome, options);
  const last = lastLine(view, options.runUrl);
  let room = (options.maxLength ?? DEFAULT_MAX_LENGTH) - last.length - 1;
  const first = firstLine(view, room - 2, options.subject);
  room -= first.length + 2;
  const summary: string[] = [];
  for (const part of [
    ...view.warnings.map((warning) =>
      warning.kind === "text" ? `> ${markdownBlock(warning)}` : markdownBlock(warning),
    ),
    markdownTable(view.table, (column) => (column === 0 ? "---" : "--:")),
    [...view.facts, ...view.trend].map(paragraph).join("\\\n"),
  ]) {
    if (part.length + 2 > room) continue;
    summary.push(part);
    room -= part.length + 2;
  }
  return `${[first, ...summary, ...body(view, room), last].join("\n\n")}\n`;
}
