import { structuredPatch } from "diff";
import { sharedStart } from "./collections.ts";
import { clip, count } from "./words.ts";

const CONTEXT_LINES = 2;
const MAX_LINES = 200;
const MAX_LINE_LENGTH = 400;
/** Myers' algorithm is quadratic in the number of edits, and nobody reads more than this many. */
const MAX_EDITS = 400;

/** A short unified diff: lines that start with `-`, `+`, a space or `@@`. Empty when the texts are equal. */
export function diffText(before: string, after: string): string {
  if (before === after) return "";
  const { removed, added } = withoutSharedEnds(linesOf(before), linesOf(after));
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_EDITS };
  const patch = structuredPatch("", "", joined(removed), joined(added), "", "", options);
  const lines = patch?.hunks.flatMap((hunk, index) => (index === 0 ? hunk.lines : ["@@", ...hunk.lines])) ?? [
    ...startOf(removed, MAX_LINES / 4, "-"),
    ...startOf(added, MAX_LINES / 4, "+"),
  ];
  return startOf(focusLongLines(lines), MAX_LINES).join("\n");
}

const linesOf = (text: string): string[] => (text === "" ? [] : text.split("\n"));
const joined = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");

function withoutSharedEnds(before: string[], after: string[]): { removed: string[]; added: string[] } {
  const head = sharedStart(before, after);
  const tail = sharedStart(before.slice(head).reverse(), after.slice(head).reverse());
  const middle = (lines: string[]): string[] =>
    lines.slice(Math.max(0, head - CONTEXT_LINES), lines.length - tail + CONTEXT_LINES);
  return { removed: middle(before), added: middle(after) };
}

function startOf(lines: string[], limit: number, sign = ""): string[] {
  const shown = lines.slice(0, limit).map((line) => sign + line);
  return lines.length > limit ? [...shown, `@@ ${count(lines.length - limit, "more line")} @@`] : shown;
}

/** Cuts long lines, keeping the place where a removed line and the line added in its stead part ways. */
function focusLongLines(lines: string[]): string[] {
  const skipped = new Map<number, number>();
  const awaitingPartner: number[] = [];
  lines.forEach((line, index) => {
    if (line.startsWith("-")) awaitingPartner.push(index);
    else if (!line.startsWith("+")) awaitingPartner.length = 0;
    const partner = line.startsWith("+") ? awaitingPartner.shift() : undefined;
    if (partner === undefined) return;
    const shared = sharedStart(line.slice(1), lines[partner]?.slice(1) ?? "");
    if (shared < MAX_LINE_LENGTH * 0.75) return;
    skipped.set(index, shared - 40).set(partner, shared - 40);
  });
  return lines.map((line, index) => {
    const skip = skipped.get(index);
    const focused = skip ? `${line[0]}…${line.slice(skip).replace(/^[\udc00-\udfff]/, "")}` : line;
    return clip(focused, MAX_LINE_LENGTH);
  });
}
