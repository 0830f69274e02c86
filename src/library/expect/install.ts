import type { Match } from "../../llm/conversation/matchers.ts";
import { type Evidence, evidenceOf } from "../evidence.ts";
import { mustBeAwaited } from "./awaited.ts";
import { blameCallerOf } from "./call-site.ts";
import { CHECKS } from "./checks.ts";
import { judgeChat } from "./judgment.ts";
import type { ExpectChat, JudgmentOptions } from "./types.ts";

type Assertion = Record<string, (...args: unknown[]) => Promise<void>>;

/** What Jest's and Vitest's `expect` have in common. */
export interface Expect {
  (value: unknown): unknown;
  extend(matchers: never): void;
}

interface MatcherContext {
  equals(actual: unknown, expected: unknown, testers?: unknown[]): boolean;
  customTesters?: unknown[];
}

interface MatcherResult {
  pass: boolean;
  message(): string;
}

const RUNNER_MATCHERS = {
  ...Object.fromEntries(
    Object.entries(CHECKS).map(([name, check]) => [
      name,
      function (this: MatcherContext, chat: unknown, ...args: never[]): MatcherResult {
        const evidence = evidenceOf(chat);
        const equals = (actual: unknown, expected: unknown): boolean =>
          this.equals(actual, expected, this.customTesters);
        return resultOf(check(evidence, equals, ...args), evidence);
      },
    ]),
  ),
  async toPassJudgment(chat: unknown, criteria: string, options?: JudgmentOptions): Promise<MatcherResult> {
    const evidence = evidenceOf(chat);
    return resultOf(await judgeChat(evidence, criteria, options), evidence);
  },
};

function resultOf({ pass, message, negatedMessage }: Match, { redact }: Evidence): MatcherResult {
  return { pass, message: () => redact(pass ? negatedMessage : message) };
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
  const entries = Object.keys(RUNNER_MATCHERS).map((name) => {
    function matcher(...args: unknown[]): Promise<void> | undefined {
      const fail = blameCallerOf(matcher);
      try {
        const result = assert()[name]?.(...args);
        return name === "toPassJudgment" ? mustBeAwaited(Promise.resolve(result).catch(fail), fail) : undefined;
      } catch (error) {
        return fail(error);
      }
    }
    return [name, matcher];
  });
  return Object.fromEntries(entries);
}
