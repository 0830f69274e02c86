import * as z from "zod/mini";
import { jsonShape, objectShape } from "./contract.ts";

const callShape = z.object({
  /** A tool's or prompt's name, or a resource's URI. */
  name: z.string(),
  arguments: objectShape,
  /** Why the call failed: an `isError` result, a refusal, or arguments that could not be parsed. */
  failed: z.optional(z.string()),
  /** Absent for a tool. */
  primitive: z.optional(z.enum(["resource", "prompt"])),
  /** A stub answered, so the server was not tested by this call. */
  stubbed: z.optional(z.boolean()),
});
export type Call = z.infer<typeof callShape>;

const turnShape = z.union([
  z.object({ role: z.enum(["user", "assistant"]), text: z.string() }),
  z.object({ role: z.literal("tool"), call: callShape, result: z.string() }),
]);
export type TranscriptTurn = z.infer<typeof turnShape>;

/** A conversation, whether we ran it or another program recorded it. */
export type Transcript = TranscriptTurn[];

const answerShape = z.object({
  request_hash: z.string(),
  answer: jsonShape,
});
/** A model's answer, kept so that a later run can reuse it for an identical request. */
export type StoredAnswer = z.infer<typeof answerShape>;

export const modelsShape = z.object({
  model: z.optional(z.string()),
  transcript: z.array(turnShape),
  live_calls: z.number(),
  reused_calls: z.number(),
  /** Tokens of the live calls. */
  input_tokens: z.number(),
  output_tokens: z.number(),
  answers: z.array(answerShape),
});
/** All that a case did with models. */
export type ModelRecord = z.infer<typeof modelsShape>;

export const metricShape = z.object({
  name: z.string(),
  /** Null when the judge gave none; `error` says why. */
  score: z.nullable(z.number()),
  /** Null for a score without a verdict. */
  threshold: z.nullable(z.number()),
  passed: z.boolean(),
  reason: z.optional(z.string()),
  error: z.optional(z.string()),
});
export type MetricRecord = z.infer<typeof metricShape>;
