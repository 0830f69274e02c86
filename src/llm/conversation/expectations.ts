import type { Tool } from "../../record/contract.ts";
import type { AssertionRecord } from "../../record/run.ts";
import type { Transcript } from "../../record/transcript.ts";
import { gatherVerdicts } from "../../suite/assertions/gather.ts";
import { MATCHERS } from "../../suite/assertions/matchers.ts";
import type { Json, JsonObject } from "../../support/json.ts";
import { listOf } from "../../support/shapes.ts";
import { type Judgment, passedJudgment } from "./judgment.ts";
import * as matchers from "./matchers.ts";
import { requireTools } from "./tools.ts";

/** One matcher of a `say` step's `expect`, with one value. */
export interface Expectation {
  key: string;
  value: Json;
  negated: boolean;
}

export interface Conversation {
  transcript: Transcript;
  /** Set when the step limit stopped the model, to what should be said about that. */
  cutShort?: string;
  judge(criteria: string): Promise<Judgment>;
}

/** What each key takes, once the fixture has been validated. */
type ToolAndArgs = { tool: string; args?: JsonObject };
interface Rule<Value> {
  tools?(value: Value): string[];
  match(transcript: Transcript, value: Value): matchers.Match;
  /** It passes on what did not happen. */
  isAbsence?: boolean;
}

const withArgs = (value: string | ToolAndArgs): ToolAndArgs => (typeof value === "string" ? { tool: value } : value);
const namedTool = (value: string | ToolAndArgs): string[] => [withArgs(value).tool];

const RULES: Record<string, Rule<never>> = {
  called_tool_with: {
    tools: namedTool,
    match: (transcript, { tool, args = {} }: ToolAndArgs) => matchers.calledToolWith(transcript, tool, args),
  },
  called_tool_once: {
    tools: namedTool,
    match: (transcript, value) => matchers.calledToolOnce(transcript, withArgs(value).tool, withArgs(value).args),
  },
  never_called_tool: { tools: namedTool, match: matchers.neverCalledTool, isAbsence: true },
  failed_tool_call: { tools: namedTool, match: matchers.failedToolCall },
  called_tools_in_order: { tools: (names) => names, match: matchers.calledToolsInOrder },
  called_no_tools: { match: matchers.calledNoTools, isAbsence: true },
  said: {
    match: (transcript, text: string | { matches: string }) =>
      matchers.said(transcript, typeof text === "string" ? text : new RegExp(text.matches)),
  },
};

/** Throws if a matcher is unusable or names a tool that is not there, before any model call has been paid for. */
export async function readExpectations(expect: JsonObject, tools: Tool[], negated = false): Promise<Expectation[]> {
  const expectations: Expectation[] = [];
  for (const [key, filled] of Object.entries(expect)) {
    if (key === "not") {
      expectations.push(...(await readExpectations(filled as JsonObject, tools, true)));
      continue;
    }
    const usable = await usableValue(key, filled);
    const values: Json[] = key === "called_tools_in_order" ? [usable] : listOf(usable);
    const named = values.flatMap((value) => RULES[key]?.tools?.(value as never) ?? []);
    requireTools(key, named, tools);
    expectations.push(...values.map((value) => ({ key, value, negated })));
  }
  return expectations;
}

/** The fixture was validated with its placeholders unfilled, and one may have become any JSON, or nothing. */
async function usableValue(key: string, filled: Json): Promise<Json> {
  const { shape, problems } = MATCHERS[key] as (typeof MATCHERS)[string];
  const value = key === "said" ? listOf(filled).map(numberAsText) : filled;
  const [problem] = shape.safeParse(value).success
    ? ((await problems?.(value)) ?? [])
    : [`cannot be checked against ${JSON.stringify(filled)}, which a placeholder gave.`];
  if (problem) throw new Error(`${key} ${problem}`);
  return value;
}

const numberAsText = (value: Json): Json => (typeof value === "number" ? String(value) : value);

export async function checkExpectations(
  expectations: Expectation[],
  conversation: Conversation,
): Promise<AssertionRecord[]> {
  const records = await gatherVerdicts([
    ...expectations.filter(({ key }) => key !== "judgment").map((each) => checkRule(each, conversation)),
    ...expectations.filter(({ key }) => key === "judgment").map((each) => checkJudgment(each, conversation)),
  ]);
  const { cutShort } = conversation;
  return cutShort ? [...records, { type: "max_steps", passed: true, message: cutShort }] : records;
}

/** The failures of an unfinished conversation that nothing later could mend: what must not happen, and has. */
export function settledFailures(expectations: Expectation[], transcript: Transcript): AssertionRecord[] {
  // A second call would mend "not exactly once".
  const isLasting = ({ key, negated }: Expectation): boolean =>
    key !== "judgment" && key !== "called_tool_once" && (RULES[key]?.isAbsence ?? false) !== negated;
  return expectations
    .filter(isLasting)
    .map((each) => checkRule(each, { transcript }))
    .filter(({ passed }) => !passed);
}

function checkRule(expectation: Expectation, { transcript, cutShort }: Omit<Conversation, "judge">): AssertionRecord {
  const { match, isAbsence = false } = RULES[expectation.key] as Rule<Json>;
  return toRecord(expectation, match(transcript, expectation.value), isAbsence !== expectation.negated, cutShort);
}

async function checkJudgment(expectation: Expectation, { judge, cutShort }: Conversation): Promise<AssertionRecord> {
  const criteria = String(expectation.value);
  return toRecord(expectation, passedJudgment(criteria, await judge(criteria)), expectation.negated, cutShort);
}

/** That something has not happened proves nothing while the model is still at work. */
function toRecord(
  { key, negated }: Expectation,
  match: matchers.Match,
  isAbsence: boolean,
  cutShort?: string,
): AssertionRecord {
  const { pass, message } = negated ? matchers.negate(match) : match;
  const type = negated ? "not" : key;
  if (cutShort && (isAbsence || !pass)) return { type, passed: false, message: `${message}\n${cutShort}` };
  return { type, passed: pass, message: pass && key !== "judgment" ? (message.split("\n", 1)[0] as string) : message };
}
