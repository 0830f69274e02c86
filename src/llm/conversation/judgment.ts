import type { Transcript } from "../../record/transcript.ts";
import { type Match, worded } from "../../suite/assertions/transcript.ts";
import { isJsonObject } from "../../support/json.ts";
import { renderTranscript } from "../evidence.ts";
import type { Judge } from "../judge.ts";

export interface Judgment {
  pass: boolean;
  reasoning: string;
}

// The reasoning comes first, so that the verdict follows from it.
const SCHEMA = {
  type: "object",
  properties: { reasoning: { type: "string" }, pass: { type: "boolean" } },
  required: ["reasoning", "pass"],
  additionalProperties: false,
};

/** Throws when the judge fails or gives no verdict. */
export function askJudgment(transcript: Transcript, criteria: string, judge: Judge): Promise<Judgment> {
  return judge({
    instructions: [
      "You are checking a conversation between a user and an assistant that can call tools.",
      "Decide whether the conversation meets the criteria below. Grade the criteria and nothing else.",
      'Give your reasoning in a sentence or two, then set "pass" to true only if the conversation shows them to be met.',
      `\nCriteria: ${criteria}`,
    ].join("\n"),
    evidence: renderTranscript(transcript),
    schema: SCHEMA,
    parse: parseJudgment,
  });
}

/** Undefined unless the value holds a verdict. */
export function parseJudgment(value: unknown): Judgment | undefined {
  if (!isJsonObject(value) || typeof value.pass !== "boolean") return undefined;
  return { pass: value.pass, reasoning: typeof value.reasoning === "string" ? value.reasoning : "" };
}

export function passedJudgment(criteria: string, { pass, reasoning }: Judgment): Match {
  const verdict = `judge: ${pass ? "PASS" : "FAIL"}\n${reasoning}`.trim();
  return worded(pass, `meet the criteria ${JSON.stringify(criteria)}`, verdict);
}
