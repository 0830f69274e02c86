import type { Outcome } from "../../record/comparison.ts";
import type { ReportOptions } from "../view/document.ts";
/** One file that makes no request. Without scripts it lacks only search and filters. */
export declare function renderHtml(outcome: Outcome, options: ReportOptions): string;
