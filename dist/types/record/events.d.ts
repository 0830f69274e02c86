import type { CaseRecord } from "./run.ts";
/** Progress, with secrets already redacted. */
export type RunEvent = {
    type: "run-started";
    total: number;
} | {
    type: "case-finished";
    result: CaseRecord;
    done: number;
    total: number;
} | {
    type: "notice";
    message: string;
};
/** Passes each distinct message on once. */
export declare function withoutRepeats(tell: (message: string) => void): (message: string) => void;
