import * as z from "zod/mini";
import { sameJson } from "../../support/json.ts";
import { filledText, option, text } from "../../support/shapes.ts";
import { type Assertion, anyChange, type CheckResult } from "./assertion.ts";

export const toolCalled: Assertion<string> = {
  description: "The step's own tool has this name.",
  shape: filledText,
  check(expected, { target }): CheckResult {
    if (target === expected) return { passed: true, message: `Called "${target}"` };
    return { passed: false, message: `Called "${target}", not "${expected}"`, expected, received: target };
  },
  loosening: anyChange,
};

export const latencyUnder: Assertion<number> = {
  description: "The call takes less than this many milliseconds. The server's start is not counted.",
  shape: z.number().check(z.gt(0)),
  check(limit, { duration_ms }): CheckResult {
    const passed = duration_ms < limit;
    return { passed, message: `Took ${Math.floor(duration_ms)} ms, ${passed ? "" : "not "}under ${limit} ms` };
  },
  loosening: (base, head) => (head > base ? `rose from ${base} to ${head} ms` : undefined),
};

const judgeShape = z.strictObject({
  prompt_template: filledText,
  min_score: z.number().check(z.gte(0), z.lte(1)),
  model: option("The judging model.", filledText),
  expected: option("The text that {expected} stands for.", text),
});

export const llmJudge: Assertion<z.infer<typeof judgeShape>> = {
  description: "A model, asked with prompt_template, scores the output at least min_score.",
  shape: judgeShape,
  hasEffects: true,
  problems({ prompt_template, min_score, expected }): string[] {
    const problems: string[] = [];
    const mentions = (word: string): boolean => String(prompt_template).includes(word);
    if (!mentions("{actual}"))
      problems.push("has no {actual} in its prompt_template, so the judge never sees the output.");
    if (mentions("{expected}") && expected === undefined) problems.push('uses {expected} but has no "expected".');
    if (min_score === 0) problems.push("has a min_score of 0, so it cannot fail.");
    return problems;
  },
  check: (spec, { judge, output }) => judge(spec, output),
  loosening(base, head): string | undefined {
    if (head.min_score < base.min_score) return `min_score fell from ${base.min_score} to ${head.min_score}`;
    return sameJson(base, { ...head, min_score: base.min_score }) ? undefined : anyChange();
  },
};
