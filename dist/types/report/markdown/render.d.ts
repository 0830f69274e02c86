import type { Outcome } from "../../record/comparison.ts";
import { type ReportOptions } from "../view/document.ts";
/** The pull request comment and the job summary. The verdict and the last line stay, whatever `maxLength` is. */
export declare function renderMarkdown(outcome: Outcome, options: ReportOptions): string;
