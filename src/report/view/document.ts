// What a report says, apart from how any format draws it. Every string in here is untrusted.
import type { CaseRecord } from "../../record/run.ts";
import { clip, count } from "../../support/words.ts";
import { showInvisible } from "../sanitize.ts";

export interface ReportOptions {
  /** Console: use colours. */
  color?: boolean;
  /** The command that repeats this run on a developer's machine. */
  reproduce?: string;
  /** Markdown: the most characters to write. */
  maxLength?: number;
  /** Markdown: the page of the workflow run, which has the full report. */
  runUrl?: string;
  /** Markdown: what was tested, such as a package, where several comments must be told apart. */
  subject?: string;
}

/** Prose, with code between backticks; the name of a case, step or server; or a place to look, such as a file, a commit or a command. */
type Span = string | { name: string } | { place: string };

/** One line. */
export type Text = Span[];

export type Tone = "good" | "bad" | "warn" | "quiet";

/** An `extra` block is left out where a report must be brief. */
export type Block = { extra?: boolean } & (
  | { kind: "text"; text: Text }
  /** `tail`: the end matters more than the start. */
  | { kind: "code"; text: string; tail?: boolean }
  | { kind: "diff"; text: string; from: string; to: string }
  /** YAML to paste, so it is shown whole or not at all. `title` is our own words. */
  | { kind: "file"; title: string; text: string }
  /** The first row is the header. */
  | { kind: "table"; rows: Text[][] }
);

export interface Item {
  title: Text;
  /** A function, so that nothing is diffed unless it is shown. */
  details?: () => Block[];
  /** The case that the item is about. */
  result?: CaseRecord;
}

export interface Section {
  /** Our own words and a number, never text from a record. */
  title: string;
  tone: Tone;
  /** Of minor interest. */
  folded: boolean;
  items: Item[];
}

export interface View {
  tone: Tone;
  verdict: string;
  why: Text;
  /** What limits trust in the verdict. */
  warnings: Block[];
  table: Text[][];
  facts: Text[];
  /** The pass rate of recent runs in words, for formats that cannot plot it. */
  trend: Text[];
  /** Most important first; none is empty. */
  sections: Section[];
  /** What the run was compared with, and how to repeat it. */
  provenance: Text;
}

const PROSE_LENGTH = 2000;
const NAME_LENGTH = 200;
const PLACE_LENGTH = 500;

/** A span's text, on one line of bounded length. */
export function spanText(span: Span): string {
  if (typeof span === "string") return oneLine(span, PROSE_LENGTH);
  return "name" in span ? oneLine(span.name, NAME_LENGTH) : oneLine(span.place, PLACE_LENGTH);
}

function oneLine(text: string, limit: number): string {
  return clip(text, limit).replace(/\r?\n|\t/g, " ");
}

/** A line cut into prose and code, for formats that set the two differently. */
export function piecesOf(text: Text): { text: string; code: boolean }[] {
  return text.flatMap((span) => {
    if (typeof span !== "string") return [{ text: spanText(span), code: true }];
    return spanText(span)
      .split(/`([^`]+)`/)
      .map((piece, index) => ({ text: piece, code: index % 2 === 1 }));
  });
}

export function line(...text: Text): Block {
  return { kind: "text", text };
}

/** A message after its label. Lines past the first keep their layout. */
export function labelled(label: Text, message: string): Block[] {
  const [first = "", ...rest] = message.trim().split(/\r?\n/);
  const more: Block[] = rest.length > 0 ? [{ kind: "code", text: rest.join("\n") }] : [];
  return [line(...label, first), ...more];
}

/** A section titled by its size: "2 regressions". Only what is bad or worrying stays unfolded. */
export function countedSection(items: Item[], tone: Tone, noun: string, plural?: string): Section {
  return { title: count(items.length, noun, plural), tone, folded: tone === "good" || tone === "quiet", items };
}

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
export function shownLines(block: Lines, limit: number): string[] {
  const lines = block.text.replace(/\n$/, "").split(block.kind === "code" ? /\r?\n/ : "\n");
  const surplus = lines.length - limit;
  if (surplus > 1) lines.splice(limit - linesFromEnd(block, limit), surplus, `… ${surplus} lines left out`);
  const legend = block.kind === "diff" ? [`@@ -${block.from} +${block.to} @@`] : [];
  const cut = block.kind === "code" && block.tail ? clipStart : clip;
  return [...legend, ...lines.map((line) => showInvisible(cut(line, LINE_LENGTH)))];
}

export function fileLines({ text }: { text: string }): string[] {
  return text.trimEnd().split("\n").map(showInvisible);
}

const DIFF_TONES: Record<string, Tone> = { "-": "bad", "+": "good", "@": "quiet", "…": "quiet" };

export function diffTone(line: string): Tone | undefined {
  return DIFF_TONES[line.charAt(0)];
}
