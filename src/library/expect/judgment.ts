import * as z from "zod/mini";
import { askJudgment, type Judgment, parseJudgment, passedJudgment } from "../../llm/conversation/judgment.ts";
import { renderTranscript } from "../../llm/evidence.ts";
import { createJudge, JudgeError } from "../../llm/judge.ts";
import type { Match } from "../../suite/assertions/transcript.ts";
import { messageOf } from "../../support/errors.ts";
import { anything, checked } from "../checked.ts";
import type { Evidence } from "../evidence.ts";
import { notice, toLanguageModel } from "../models.ts";
import { atTestEnd } from "../test-run.ts";
import type { JudgeRequest, JudgmentOptions } from "./types.ts";

const optionsShape = z.strictObject({
  model: anything,
  judge: z.optional(z.custom((judge) => typeof judge === "function", "must be a function.")),
});

/** Throws when there is no verdict, so that `.not` cannot turn a broken judge into a pass. */
export async function judgeChat(evidence: Evidence, written: string, options: JudgmentOptions = {}): Promise<Match> {
  const { model = evidence.model, judge } = checked("toPassJudgment's options", options, optionsShape);
  const { criteria, transcript } = evidence.redact({ criteria: written, transcript: evidence.transcript });
  const ending = new AbortController();
  atTestEnd(() => ending.abort());
  try {
    if (judge)
      return passedJudgment(criteria, await ask(judge, { criteria, transcript: renderTranscript(transcript) }));
    const modelJudge = createJudge(await toLanguageModel(model, evidence.variables), { notice, signal: ending.signal });
    return passedJudgment(criteria, await askJudgment(transcript, criteria, modelJudge));
  } catch (error) {
    throw new Error(evidence.redact(messageOf(error instanceof JudgeError ? error : new JudgeError(error))));
  }
}

async function ask(judge: NonNullable<JudgmentOptions["judge"]>, request: JudgeRequest): Promise<Judgment> {
  const judgment = parseJudgment(await judge(request));
  if (!judgment) throw new Error("the custom judge must return { pass: true or false, reasoning }");
  return judgment;
}
