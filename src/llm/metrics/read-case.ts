import type { Transcript } from "../../record/transcript.ts";
import { type Fields, MissingTestCaseParamsError } from "./fields.ts";
import { readCalls } from "./read-calls.ts";
import { type NamedContract, readServer } from "./read-servers.ts";

/** What the metrics score: a conversation, and the servers that the assistant could use in it. */
export interface Conversation {
  transcript: Transcript;
  servers: NamedContract[];
}

/** DeepEval's test case, of either kind, in our terms. Throws a TypeError for a field that is malformed. */
export function readCase(testCase: Fields): Conversation {
  const servers = testCase.list("mcpServers").map(readServer);
  if (isConversational(testCase)) {
    const turns = testCase.list("turns");
    if (turns.length === 0) throw testCase.wrong("turns", "a list of at least one turn");
    const listedTools = new Set(servers.flatMap(({ contract }) => contract.tools.map(({ name }) => name)));
    return { servers, transcript: turns.flatMap((turn) => readTurn(turn, listedTools)) };
  }
  const transcript: Transcript = [
    { role: "user", text: testCase.text("input") },
    ...readCalls(testCase, () => true),
    { role: "assistant", text: testCase.optionalText("actualOutput") ?? "" },
  ];
  return { servers, transcript };
}

/** As `readCase`, and the case must also have all that a metric needs. */
export function readScorableCase(testCase: Fields): Conversation {
  const conversation = readCase(testCase);
  const lacks = (name: string, why: string): Error =>
    new MissingTestCaseParamsError(`${testCase.pathOf(name)} is missing or empty: ${why}`);
  const hasServers = isConversational(testCase) ? conversation.servers.length > 0 : testCase.has("mcpServers");
  if (!hasServers) throw lacks("mcpServers", "the judge must see what the assistant could use");
  if (!isConversational(testCase) && !testCase.optionalText("actualOutput")?.trim()) {
    throw lacks("actualOutput", "the judge must see the assistant's answer");
  }
  return conversation;
}

export function isConversational(testCase: Fields): boolean {
  return testCase.has("turns");
}

export function readTurn(turn: Fields, listedTools: ReadonlySet<string> = new Set()): Transcript {
  const role = turn.oneOf("role", ["user", "assistant"]);
  const said = { role, text: turn.text("content") };
  const calls = readCalls(turn, (call) =>
    call.has("type") ? call.oneOf("type", ["FUNCTION", "MCP"]) === "MCP" : listedTools.has(call.text("name")),
  );
  if (role === "user") return [said, ...calls];
  return calls.length > 0 && said.text === "" ? calls : [...calls, said];
}
