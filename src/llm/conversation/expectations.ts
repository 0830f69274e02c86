import type { Tool } from "../../record/contract.ts";
import type { AssertionRecord } from "../../record/run.ts";
import type { Transcript } from "../../record/transcript.ts";
import { gatherVerdicts } from "../../suite/assertions/gather.ts";
import { MATCHERS, type Matcher, outcomeOf } from "../../suite/assertions/matchers.ts";
import type { Match } from "../../suite/assertions/transcript.ts";
import type { Json, JsonObject } from "../../support/json.ts";
import { type Judgment, passedJudgment } from "./judgment.ts";
import { requireTools } from "./tools.ts";

/** One matcher of a `say` step's `expect`, with one item of its value. */
interface ExpectedItem {
  key: string;
  matcher: Matcher;
  item: unknown;
  negated: boolean;
}

interface AfterTurn {
  transcript: Transcript;
  /** The message to show, if the step limit stopped the model. */
  cutShort?: string;
  judge(criteria: string): Promise<Judgment>;
}

/** Throws if a matcher is unusable or names a tool that is not there, before any model call has been paid for. */
export async function readExpectations(expect: JsonObject, tools: Tool[], negated = false): Promise<ExpectedItem[]> {
  const expected: ExpectedItem[] = [];
  for (const [key, filled] of Object.entries(expect)) {
    if (key === "not") {
      expected.push(...(await readExpectations(filled as JsonObject, tools, true)));
      continue;
    }
    const matcher = MATCHERS[key] as Matcher;
    const items = matcher.itemsOf(await usableValue(key, matcher, filled));
    const named = items.flatMap((item) => matcher.tools?.(item) ?? []);
    requireTools(key, named, tools);
    expected.push(...items.map((item) => ({ key, matcher, item, negated })));
  }
  return expected;
}

/** The fixture was validated with its placeholders unfilled, and one may have become any JSON, or nothing. */
async function usableValue(key: string, { shape, problems, coerce }: Matcher, filled: Json): Promise<Json> {
  const value = coerce ? coerce(filled) : filled;
  const [problem] = shape.safeParse(value).success
    ? ((await problems?.(value)) ?? [])
    : [`cannot be checked against ${JSON.stringify(filled)}, which a placeholder gave.`];
  if (problem) throw new Error(`${key} ${problem}`);
  return value;
}

export async function checkExpectations(
  expected: ExpectedItem[],
  { transcript, cutShort, judge }: AfterTurn,
): Promise<AssertionRecord[]> {
  async function askJudge(each: ExpectedItem): Promise<AssertionRecord> {
    const criteria = String(each.item);
    return toRecord(each, passedJudgment(criteria, await judge(criteria)), cutShort);
  }
  const records = await gatherVerdicts([
    ...checkWithoutJudge(expected, transcript, cutShort),
    ...expected.filter(({ matcher }) => !matcher.match).map(askJudge),
  ]);
  return cutShort ? [...records, { type: "max_steps", passed: true, message: cutShort }] : records;
}

/** The failures of an unfinished conversation that no later turn could undo: something forbidden has happened. */
export function settledFailures(expected: ExpectedItem[], transcript: Transcript): AssertionRecord[] {
  const forbidden = expected.filter(
    ({ matcher, negated }) => !matcher.countsCalls && Boolean(matcher.isAbsence) !== negated,
  );
  return checkWithoutJudge(forbidden, transcript).filter(({ passed }) => !passed);
}

function checkWithoutJudge(expected: ExpectedItem[], transcript: Transcript, cutShort?: string): AssertionRecord[] {
  return expected.flatMap((each) => {
    const match = each.matcher.match?.(transcript, each.item);
    return match ? [toRecord(each, match, cutShort)] : [];
  });
}

function toRecord({ key, matcher, negated }: ExpectedItem, match: Match, cutShort?: string): AssertionRecord {
  const { passed, message } = outcomeOf(matcher, match, negated, cutShort);
  // A pass needs only its first line, except that a judge's reasoning is always kept.
  const shown = passed && matcher.match ? (message.split("\n", 1)[0] as string) : message;
  return { type: negated ? "not" : key, passed, message: shown };
}
