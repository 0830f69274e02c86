import { clip, count } from "../../text/words.ts";
import { showInvisible } from "../sanitize.ts";
import type { Block, Tone } from "./document.ts";

const LINE_LENGTH = 500;

/** At most `limit` lines of a block, made harmless, with a line that says what was left out. */
export function excerpt(block: Extract<Block, { kind: "code" | "diff" }>, limit: number): string[] {
  const lines = block.text.replace(/\n$/, "").split(block.kind === "code" ? /\r?\n/ : "\n");
  const isTail = block.kind === "code" && block.tail;
  const shown = (isTail ? lines.slice(-limit) : lines.slice(0, limit)).map((line) =>
    showInvisible(clip(line, LINE_LENGTH)),
  );
  const omitted =
    lines.length > limit ? [`… ${count(lines.length - limit, isTail ? "earlier line" : "more line")}`] : [];
  if (block.kind === "diff") return [`@@ -${block.from} +${block.to} @@`, ...shown, ...omitted];
  return isTail ? [...omitted, ...shown] : [...shown, ...omitted];
}

const DIFF_TONES: Record<string, Tone> = { "-": "bad", "+": "good", "@": "quiet", "…": "quiet" };

export function diffTone(line: string): Tone | undefined {
  return DIFF_TONES[line.charAt(0)];
}
