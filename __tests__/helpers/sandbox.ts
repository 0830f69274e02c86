import { describe, test } from "@jest/globals";
import { whyNoSandbox } from "../../src/client/sandbox/sandbox.ts";

const whyNot = await whyNoSandbox();

/** What scripts/left-out-reporter.mjs looks for in the name of a skipped test. */
const leftOut =
  (skip) =>
  (name, ...rest) =>
    skip(`${name} [needs the sandbox]`, ...rest);

export const describeInSandbox = whyNot ? leftOut(describe.skip) : describe;
export const testInSandbox = whyNot ? leftOut(test.skip) : test;
