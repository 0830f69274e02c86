import type { Outcome } from "../record/comparison.ts";
export declare function renderJson({ record }: Outcome): string;
/** The verdict and the comparison side by side, as `compare --format json` prints them. */
export declare function renderComparisonJson({ verdict, comparison, baseline, record }: Outcome): string;
