import * as z from "zod/mini";
import type { Transcript } from "../../record/transcript.ts";
import {
  choiceField,
  fieldOf,
  fields,
  listField,
  locate,
  objectField,
  type Place,
  readAt,
  textField,
  within,
} from "./fields.ts";
import { MissingTestCaseParamsError } from "./missing-params.ts";
import { readCalls } from "./read-calls.ts";
import { mcpServerShape, type NamedContract } from "./read-servers.ts";

/** What the metrics score: a conversation, and the servers that the assistant could use in it. */
export interface Conversation {
  transcript: Transcript;
  servers: NamedContract[];
}

const SOME_TURNS = "a list of at least one turn";

const serversShape = fields({ mcpServers: listField(mcpServerShape) });
const turnsShape = fields({ turns: z.array(objectField, SOME_TURNS).check(z.minLength(1, SOME_TURNS)) });
const singleTurnShape = fields({ input: textField, actualOutput: z.optional(textField) });
const turnShape = fields({ role: choiceField(["user", "assistant"]), content: textField });
const callTypeShape = fields({ type: z.optional(choiceField(["FUNCTION", "MCP"])) });
export const namedShape = fields({ name: textField });

export function isConversational(testCase: unknown): boolean {
  return fieldOf(testCase, "turns") !== undefined;
}

/** DeepEval's test case, of either kind, in our terms. Throws a TypeError for a field that is malformed. */
export function readTestCase(place: Place): Conversation {
  if (isConversational(place.testCase)) return readConversation(place);
  const servers = readAt(place, serversShape).mcpServers;
  const { input, actualOutput = "" } = readAt(place, singleTurnShape);
  const calls = readCalls(place, () => true);
  return { servers, transcript: [{ role: "user", text: input }, ...calls, { role: "assistant", text: actualOutput }] };
}

export function readConversation(place: Place): Conversation {
  const servers = readAt(place, serversShape).mcpServers;
  const listedTools = new Set(servers.flatMap(({ contract }) => contract.tools.map(({ name }) => name)));
  const { turns } = readAt(place, turnsShape);
  return { servers, transcript: turns.flatMap((_, index) => readTurn(within(place, "turns", index), listedTools)) };
}

export function readTurn(turn: Place, listedTools: ReadonlySet<string> = new Set()): Transcript {
  const { role, content: text } = readAt(turn, turnShape);
  const calls = readCalls(turn, (call) => {
    const { type } = readAt(call, callTypeShape);
    return type ? type === "MCP" : listedTools.has(readAt(call, namedShape).name);
  });
  if (role === "user") return [{ role, text }, ...calls];
  return calls.length > 0 && text === "" ? calls : [...calls, { role, text }];
}

/** As `readTestCase`, and the case must also have all that a metric needs. */
export function readScorableCase(place: Place): Conversation {
  const conversation = readTestCase(place);
  const lacks = (name: string, why: string): Error =>
    new MissingTestCaseParamsError(`${locate(within(place, name)).written} is missing or empty: ${why}`);
  const isSingleTurn = !isConversational(place.testCase);
  const hasServers = isSingleTurn
    ? fieldOf(place.testCase, "mcpServers") !== undefined
    : conversation.servers.length > 0;
  if (!hasServers) throw lacks("mcpServers", "the judge must see what the assistant could use");
  if (isSingleTurn && !readAt(place, singleTurnShape).actualOutput?.trim()) {
    throw lacks("actualOutput", "the judge must see the assistant's answer");
  }
  return conversation;
}
