import { readFile } from "node:fs/promises";
import { messageOf, UsageError } from "../../support/errors.ts";
import { fieldOf, objectField, readAt, snakeCase } from "./fields.ts";
import { type Conversation, isConversational, readScorableCase } from "./read-case.ts";

/** One DeepEval test case, single-turn or conversational, from a JSON file. */
export async function loadTranscript(path: string): Promise<Conversation> {
  try {
    const value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
    const testCase = readAt({ testCase: value }, objectField);
    if (!isConversational(testCase) && fieldOf(testCase, "input") === undefined) {
      throw new Error("it needs turns (a conversation), or input and actual_output (a single turn)");
    }
    return readScorableCase({ testCase, spell: snakeCase });
  } catch (error) {
    throw new UsageError(`Cannot read the transcript ${path}: ${messageOf(error)}`);
  }
}
