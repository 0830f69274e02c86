import type { Json, JsonObject } from "../support/json.ts";
import type { Comparison } from "./comparison.ts";
import type { Contract, Coverage, LintFinding, Primitive } from "./contract.ts";
import type { FailOnRule, GateSettings, Settings } from "./settings.ts";
import type { FORMAT_VERSION } from "./totals.ts";
import type { MetricRecord, ModelRecord } from "./transcript.ts";
import type { Volatile } from "./volatile.ts";

export interface AssertionRecord {
  type: string;
  passed: boolean;
  message: string;
  line?: number;
  /** On a failure, the two texts whose diff explains it. */
  expected?: string;
  received?: string;
}

export interface StepRecord {
  step_id: string;
  kind: Primitive | "say";
  /** The tool or prompt name, or the resource URI as written; empty for `say`. */
  tool: string;
  /** `skip`: the step did not run, because an earlier one errored or the case was skipped. */
  status: "pass" | "fail" | "error" | "skip";
  mode: "live" | "simulation";
  duration_ms: number;
  output: string;
  /** `structuredContent` as JSON. */
  structured?: string;
  /** Set when `output` or `structured` holds only the start of a huge result. `stable`: as diffs see the whole. */
  truncated?: { bytes: number; sha256: string; stable_start: string; stable_sha256: string };
  assertions: AssertionRecord[];
  error?: string;
  line?: number;
  /** The `id` of the server that answered. */
  server?: string;
  /** As written in the fixture: the step's input (the text, for `say`) and its `expect`. */
  input: Json;
  expect: JsonObject;
}

export interface CaseRecord {
  case_name: string;
  /** `known_failure` and `skip` stay out of the pass rate. */
  status: "pass" | "fail" | "error" | "known_failure" | "skip";
  /** `transcript`: a conversation that another program recorded. Only `live` tests a server. */
  mode: "live" | "simulation" | "transcript";
  duration_ms: number;
  steps: StepRecord[];
  /** Why the case errored or was skipped, or failed for a reason that no assertion gives. */
  error?: string;
  /** The fixture's path from the working directory, with forward slashes. */
  file?: string;
  /** The `id`s of its servers. */
  servers: string[];
  /** The end of the server's stderr, for a case that did not pass. */
  stderr?: string;
  /** The fixture's `known_failure` reason. */
  known_failure?: string;
  /** Things to tell the reader, such as a result that differed on a shared process. */
  notes?: string[];
  volatile: Volatile;
  models?: ModelRecord;
  /** Every model answer came from the baseline. */
  reused?: boolean;
  metrics?: MetricRecord[];
  trials?: { passed: number; total: number; required: number };
}

export interface ServerRecord {
  /** Unique in the record and the same in every shard: the configured name, else one made from its first case. */
  id: string;
  /** Its name in `mcp-eval.yaml` or a client config. */
  name?: string;
  /** Every case of the suite that uses it, whether or not it ran. */
  cases: string[];
  /** Absent, with no `error`, when a filter or shard left the server unstarted. */
  contract?: Contract;
  /** Why it could not be started, or its contract not read. */
  error?: string;
  protocol_version?: string;
  /** The first lines on its stdout that were not MCP messages. */
  stdout_noise: string[];
  starts: number;
  /** Time spent on all its starts together. */
  startup_ms: number;
}

export interface Shard {
  /** From 1. */
  index: number;
  total: number;
}

export interface Reason {
  rule: FailOnRule | "pass_rate" | "lookback" | "no_run" | "server" | "baseline" | "budget";
  message: string;
}

export interface Verdict {
  passed: boolean;
  reasons: Reason[];
  /** Rules that fired but did not gate, and what waived them. */
  waived?: { by: string; reasons: Reason[] };
  /** Pooled over `runs` runs; null when no case was judged. */
  pass_rate: number | null;
  min_pass_rate: number;
  runs: number;
}

export interface RunHeader {
  run_id: string;
  /** `default` for the whole suite; else the names that selected the cases. */
  suite_name: string;
  /** The fixtures folder, which tells apart suites that share a history. */
  fixtures: string;
  /** A filtered, watched or shard run, which says nothing about the whole suite. */
  partial: boolean;
  commit: string | null;
  started_at: number;
  ended_at: number;
  /** `passed` + `failed`; errors count as failed. */
  total_cases: number;
  passed: number;
  failed: number;
}

/** What history keeps of a run for the pooled rate, the trend and flipping cases. */
export interface RunSummary extends RunHeader {
  failing_cases: string[];
}

export interface RunRecord extends RunHeader {
  format_version: typeof FORMAT_VERSION;
  /** The checkout differed from `commit`, so the record cannot stand for that commit. */
  dirty: boolean;
  shard?: Shard;
  /** Absent when no fixtures were run. */
  isolation?: Settings["isolation"];
  cases: CaseRecord[];
  /** The suite's other cases. */
  not_run: { case_name: string; reason: "draft" | "filter" | "shard" }[];
  servers: ServerRecord[];
  lint: LintFinding[];
  coverage: Coverage;
  settings: GateSettings;
  /** Earlier runs, newest first, where history travels inside the record, as it does in the Action. */
  history?: RunSummary[];
  /** Set once the run has been judged, if there was a baseline. */
  comparison?: Comparison & { base_run_id: string; base_commit: string | null };
  /** Set once the run has been judged. */
  gate?: Verdict;
}
