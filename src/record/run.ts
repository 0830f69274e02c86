import * as z from "zod/mini";
import { comparisonShape } from "./comparison.ts";
import { configuredShape, gateSettingsShape } from "./configured.ts";
import { contractShape, coverageShape, jsonShape, lintFindingShape, objectShape, PRIMITIVES } from "./contract.ts";
import { looksShape } from "./looks.ts";
import { probesShape } from "./probes.ts";
import { requestShape } from "./requests.ts";
import { FAIL_ON_RULES, ISOLATIONS } from "./settings.ts";
import { CASE_STATUSES, FORMAT_VERSION } from "./totals.ts";
import { metricShape, modelsShape } from "./transcript.ts";

// Each shape gives a type, and checks stored records. A new field must be optional, or older records will not open.
// Take the types with `import type`, so that a run does not load the shapes.

const assertionShape = z.object({
  type: z.string(),
  passed: z.boolean(),
  message: z.string(),
  line: z.optional(z.number()),
  /** On a failure, the two texts whose diff explains it. */
  expected: z.optional(z.string()),
  received: z.optional(z.string()),
});
export type AssertionRecord = z.infer<typeof assertionShape>;

const stepShape = z.object({
  step_id: z.string(),
  /** The fixture gave it no id, so `step_id` may change when other steps do. */
  unnamed: z.optional(z.literal(true)),
  /** Absent for the case's own steps. */
  phase: z.optional(z.enum(["before", "after"])),
  kind: z.enum([...PRIMITIVES, "request", "say"]),
  /** The tool or prompt name, or the resource URI as written; empty for `say`. */
  tool: z.string(),
  /** `skip`: the step did not run, because an earlier one errored or the case was skipped. */
  status: z.enum(["pass", "fail", "error", "skip"]),
  mode: z.enum(["live", "simulation"]),
  duration_ms: z.number(),
  output: z.string(),
  /** Of a resource that was read. */
  mime_types: z.optional(z.array(z.string())),
  /** Bytes of the whole result: its text, or its `structuredContent` if that is larger. */
  size: z.optional(z.number()),
  /** Tells apart runs that hid different ordinary words as secrets. */
  hidden_words: z.optional(z.string()),
  /** `structuredContent` as JSON. */
  structured: z.optional(z.string()),
  /** Set when `output` or `structured` holds only the start of a huge result. `stable`: as diffs see the whole. */
  truncated: z.optional(
    z.object({
      bytes: z.number(),
      sha256: z.string(),
      stable_start: z.string(),
      stable_sha256: z.string(),
      /** Like `stable_sha256`, but it also sees fixed times, the form of times and all digits. */
      exact_sha256: z.optional(z.string()),
    }),
  ),
  /** What it sent upstream, in a case that has an upstream. */
  requests: z.optional(z.array(requestShape)),
  assertions: z.array(assertionShape),
  error: z.optional(z.string()),
  /** Why it could not be run to its end. `refusal`: a JSON-RPC error. `protocol`: an answer that breaks MCP. */
  error_kind: z.optional(z.enum(["start", "timeout", "crash", "refusal", "protocol"])),
  /** For a step that a shared file holds. */
  file: z.optional(z.string()),
  line: z.optional(z.number()),
  /** The `id` of the server that answered. */
  server: z.optional(z.string()),
  /** As written in the fixture: the step's input (the text, for `say`) and its `expect`. */
  input: jsonShape,
  /** Its `elicit`, `sample` and `auth`. */
  client: z.optional(objectShape),
  expect: objectShape,
});
export type StepRecord = z.infer<typeof stepShape>;

const volatileShape = z.object({
  /** Values of this run, such as its temp folder, each with the word that stands for it. */
  literals: z.record(z.string(), z.string()),
  /** The fixture's `mask` regexes. */
  patterns: z.array(z.string()),
  /** When the case ran. A number counts as a timestamp only if it is near this moment. */
  at: z.number(),
});

const caseRecordShape = z.object({
  case_name: z.string(),
  /** `known_failure` and `skip` stay out of the pass rate. */
  status: z.enum(CASE_STATUSES),
  /** `transcript`: a conversation that another program recorded. Only `live` tests a server. */
  mode: z.enum(["live", "simulation", "transcript"]),
  duration_ms: z.number(),
  steps: z.array(stepShape),
  /** Why the case errored or was skipped, or failed for a reason that no assertion gives. */
  error: z.optional(z.string()),
  /** The fixture's path from the working directory, with forward slashes. */
  file: z.optional(z.string()),
  /** For a row of the fixture's table, its line and a digest of its values. */
  row: z.optional(z.object({ line: z.number(), digest: z.string() })),
  /** The fixture or the config says `server: simulated`. */
  simulation_asked: z.optional(z.literal(true)),
  /** The variables without which it is skipped. */
  needs_env: z.optional(z.array(z.string())),
  /** The `id`s of its servers. */
  servers: z.array(z.string()),
  /** The end of the server's stderr, for a case that did not pass. */
  stderr: z.optional(z.string()),
  /** The fixture's `known_failure` reason. */
  known_failure: z.optional(z.string()),
  /** Things to tell the reader, such as a result that differed on a shared process. */
  notes: z.optional(z.array(z.string())),
  /** What its servers sent upstream while they started. */
  requests: z.optional(z.array(requestShape)),
  volatile: volatileShape,
  models: z.optional(modelsShape),
  /** Every model answer came from the baseline. */
  reused: z.optional(z.boolean()),
  metrics: z.optional(z.array(metricShape)),
  trials: z.optional(z.object({ passed: z.number(), total: z.number(), required: z.number() })),
});
export type CaseRecord = z.infer<typeof caseRecordShape>;

const serverShape = z.object({
  /** Unique in the record and the same in every shard: the configured name, else one made from its first case. */
  id: z.string(),
  /** Its name in `mcp-eval.yaml` or a client config. */
  name: z.optional(z.string()),
  /** Every case of the suite that uses it, whether or not it ran. */
  cases: z.array(z.string()),
  /** Absent, with no `error`, when a filter or shard left the server unstarted. */
  contract: z.optional(contractShape),
  /** Why it could not be started, or its contract not read. */
  error: z.optional(z.string()),
  /** What other kinds of client get. */
  looks: z.optional(looksShape),
  protocol_version: z.optional(z.string()),
  /** The first lines on its stdout that were not MCP messages. */
  stdout_noise: z.array(z.string()),
  /** It went on running after its input closed. */
  outlives_input: z.optional(z.boolean()),
  starts: z.number(),
  /** Time spent on all its starts together. */
  startup_ms: z.number(),
});
export type ServerRecord = z.infer<typeof serverShape>;

const shardShape = z.object({
  /** From 1. */
  index: z.number(),
  total: z.number(),
});
export type Shard = z.infer<typeof shardShape>;

const reasonShape = z.object({
  rule: z.enum([
    ...FAIL_ON_RULES,
    "pass_rate",
    "lookback",
    "no_run",
    "server",
    "baseline",
    "budget",
    "untested",
    "probes",
  ]),
  message: z.string(),
});
export type Reason = z.infer<typeof reasonShape>;

const verdictShape = z.object({
  passed: z.boolean(),
  reasons: z.array(reasonShape),
  /** Rules that fired but did not gate, and what waived them. */
  waived: z.optional(
    z.object({
      by: z.string(),
      reasons: z.array(reasonShape),
      /** The ids of what the waiver covers. */
      findings: z.optional(z.array(z.string())),
    }),
  ),
  /** Pooled over `runs` runs; null when no case counts. */
  pass_rate: z.nullable(z.number()),
  min_pass_rate: z.number(),
  runs: z.number(),
});
export type Verdict = z.infer<typeof verdictShape>;

const headerShape = z.object({
  /** It names files, so it holds only letters, digits, `_` and `-`. */
  run_id: z.string().check(z.regex(/^[\w-]{1,100}$/)),
  /** `default` for the whole suite; else the names that selected the cases. */
  suite_name: z.string(),
  /** The fixtures folder, which tells apart suites that share a history. */
  fixtures: z.string(),
  /** A filtered, watched or shard run, which says nothing about the whole suite. */
  partial: z.boolean(),
  commit: z.nullable(z.string()),
  started_at: z.number(),
  ended_at: z.number(),
  /** `passed` + `failed`; errors count as failed. */
  total_cases: z.number(),
  passed: z.number(),
  failed: z.number(),
});
export type RunHeader = z.infer<typeof headerShape>;

const summaryShape = z.object({
  ...headerShape.shape,
  failing_cases: z.array(z.string()),
});
/** What history keeps of a run for the pooled rate, the trend and flipping cases. */
export type RunSummary = z.infer<typeof summaryShape>;

export const recordShape = z.object({
  ...headerShape.shape,
  format_version: z.literal(FORMAT_VERSION),
  /** The checkout differed from `commit`, so the record cannot stand for that commit. */
  dirty: z.boolean(),
  shard: z.optional(shardShape),
  /** Absent when no fixtures were run. */
  isolation: z.optional(z.enum(ISOLATIONS)),
  cases: z.array(caseRecordShape),
  /** The suite's other cases. */
  not_run: z.array(z.object({ case_name: z.string(), reason: z.enum(["draft", "filter", "shard"]) })),
  servers: z.array(serverShape),
  probes: z.optional(probesShape),
  lint: z.array(lintFindingShape),
  coverage: coverageShape,
  settings: gateSettingsShape,
  configured: z.optional(configuredShape),
  /** Earlier runs, newest first, where history travels inside the record, as it does in the Action. */
  history: z.optional(z.array(summaryShape)),
  /** Set once the run has a verdict, if there was a baseline. */
  comparison: z.optional(
    z.object({ ...comparisonShape.shape, base_run_id: z.string(), base_commit: z.nullable(z.string()) }),
  ),
  /** Set once the run has a verdict. */
  gate: z.optional(verdictShape),
});
export type RunRecord = z.infer<typeof recordShape>;
