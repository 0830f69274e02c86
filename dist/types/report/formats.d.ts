import type { Outcome } from "../record/comparison.ts";
import type { ReportOptions } from "./view/document.ts";
declare const RENDERERS: {
    console: () => Promise<typeof import("./console.ts").renderConsole>;
    json: () => Promise<typeof import("./json.ts").renderJson>;
    markdown: () => Promise<typeof import("./markdown/render.ts").renderMarkdown>;
    html: () => Promise<typeof import("./html/render.ts").renderHtml>;
    junit: () => Promise<typeof import("./junit.ts").renderJunit>;
};
export type ReportFormat = keyof typeof RENDERERS;
export declare const REPORT_FORMATS: ReportFormat[];
/** Every report ends with a newline, and is safe to print to a terminal or a workflow's log. */
export declare function renderReport(format: ReportFormat, outcome: Outcome, options?: ReportOptions): Promise<string>;
export {};
