import * as z from "zod/mini";
import { contractShape, jsonShape as json, objectShape as object } from "./contract-shape.ts";
import type { RunRecord } from "./run.ts";
import { FAIL_ON_RULES, ISOLATIONS } from "./settings.ts";
import { FORMAT_VERSION } from "./totals.ts";

// The stored form of a run. `satisfies` below keeps it in step with the types.

const text = z.string();
const texts = z.array(text);
const number = z.number();
const flag = z.boolean();
const maybe = z.optional;

const server = z.object({
  id: text,
  name: maybe(text),
  cases: texts,
  contract: maybe(contractShape),
  error: maybe(text),
  protocol_version: maybe(text),
  stdout_noise: texts,
  starts: number,
  startup_ms: number,
});

const step = z.object({
  step_id: text,
  kind: z.enum(["tool", "resource", "prompt", "say"]),
  tool: text,
  status: z.enum(["pass", "fail", "error", "skip"]),
  mode: z.enum(["live", "simulation"]),
  duration_ms: number,
  output: text,
  structured: maybe(text),
  truncated: maybe(z.object({ bytes: number, sha256: text, stable_start: text, stable_sha256: text })),
  assertions: z.array(
    z.object({
      type: text,
      passed: flag,
      message: text,
      line: maybe(number),
      expected: maybe(text),
      received: maybe(text),
    }),
  ),
  error: maybe(text),
  line: maybe(number),
  server: maybe(text),
  input: json,
  expect: object,
});

const call = z.object({
  name: text,
  arguments: object,
  failed: maybe(text),
  primitive: maybe(z.enum(["resource", "prompt"])),
  stubbed: maybe(flag),
});
const models = z.object({
  model: maybe(text),
  transcript: z.array(
    z.union([
      z.object({ role: z.enum(["user", "assistant"]), text }),
      z.object({ role: z.literal("tool"), call, result: text }),
    ]),
  ),
  live_calls: number,
  reused_calls: number,
  input_tokens: number,
  output_tokens: number,
  answers: z.array(z.object({ request_hash: text, answer: json })),
});

const status = z.enum(["pass", "fail", "error", "known_failure", "skip"]);
const result = z.object({
  case_name: text,
  status,
  mode: z.enum(["live", "simulation", "transcript"]),
  duration_ms: number,
  steps: z.array(step),
  error: maybe(text),
  file: maybe(text),
  servers: texts,
  stderr: maybe(text),
  known_failure: maybe(text),
  notes: maybe(texts),
  volatile: z.object({ literals: z.record(text, text), patterns: texts, at: number }),
  models: maybe(models),
  reused: maybe(flag),
  metrics: maybe(
    z.array(
      z.object({
        name: text,
        score: z.nullable(number),
        threshold: z.nullable(number),
        passed: flag,
        reason: maybe(text),
        error: maybe(text),
      }),
    ),
  ),
  trials: maybe(z.object({ passed: number, total: number, required: number })),
});

const header = {
  // It names files.
  run_id: text.check(z.regex(/^[\w-]{1,100}$/)),
  suite_name: text,
  fixtures: text,
  partial: flag,
  commit: z.nullable(text),
  started_at: number,
  ended_at: number,
  total_cases: number,
  passed: number,
  failed: number,
};

const reasons = z.array(
  z.object({
    rule: z.enum([...FAIL_ON_RULES, "pass_rate", "lookback", "no_run", "server", "baseline", "budget"]),
    message: text,
  }),
);

const findings = z.array(
  z.object({ rule: text, level: z.enum(["error", "warning"]), server: text, subject: text, message: text }),
);

const change = z.enum(["regression", "fixed", "new", "removed", "changed", "unchanged"]);
const comparison = z.object({
  base_run_id: text,
  base_commit: z.nullable(text),
  cases: z.array(
    z.object({
      case_name: text,
      change,
      renamed_from: maybe(text),
      base_status: maybe(status),
      head_status: maybe(z.union([status, z.literal("draft")])),
      detail: maybe(text),
      steps: z.array(
        z.object({
          step_id: text,
          change,
          diff: maybe(text),
          latency: maybe(z.object({ base_ms: number, head_ms: number })),
        }),
      ),
      metrics: z.array(z.object({ name: text, base: number, head: number })),
    }),
  ),
  contract: z.array(
    z.object({
      severity: z.enum(["breaking", "routing", "compatible"]),
      server: text,
      subject: text,
      message: text,
      before: maybe(text),
      after: maybe(text),
      folded: maybe(texts),
    }),
  ),
  edits: z.array(z.object({ case_name: maybe(text), weakened: flag, message: text })),
  new_lint: findings,
});

export const recordShape = z.object({
  ...header,
  format_version: z.literal(FORMAT_VERSION),
  dirty: flag,
  shard: maybe(z.object({ index: number, total: number })),
  isolation: maybe(z.enum(ISOLATIONS)),
  cases: z.array(result),
  not_run: z.array(z.object({ case_name: text, reason: z.enum(["draft", "filter", "shard"]) })),
  servers: z.array(server),
  lint: findings,
  coverage: z.object({
    tools: number,
    tools_covered: number,
    tool_list_bytes: number,
    unused: z.array(z.object({ server: text, tools: texts, resources: texts, prompts: texts })),
  }),
  settings: z.object({
    min_pass_rate: number,
    lookback_runs: number,
    fail_on: z.array(z.enum(FAIL_ON_RULES)),
    lint: z.record(text, z.enum(["error", "warning", "off"])),
    tool_list_budget: maybe(number),
  }),
  history: maybe(z.array(z.object({ ...header, failing_cases: texts }))),
  comparison: maybe(comparison),
  gate: maybe(
    z.object({
      passed: flag,
      reasons,
      waived: maybe(z.object({ by: text, reasons })),
      pass_rate: z.nullable(number),
      min_pass_rate: number,
      runs: number,
    }),
  ),
}) satisfies z.ZodMiniType<RunRecord>;
