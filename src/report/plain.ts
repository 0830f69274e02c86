// The view as plain lines, for the console and for the body of a JUnit failure.
import { styleText } from "node:util";
import { showInvisible } from "./sanitize.ts";
import {
  type Block,
  diffTone,
  fileLines,
  type Section,
  shownLines,
  spanText,
  type Text,
  type Tone,
} from "./view/document.ts";

type Paint = (style: Tone | "strong", text: string) => string;

const STYLES = { good: "green", bad: "red", warn: "yellow", quiet: "dim", strong: "bold" } as const;
const LINES_SHOWN = 60;
const FILE_LINES_SHOWN = 25;
const FILE_WIDTH_SHOWN = 200;
/** A terminal cannot fold, so a minor section shows only its start. */
const MINOR_ITEMS_SHOWN = 10;
const ITEMS_SHOWN = 100;

export const NO_COLOR: Paint = (_style, text) => text;

export function hasColor(stream: NodeJS.WriteStream): boolean {
  const { FORCE_COLOR } = process.env;
  return FORCE_COLOR === undefined ? stream.isTTY === true && stream.hasColors() : !/^(?:0|false)$/.test(FORCE_COLOR);
}

export function createPaint(color: boolean): Paint {
  return color ? (style, text) => styleText(STYLES[style], text, { validateStream: false }) : NO_COLOR;
}

export function plainText(text: Text, paint: Paint): string {
  return text
    .map((span) => {
      const shown = showInvisible(spanText(span));
      return typeof span === "string" ? shown : paint("name" in span ? "strong" : "quiet", shown);
    })
    .join("");
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function plainTable(rows: Text[][], paint: Paint): string[] {
  const cells = rows.map((row) => row.map((cell) => plainText(cell, NO_COLOR)));
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  return cells.map((row, index) => {
    const line = row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("   ");
    return index === 0 ? paint("quiet", line.trimEnd()) : line.trimEnd();
  });
}

export function plainBlock(block: Block, paint: Paint): string[] {
  switch (block.kind) {
    case "text":
      return [plainText(block.text, paint)];
    case "table":
      return indent(plainTable(block.rows, paint));
    case "code":
      return shownLines(block, LINES_SHOWN).map((line) => `${paint("quiet", "│")} ${line}`);
    case "file": {
      const lines = fileLines(block);
      const fits = lines.length <= FILE_LINES_SHOWN && lines.every((line) => line.length <= FILE_WIDTH_SHOWN);
      return fits
        ? [paint("quiet", `${block.title}:`), ...indent(lines)]
        : [paint("quiet", `${block.title}: in the JSON and HTML reports.`)];
    }
    case "diff":
      return indent(
        shownLines(block, LINES_SHOWN).map((line) => {
          const tone = diffTone(line);
          return tone ? paint(tone, line) : line;
        }),
      );
  }
}

export function plainSection({ title, tone, folded, items }: Section, paint: Paint): string[] {
  const shown = items.slice(0, folded ? MINOR_ITEMS_SHOWN : ITEMS_SHOWN);
  const lines = shown.flatMap((item, index) => {
    const details = (item.details?.() ?? []).flatMap((block) => plainBlock(block, paint));
    const gap = details.length > 0 && index < shown.length - 1 ? [""] : [];
    return [...indent([plainText(item.title, paint), ...indent(details)]), ...gap];
  });
  if (shown.length < items.length) {
    lines.push(paint("quiet", `  and ${items.length - shown.length} more, which --format html lists`));
  }
  return [paint(tone, folded ? title : paint("strong", title)), ...lines];
}
