import type { Outcome } from "../record/comparison.ts";
import type { ReportOptions } from "./view/document.ts";
export declare function renderConsole(outcome: Outcome, options: ReportOptions): string;
