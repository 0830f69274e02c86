import { clip } from "../../support/words.ts";
import { showInvisible } from "../sanitize.ts";
import type { Block, Tone } from "./document.ts";

type Lines = Extract<Block, { kind: "code" | "diff" }>;

const LINE_LENGTH = 500;

/** How many of the lines shown come from the end. A message may have its point at either end. */
function linesFromEnd(block: Lines, limit: number): number {
  if (block.kind === "diff") return 0;
  return block.tail ? limit : Math.floor(limit / 2);
}

function clipStart(text: string, limit: number): string {
  return text.length <= limit ? text : `…${text.slice(-limit).replace(/^[\udc00-\udfff]/, "")}`;
}

/** At most `limit` lines of a block, made harmless, with a line that says what was left out. */
export function excerpt(block: Lines, limit: number): string[] {
  const lines = block.text.replace(/\n$/, "").split(block.kind === "code" ? /\r?\n/ : "\n");
  const surplus = lines.length - limit;
  if (surplus > 1) lines.splice(limit - linesFromEnd(block, limit), surplus, `… ${surplus} lines left out`);
  const legend = block.kind === "diff" ? [`@@ -${block.from} +${block.to} @@`] : [];
  const cut = block.kind === "code" && block.tail ? clipStart : clip;
  return [...legend, ...lines.map((line) => showInvisible(cut(line, LINE_LENGTH)))];
}

const DIFF_TONES: Record<string, Tone> = { "-": "bad", "+": "good", "@": "quiet", "…": "quiet" };

export function diffTone(line: string): Tone | undefined {
  return DIFF_TONES[line.charAt(0)];
}
