import type { Outcome } from "../record/comparison.ts";
import type { ReportOptions } from "./view/document.ts";

type Renderer = (outcome: Outcome, options: ReportOptions) => string;

const RENDERERS = {
  console: async () => (await import("./console.ts")).renderConsole,
  json: async () => (await import("./json.ts")).renderJson,
  markdown: async () => (await import("./markdown/render.ts")).renderMarkdown,
  html: async () => (await import("./html/render.ts")).renderHtml,
  junit: async () => (await import("./junit.ts")).renderJunit,
} satisfies Record<string, () => Promise<Renderer>>;

export type ReportFormat = keyof typeof RENDERERS;

export const REPORT_FORMATS = Object.keys(RENDERERS) as ReportFormat[];

/** Every report ends with a newline, and is safe to print to a terminal or a workflow's log. */
export async function renderReport(
  format: ReportFormat,
  outcome: Outcome,
  options: ReportOptions = {},
): Promise<string> {
  const render: Renderer = await RENDERERS[format]();
  return render(outcome, options);
}
