import type { Json, JsonObject } from "../support/json.ts";
import type { Primitive } from "./contract.ts";

export interface Call {
  /** A tool's or prompt's name, or a resource's URI. */
  name: string;
  arguments: JsonObject;
  /** Why the call failed: an `isError` result, a refusal, or arguments that could not be parsed. */
  failed?: string;
  /** Absent for a tool. */
  primitive?: Exclude<Primitive, "tool">;
  /** A stub answered, so the server was not tested by this call. */
  stubbed?: boolean;
}

export type TranscriptTurn =
  { role: "user" | "assistant"; text: string } | { role: "tool"; call: Call; result: string };

/** A conversation, whether we ran it or another program recorded it. */
export type Transcript = TranscriptTurn[];

/** A model's answer, kept so that a later run can reuse it for an identical request. */
export interface StoredAnswer {
  request_hash: string;
  answer: Json;
}

/** All that a case did with models. */
export interface ModelRecord {
  model?: string;
  transcript: Transcript;
  live_calls: number;
  reused_calls: number;
  /** Tokens of the live calls. */
  input_tokens: number;
  output_tokens: number;
  answers: StoredAnswer[];
}

export interface MetricRecord {
  name: string;
  /** Null when the judge gave none; `error` says why. */
  score: number | null;
  /** Null for a score without a verdict. */
  threshold: number | null;
  passed: boolean;
  reason?: string;
  error?: string;
}
