import * as z from "../plain-zod.js";
import type { RunRecord, RunSummary, Verdict } from "./run.ts";
declare const changeShape: z.ZodMiniEnum<{
    changed: "changed";
    fixed: "fixed";
    new: "new";
    regression: "regression";
    removed: "removed";
    unchanged: "unchanged";
}>;
export type Change = z.infer<typeof changeShape>;
declare const stepChangeShape: z.ZodMiniObject<{
    step_id: z.ZodMiniString<string>;
    change: z.ZodMiniEnum<{
        changed: "changed";
        fixed: "fixed";
        new: "new";
        regression: "regression";
        removed: "removed";
        unchanged: "unchanged";
    }>;
    diff: z.ZodMiniOptional<z.ZodMiniString<string>>;
    latency: z.ZodMiniOptional<z.ZodMiniObject<{
        base_ms: z.ZodMiniNumber<number>;
        head_ms: z.ZodMiniNumber<number>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type StepChange = z.infer<typeof stepChangeShape>;
declare const caseChangeShape: z.ZodMiniObject<{
    case_name: z.ZodMiniString<string>;
    change: z.ZodMiniEnum<{
        changed: "changed";
        fixed: "fixed";
        new: "new";
        regression: "regression";
        removed: "removed";
        unchanged: "unchanged";
    }>;
    renamed_from: z.ZodMiniOptional<z.ZodMiniString<string>>;
    base_status: z.ZodMiniOptional<z.ZodMiniEnum<{
        error: "error";
        fail: "fail";
        known_failure: "known_failure";
        pass: "pass";
        skip: "skip";
    }>>;
    head_status: z.ZodMiniOptional<z.ZodMiniEnum<{
        draft: "draft";
        error: "error";
        fail: "fail";
        known_failure: "known_failure";
        pass: "pass";
        skip: "skip";
    }>>;
    detail: z.ZodMiniOptional<z.ZodMiniString<string>>;
    steps: z.ZodMiniArray<z.ZodMiniObject<{
        step_id: z.ZodMiniString<string>;
        change: z.ZodMiniEnum<{
            changed: "changed";
            fixed: "fixed";
            new: "new";
            regression: "regression";
            removed: "removed";
            unchanged: "unchanged";
        }>;
        diff: z.ZodMiniOptional<z.ZodMiniString<string>>;
        latency: z.ZodMiniOptional<z.ZodMiniObject<{
            base_ms: z.ZodMiniNumber<number>;
            head_ms: z.ZodMiniNumber<number>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    metrics: z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        base: z.ZodMiniNumber<number>;
        head: z.ZodMiniNumber<number>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type CaseChange = z.infer<typeof caseChangeShape>;
declare const contractChangeShape: z.ZodMiniObject<{
    severity: z.ZodMiniEnum<{
        breaking: "breaking";
        compatible: "compatible";
        routing: "routing";
    }>;
    server: z.ZodMiniString<string>;
    subject: z.ZodMiniString<string>;
    message: z.ZodMiniString<string>;
    before: z.ZodMiniOptional<z.ZodMiniString<string>>;
    after: z.ZodMiniOptional<z.ZodMiniString<string>>;
    folded: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
}, z.core.$strip>;
export type ContractChange = z.infer<typeof contractChangeShape>;
declare const testEditShape: z.ZodMiniObject<{
    case_name: z.ZodMiniOptional<z.ZodMiniString<string>>;
    weakened: z.ZodMiniBoolean<boolean>;
    message: z.ZodMiniString<string>;
}, z.core.$strip>;
export type TestEdit = z.infer<typeof testEditShape>;
export declare const comparisonShape: z.ZodMiniObject<{
    cases: z.ZodMiniArray<z.ZodMiniObject<{
        case_name: z.ZodMiniString<string>;
        change: z.ZodMiniEnum<{
            changed: "changed";
            fixed: "fixed";
            new: "new";
            regression: "regression";
            removed: "removed";
            unchanged: "unchanged";
        }>;
        renamed_from: z.ZodMiniOptional<z.ZodMiniString<string>>;
        base_status: z.ZodMiniOptional<z.ZodMiniEnum<{
            error: "error";
            fail: "fail";
            known_failure: "known_failure";
            pass: "pass";
            skip: "skip";
        }>>;
        head_status: z.ZodMiniOptional<z.ZodMiniEnum<{
            draft: "draft";
            error: "error";
            fail: "fail";
            known_failure: "known_failure";
            pass: "pass";
            skip: "skip";
        }>>;
        detail: z.ZodMiniOptional<z.ZodMiniString<string>>;
        steps: z.ZodMiniArray<z.ZodMiniObject<{
            step_id: z.ZodMiniString<string>;
            change: z.ZodMiniEnum<{
                changed: "changed";
                fixed: "fixed";
                new: "new";
                regression: "regression";
                removed: "removed";
                unchanged: "unchanged";
            }>;
            diff: z.ZodMiniOptional<z.ZodMiniString<string>>;
            latency: z.ZodMiniOptional<z.ZodMiniObject<{
                base_ms: z.ZodMiniNumber<number>;
                head_ms: z.ZodMiniNumber<number>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        metrics: z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            base: z.ZodMiniNumber<number>;
            head: z.ZodMiniNumber<number>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    contract: z.ZodMiniArray<z.ZodMiniObject<{
        severity: z.ZodMiniEnum<{
            breaking: "breaking";
            compatible: "compatible";
            routing: "routing";
        }>;
        server: z.ZodMiniString<string>;
        subject: z.ZodMiniString<string>;
        message: z.ZodMiniString<string>;
        before: z.ZodMiniOptional<z.ZodMiniString<string>>;
        after: z.ZodMiniOptional<z.ZodMiniString<string>>;
        folded: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    }, z.core.$strip>>;
    behaviour: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        severity: z.ZodMiniEnum<{
            changed: "changed";
            regression: "regression";
        }>;
        server: z.ZodMiniString<string>;
        subject: z.ZodMiniString<string>;
        message: z.ZodMiniString<string>;
        call: z.ZodMiniString<string>;
        diff: z.ZodMiniString<string>;
        fixture: z.ZodMiniString<string>;
    }, z.core.$strip>>>;
    edits: z.ZodMiniArray<z.ZodMiniObject<{
        case_name: z.ZodMiniOptional<z.ZodMiniString<string>>;
        weakened: z.ZodMiniBoolean<boolean>;
        message: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    new_lint: z.ZodMiniArray<z.ZodMiniObject<{
        rule: z.ZodMiniString<string>;
        level: z.ZodMiniEnum<{
            error: "error";
            warning: "warning";
        }>;
        server: z.ZodMiniString<string>;
        subject: z.ZodMiniString<string>;
        message: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    uncompared: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
}, z.core.$strip>;
export type Comparison = z.infer<typeof comparisonShape>;
export type Baseline = 
/** `note` says what a reader should know, such as how far behind the base commit the run is. */
{
    state: "found";
    record: RunRecord;
    note?: string;
} | {
    state: "none";
    note?: string;
}
/** The base has a suite, and no run of it can be had. This fails the gate, unless waived. */
 | {
    state: "missing";
    cause: string;
    note?: undefined;
}
/** There may be one, but it could not be read. This fails the gate. */
 | {
    state: "unreadable";
    cause: string;
};
/** A run with its verdict: all that a report shows. */
export interface Outcome {
    record: RunRecord;
    baseline: Baseline;
    /** Present when there was a baseline, even one that is no longer at hand. */
    comparison?: Comparison;
    verdict: Verdict;
    /** Earlier runs of this suite, newest first. */
    history: RunSummary[];
}
export {};
