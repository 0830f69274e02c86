import { requireTools } from "../../llm/conversation/tools.ts";
import { MATCHERS, type Matcher, outcomeOf } from "../../suite/assertions/matchers.ts";
import type { Equals, Match } from "../../suite/assertions/transcript.ts";
import { UsageError } from "../../support/errors.ts";
import { type Evidence, evidenceOf } from "../evidence.ts";
import { atTestEnd } from "../test-run.ts";
import { judgeChat } from "./judgment.ts";
import type { ExpectChat, JudgmentOptions } from "./types.ts";

type Assertion = Record<string, (...args: unknown[]) => Promise<void>>;

/** What Jest's and Vitest's `expect` have in common. */
export interface Expect {
  (value: unknown): unknown;
  extend(matchers: never): void;
}

interface MatcherContext {
  isNot?: boolean;
  equals(actual: unknown, expected: unknown, testers?: unknown[]): boolean;
  customTesters?: unknown[];
}

interface MatcherResult {
  pass: boolean;
  message(): string;
}

type RunnerMatcher = (
  this: MatcherContext,
  chat: unknown,
  ...args: unknown[]
) => MatcherResult | Promise<MatcherResult>;

const RUNNER_MATCHERS = Object.fromEntries(
  Object.values(MATCHERS).map((matcher) => [matcher.method, toRunnerMatcher(matcher)]),
);

function toRunnerMatcher(matcher: Matcher): RunnerMatcher {
  const { match, fromArguments, tools } = matcher;

  function resultOf(found: Match, { isNot = false }: MatcherContext, { cutShort, redact }: Evidence): MatcherResult {
    const { passed, message } = outcomeOf(matcher, found, isNot, cutShort);
    // The runner applies `.not` to `pass` itself.
    return { pass: passed !== isNot, message: () => redact(message) };
  }

  if (!match) {
    return async function (chat, criteria, options) {
      const evidence = evidenceOf(chat);
      const found = await judgeChat(evidence, String(fromArguments(criteria)), options as JudgmentOptions | undefined);
      return resultOf(found, this, evidence);
    };
  }
  return function (chat, ...args) {
    const evidence = evidenceOf(chat);
    const item = fromArguments(...args);
    requireTools("The matcher", tools?.(item) ?? [], evidence.tools);
    const equals: Equals = (actual, expected) => this.equals(actual, expected, this.customTesters);
    return resultOf(match(evidence.transcript, item, equals), this, evidence);
  };
}

/** Teaches the runner the matchers, so that it counts and shows them like its own, and gives `expect.chat`. */
export function extendExpect(expect: Expect): ExpectChat {
  expect.extend(RUNNER_MATCHERS as never);
  // `this` is the `expect` of a concurrent Vitest test, which has one of its own.
  return function (this: Expect | undefined, chat: unknown) {
    const assert = (): Assertion & { not: Assertion } => (this ?? expect)(chat) as never;
    return { ...matchersOf(assert), not: matchersOf(() => assert().not) };
  } as ExpectChat;
}

function matchersOf(assert: () => Assertion): object {
  const entries = Object.values(MATCHERS).map(({ method, match }) => {
    function matcher(...args: unknown[]): Promise<void> | undefined {
      const fail = blameCallerOf(matcher);
      try {
        const result = assert()[method]?.(...args);
        return match ? undefined : mustBeAwaited(Promise.resolve(result).catch(fail), fail);
      } catch (error) {
        return fail(error);
      }
    }
    return [method, matcher];
  });
  return Object.fromEntries(entries);
}

const FORGOTTEN = "The test ended before its judgment. Write `await expect.chat(…).toPassJudgment(…)`.";

/** The same result, except that the test fails if it ends without having waited for it. */
function mustBeAwaited(result: Promise<void>, fail: (error: Error) => never): Promise<void> {
  let wasDelivered = false;
  result.catch(() => {});
  atTestEnd(() => {
    if (!wasDelivered) fail(new UsageError(FORGOTTEN));
  });
  const delivered = (): Promise<void> =>
    result.finally(() => {
      wasDelivered = true;
    });
  return {
    // biome-ignore lint/suspicious/noThenProperty: `await` on a real promise calls nothing that we could notice.
    then: (onPass, onFail) => delivered().then(onPass, onFail),
    catch: (onFail) => delivered().catch(onFail),
    finally: (onEither) => delivered().finally(onEither),
    [Symbol.toStringTag]: "Promise",
  };
}

/** Makes an error's stack start where `callee` was called from: at the user's line, and not in our bundle. */
function blameCallerOf(callee: (...args: never[]) => unknown): (error: unknown) => never {
  const site = new Error();
  Error.captureStackTrace(site, callee);
  return (thrown) => {
    const error = thrown as Error;
    error.stack = `${error.name}: ${error.message}${site.stack?.replace(/^.*/, "")}`;
    throw error;
  };
}
