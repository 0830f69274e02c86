import * as z from "zod/mini";
import { lintFindingShape } from "./contract.ts";
import { behaviourShape } from "./probes.ts";
import type { RunRecord, RunSummary, Verdict } from "./run.ts";
import { CASE_STATUSES } from "./totals.ts";

const changeShape = z.enum(["regression", "fixed", "new", "removed", "changed", "unchanged"]);
export type Change = z.infer<typeof changeShape>;

const stepChangeShape = z.object({
  step_id: z.string(),
  change: changeShape,
  /** Base output to head output, as lines that start with `-`, `+`, a space or `@@`. */
  diff: z.optional(z.string()),
  /** Only when the difference is large. It never gates. */
  latency: z.optional(z.object({ base_ms: z.number(), head_ms: z.number() })),
});
export type StepChange = z.infer<typeof stepChangeShape>;

const caseChangeShape = z.object({
  case_name: z.string(),
  change: changeShape,
  renamed_from: z.optional(z.string()),
  base_status: z.optional(z.enum(CASE_STATUSES)),
  head_status: z.optional(z.enum([...CASE_STATUSES, "draft"])),
  /** What happened, where the steps do not say it: "was live, is now simulated", "is now a draft". */
  detail: z.optional(z.string()),
  /** The steps that have something to show. */
  steps: z.array(stepChangeShape),
  /** Scores that moved. */
  metrics: z.array(z.object({ name: z.string(), base: z.number(), head: z.number() })),
});
export type CaseChange = z.infer<typeof caseChangeShape>;

const contractChangeShape = z.object({
  severity: z.enum(["breaking", "routing", "compatible"]),
  /** The `id` of the server. */
  server: z.string(),
  /** The tool, resource or prompt, or `instructions`, `capabilities` or the server itself. */
  subject: z.string(),
  /** One plain sentence, with names between backticks. */
  message: z.string(),
  /** For changed prose, such as a description, the two texts. */
  before: z.optional(z.string()),
  after: z.optional(z.string()),
  /** For a line that stands for several changes, the sentence of each. */
  folded: z.optional(z.array(z.string())),
});
export type ContractChange = z.infer<typeof contractChangeShape>;

const testEditShape = z.object({
  /** Absent for a gate setting. */
  case_name: z.optional(z.string()),
  /** Something is checked less than before, which `fail_on: weakened` gates. */
  weakened: z.boolean(),
  message: z.string(),
});
export type TestEdit = z.infer<typeof testEditShape>;

export const comparisonShape = z.object({
  cases: z.array(caseChangeShape),
  contract: z.array(contractChangeShape),
  /** What probes found. Absent unless both runs have probes. */
  behaviour: z.optional(z.array(behaviourShape)),
  edits: z.array(testEditShape),
  /** Head's findings that base does not have. */
  new_lint: z.array(lintFindingShape),
  /** Servers whose contract the baseline lacks. */
  uncompared: z.optional(z.array(z.string())),
});
export type Comparison = z.infer<typeof comparisonShape>;

export type Baseline =
  /** `note` says what a reader should know, such as how far behind the base commit the run is. */
  | { state: "found"; record: RunRecord; note?: string }
  | { state: "none"; note?: string }
  /** The base has a suite, and no run of it can be had. This fails the gate, unless waived. */
  | { state: "missing"; cause: string; note?: undefined }
  /** There may be one, but it could not be read. This fails the gate. */
  | { state: "unreadable"; cause: string };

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
