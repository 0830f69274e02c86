import { UsageError } from "../../support/errors.ts";

// Apart from the readers that throw it, because it is public and their types import zod.

/** A test case lacks something that a metric needs. Named as in DeepEval, where `skipOnMissingParams` skips it. */
export class MissingTestCaseParamsError extends UsageError {
  override name = "MissingTestCaseParamsError";
}
