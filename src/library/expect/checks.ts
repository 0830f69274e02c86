import { types } from "node:util";
import * as matchers from "../../llm/conversation/matchers.ts";
import { requireTools } from "../../llm/conversation/tools.ts";
import { UsageError } from "../../support/errors.ts";
import { isJsonObject } from "../../support/json.ts";
import type { Evidence } from "../evidence.ts";
import type { ChatMatchers } from "./types.ts";

type Check = (evidence: Evidence, equals: matchers.Equals, ...args: never[]) => matchers.Match;

/** The matchers that need no model. Each first refuses what would make it, or its negation, unable to fail. */
export const CHECKS: Record<Exclude<keyof ChatMatchers, "toPassJudgment">, Check> = {
  toHaveCalledToolOnce: (evidence, equals, name: string, args?: unknown) =>
    matchers.calledToolOnce(naming(evidence, name), name, args === undefined ? args : plain(args), equals),
  toHaveCalledToolWith: (evidence, equals, name: string, args: unknown) =>
    matchers.calledToolWith(naming(evidence, name), name, plain(args), equals),
  toNeverHaveCalledTool: (evidence, _, name: string) => matchers.neverCalledTool(naming(evidence, name), name),
  toHaveFailedToolCall: (evidence, _, name: string) => matchers.failedToolCall(naming(evidence, name), name),
  toHaveCalledToolsInOrder: (evidence, _, ...names: string[]) =>
    matchers.calledToolsInOrder(naming(evidence, ...names), names),
  toHaveCalledNoTools: ({ transcript }) => matchers.calledNoTools(transcript),
  toHaveSaid({ transcript }, _, text: unknown) {
    if (types.isRegExp(text) || (typeof text === "string" && text.trim())) return matchers.said(transcript, text);
    throw new UsageError("toHaveSaid takes a text that is not blank, or a RegExp.");
  },
};

/** The transcript, for a matcher that names these tools. */
function naming({ transcript, tools }: Evidence, ...names: string[]): Evidence["transcript"] {
  if (names.some((name) => typeof name !== "string")) throw new UsageError("A tool's name must be a string.");
  requireTools("The matcher", names, tools);
  return transcript;
}

function plain(args: unknown): Record<string, unknown> {
  if (isJsonObject(args) && typeof args.asymmetricMatch !== "function") return args;
  throw new UsageError("Give the arguments as a plain object. It may leave some out, and hold asymmetric matchers.");
}
