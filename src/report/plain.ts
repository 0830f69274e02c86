// The view as plain lines, for the console and for the body of a JUnit failure.
import { styleText } from "node:util";
import { showInvisible } from "./sanitize.ts";
import { type Block, type Text, type Tone, textOf } from "./view/document.ts";
import { diffTone, excerpt } from "./view/excerpt.ts";

export type Paint = (style: Tone | "strong", text: string) => string;

const STYLES = { good: "green", bad: "red", warn: "yellow", quiet: "dim", strong: "bold" } as const;
const LINES_SHOWN = 60;

export function createPaint(color: boolean): Paint {
  return color ? (style, text) => styleText(STYLES[style], text, { validateStream: false }) : (_style, text) => text;
}

export function plainText(text: Text, paint: Paint): string {
  return text
    .map((span) => {
      const shown = showInvisible(textOf(span));
      return typeof span === "string" ? shown : paint("name" in span ? "strong" : "quiet", shown);
    })
    .join("");
}

export function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function plainTable(rows: Text[][], paint: Paint): string[] {
  const cells = rows.map((row) => row.map((cell) => plainText(cell, createPaint(false))));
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
      return excerpt(block, LINES_SHOWN).map((line) => `${paint("quiet", "│")} ${line}`);
    case "diff":
      return indent(
        excerpt(block, LINES_SHOWN).map((line) => {
          const tone = diffTone(line);
          return tone ? paint(tone, line) : line;
        }),
      );
  }
}
