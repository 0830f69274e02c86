import { isJsonObject, type Json, type JsonObject } from "../../support/json.ts";
import { count } from "../../support/words.ts";
import type { Question } from "../judge.ts";

/** A judge's answer about one unit interaction, or about a whole conversation. */
export interface Grade {
  /** From 0 to 1, one for each thing that the formula counts. */
  scores: number[];
  reason: string;
}

export type MetricQuestion = Omit<Question<Grade>, "evidence">;

const SUBJECT = "You grade how an assistant used the tools, resources and prompts of MCP servers.";
const GOOD_CALL =
  "A good call is the best available choice for the user's request, with arguments that fit both its schema and the request. A server error does not make a good call bad.";
const SCORE: JsonObject = { type: "number", description: "From 0 to 1" };

const isScore = (value: Json | undefined): value is number => typeof value === "number" && value >= 0 && value <= 1;

/** The reason comes first in the reply, so that the model writes it before it decides. */
function question(
  lines: string[],
  [field, schema]: [string, JsonObject],
  scoresOf: (verdict: Json | undefined) => number[] | undefined,
): MetricQuestion {
  return {
    instructions: lines.join("\n"),
    schema: {
      type: "object",
      properties: { reason: { type: "string" }, [field]: schema },
      required: ["reason", field],
      additionalProperties: false,
    },
    parse(reply) {
      if (!isJsonObject(reply)) return undefined;
      const scores = scoresOf(reply[field]);
      return scores && { scores, reason: typeof reply.reason === "string" ? reply.reason.trim() : "" };
    },
  };
}

function scoreQuestion(lines: string[]): MetricQuestion {
  const format = 'Give "reason", one or two sentences, and "score", a number from 0 to 1.';
  return question([SUBJECT, ...lines, format], ["score", SCORE], (score) => (isScore(score) ? [score] : undefined));
}

const NOTHING_USED = scoreQuestion([
  "The assistant made no call. Decide whether that was right for the user's request.",
  "Score 1 if nothing on the available list was needed.",
  "Score 0 if something on the available list should have been used.",
]);

// A flawed call is anchored at 0.4, so that it falls short of the default threshold.

/** One score for all the calls together. */
export function overallUseQuestion(calls: number): MetricQuestion {
  if (calls === 0) return NOTHING_USED;
  return scoreQuestion([
    GOOD_CALL,
    "Score 1 if every call was good and no needed call is missing.",
    "Score about 0.4 if the calls were partly right: a flawed argument, a needless call or a missing call.",
    "Score 0 if the choice or the arguments were wrong for the request.",
  ]);
}

/** A score for each call. With no call there is one score, for using nothing. */
export function eachUseQuestion(calls: number): MetricQuestion {
  if (calls <= 1) return overallUseQuestion(calls);
  return question(
    [
      SUBJECT,
      GOOD_CALL,
      `The assistant made ${count(calls, "call")}. Score each one:`,
      "1 for a good call that was needed.",
      "About 0.4 for the right choice with a flawed argument.",
      "0 for a wrong call, a needless call, or a needless repeat of an earlier call.",
      "If a needed call is missing, score no call above 0.4.",
      `Give "reason", one or two sentences, and "scores", exactly ${calls} numbers from 0 to 1 in the order of the calls.`,
    ],
    ["scores", { type: "array", items: SCORE, minItems: calls, maxItems: calls }],
    (scores) => (Array.isArray(scores) && scores.length === calls && scores.every(isScore) ? scores : undefined),
  );
}

export const COMPLETION_QUESTION = question(
  [
    "You decide whether an assistant did what the user asked.",
    "The user sees only the assistant's messages. A result that the assistant did not pass on does not count.",
    "The request is satisfied if the assistant's messages answer it fully, or truthfully report it done.",
    "It is not satisfied if the answer is missing, partial, a refusal, or contradicted by the results of the calls.",
    'Give "reason", one or two sentences, and "satisfied", true or false.',
  ],
  ["satisfied", { type: "boolean" }],
  (satisfied) => (typeof satisfied === "boolean" ? [Number(satisfied)] : undefined),
);
