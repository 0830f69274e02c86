import type { CaseRecord } from "../../record/run.ts";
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
type Span = string | {
    name: string;
} | {
    place: string;
};
/** One line. */
export type Text = Span[];
export type Tone = "good" | "bad" | "warn" | "quiet";
/** An `extra` block is left out where a report must be brief. */
export type Block = {
    extra?: boolean;
} & ({
    kind: "text";
    text: Text;
}
/** `tail`: the end matters more than the start. */
 | {
    kind: "code";
    text: string;
    tail?: boolean;
} | {
    kind: "diff";
    text: string;
    from: string;
    to: string;
}
/** YAML to paste, so it is shown whole or not at all. `title` is our own words. */
 | {
    kind: "file";
    title: string;
    text: string;
}
/** The first row is the header. */
 | {
    kind: "table";
    rows: Text[][];
});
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
/** A span's text, on one line of bounded length. */
export declare function spanText(span: Span): string;
/** A line cut into prose and code, for formats that set the two differently. */
export declare function piecesOf(text: Text): {
    text: string;
    code: boolean;
}[];
export declare function line(...text: Text): Block;
/** A message after its label. Lines past the first keep their layout. */
export declare function labelled(label: Text, message: string): Block[];
/** A section titled by its size: "2 regressions". Only what is bad or worrying stays unfolded. */
export declare function countedSection(items: Item[], tone: Tone, noun: string, plural?: string): Section;
type Lines = Extract<Block, {
    kind: "code" | "diff";
}>;
/** At most `limit` lines of a block, made harmless, with a line that says what was left out. */
export declare function shownLines(block: Lines, limit: number): string[];
export declare function fileLines({ text }: {
    text: string;
}): string[];
export declare function diffTone(line: string): Tone | undefined;
export {};
