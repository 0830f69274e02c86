import { UsageError } from "../../support/errors.ts";
/** A test case lacks something that a metric needs. Named as in DeepEval, where `skipOnMissingParams` skips it. */
export declare class MissingTestCaseParamsError extends UsageError {
    name: string;
}
