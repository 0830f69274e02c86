import type { LintFinding } from "./contract.ts";
import type { CaseRecord, RunRecord, RunSummary, Verdict } from "./run.ts";

export type Change = "regression" | "fixed" | "new" | "removed" | "changed" | "unchanged";

export interface StepChange {
  step_id: string;
  change: Change;
  /** Base output to head output, as lines that start with `-`, `+`, a space or `@@`. */
  diff?: string;
  /** Only when the difference is large. It never gates. */
  latency?: { base_ms: number; head_ms: number };
}

export interface CaseChange {
  case_name: string;
  change: Change;
  renamed_from?: string;
  base_status?: CaseRecord["status"];
  head_status?: CaseRecord["status"] | "draft";
  /** What happened, where the steps do not say it: "was live, is now simulated", "is now a draft". */
  detail?: string;
  /** The steps that have something to show. */
  steps: StepChange[];
  /** Scores that moved. */
  metrics: { name: string; base: number; head: number }[];
}

export interface ContractChange {
  severity: "breaking" | "routing" | "compatible";
  /** The `id` of the server. */
  server: string;
  /** The tool, resource or prompt, or `instructions`, `capabilities` or the server itself. */
  subject: string;
  /** One plain sentence, with names between backticks. */
  message: string;
  /** For changed prose, such as a description, the two texts. */
  before?: string;
  after?: string;
  /** For a line that stands for several changes, the sentence of each. */
  folded?: string[];
}

export interface TestEdit {
  /** Absent for a gate setting. */
  case_name?: string;
  /** Something is checked less than before, which `fail_on: weakened` gates. */
  weakened: boolean;
  message: string;
}

export interface Comparison {
  cases: CaseChange[];
  contract: ContractChange[];
  edits: TestEdit[];
  /** Head's findings that base does not have. */
  new_lint: LintFinding[];
}

export type Baseline =
  /** `note` says what a reader should know, such as how far behind the base commit the run is. */
  | { state: "found"; record: RunRecord; note?: string }
  | { state: "none"; note?: string }
  /** There may be one, but it could not be read. This fails the gate. */
  | { state: "unreadable"; cause: string };

/** A judged run: all that a report shows. */
export interface Outcome {
  record: RunRecord;
  baseline: Baseline;
  /** Present when there was a baseline, even one that is no longer at hand. */
  comparison?: Comparison;
  verdict: Verdict;
  /** Earlier runs of this suite, newest first. */
  history: RunSummary[];
}
