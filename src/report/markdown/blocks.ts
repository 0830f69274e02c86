import { type Block, fileLines, type Item, shownLines, type Text, type Tone } from "../view/document.ts";
import { cell, codeBlock, markdownText, paragraph } from "./escape.ts";

const LINES_SHOWN = { diff: 30, code: 15 };

/** A longer diff of a description would push the next section off the screen. */
const PROSE_LINES_UNFOLDED = 12;
const MAX_FILE_LENGTH = 6000;

export function verdictLead(tone: Tone, verdict: string, subject?: string): string {
  return `${tone === "good" ? "✅" : "❌"} **${verdict}**${subject ? ` for ${markdownText([{ name: subject }])}` : ""}`;
}

export function fold(summary: string, content: string): string {
  return `<details><summary>${summary}</summary>\n\n${content}\n\n</details>`;
}

export function markdownTable(
  [header = [], ...rows]: Text[][],
  alignment: (column: number) => string = () => "---",
): string {
  const cells = [header.map(cell), header.map((_, column) => alignment(column)), ...rows.map((row) => row.map(cell))];
  return cells.map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function markdownBlock(shown: Block): string {
  if (shown.kind === "text") return paragraph(shown.text);
  if (shown.kind === "table") return markdownTable(shown.rows);
  if (shown.kind === "file") return fold(shown.title, codeBlock(fileLines(shown), "yaml"));
  return codeBlock(shownLines(shown, LINES_SHOWN[shown.kind]), shown.kind === "diff" ? "diff" : "text");
}

export function itemTitle({ title }: Item): string {
  return `- ${paragraph(title)}\n`;
}

/** An item with as many of its details as fit in `room` characters. */
export function itemInFull(item: Item, room: number): string {
  const blocks = (item.details?.() ?? []).filter(({ extra }) => !extra);
  if (blocks.length === 0) return itemTitle(item);
  let markdown = item.result ? `\n**${paragraph(item.title)}**\n\n` : `${itemTitle(item)}\n`;
  for (const next of blocks) {
    const isLong = !item.result && next.kind === "diff" && next.text.split("\n").length > PROSE_LINES_UNFOLDED;
    const added = `${isLong ? fold("Diff", markdownBlock(next)) : markdownBlock(next)}\n\n`;
    if (next.kind === "file" && added.length > Math.min(MAX_FILE_LENGTH, room - markdown.length)) continue;
    if (markdown.length + added.length > room) return `${markdown}…\n\n`;
    markdown += added;
  }
  return markdown;
}
