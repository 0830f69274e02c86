import type { Outcome } from "../record/comparison.ts";
export declare function renderJunit(outcome: Outcome): string;
