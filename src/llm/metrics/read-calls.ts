import { outputOf } from "../../client/content.ts";
import type { Call, TranscriptTurn } from "../../record/transcript.ts";
import { asText, type JsonObject } from "../../support/json.ts";
import { didYouMean } from "../../support/words.ts";
import { type Fields, snakeCase } from "./fields.ts";

const CALL_LISTS = ["mcpToolsCalled", "mcpResourcesCalled", "mcpPromptsCalled", "toolsCalled"].flatMap((name) => [
  name,
  snakeCase(name),
]);

/** The calls of a single-turn case or of one turn. `isMcp` picks among its plain `toolsCalled`. */
export function readCalls(holder: Fields, isMcp: (call: Fields) => boolean): TranscriptTurn[] {
  rejectMisspeltList(holder);
  const read = (calls: Fields[], reader: (call: Fields) => TranscriptTurn): { order: number; turn: TranscriptTurn }[] =>
    calls.map((call) => ({ order: Number(call.get("order") ?? Number.MAX_SAFE_INTEGER), turn: reader(call) }));
  const mcpTools = read(holder.list("mcpToolsCalled"), readToolCall);
  // A list for each kind loses the order between kinds, unless `track` has numbered the calls.
  return [
    ...read(holder.list("mcpPromptsCalled"), readPromptCall),
    ...(mcpTools.length > 0 ? mcpTools : read(holder.list("toolsCalled").filter(isMcp), readPlainToolCall)),
    ...read(holder.list("mcpResourcesCalled"), readResourceCall),
  ]
    .sort((a, b) => a.order - b.order)
    .map(({ turn }) => turn);
}

/** Other fields are passed over, but a misspelt list of calls would be scored as "no call was made". */
function rejectMisspeltList(holder: Fields): void {
  for (const [key, value] of Object.entries(holder.object)) {
    const hint = Array.isArray(value) && !CALL_LISTS.includes(key) && didYouMean(key, CALL_LISTS);
    if (hint) throw new TypeError(`${holder.pathOf(key)} is not a field.${hint}`);
  }
}

export function readToolCall(call: Fields): TranscriptTurn {
  const name = call.text("name");
  const expected = "the tool's whole result, an object with content or structuredContent";
  const result = call.inner("result", expected);
  if (!result.has("content") && !result.has("structuredContent")) throw call.wrong("result", expected);
  const structuredContent = result.get("structuredContent");
  const output = outputOf("tool", {
    content: blocks(result, "content"),
    ...(structuredContent !== undefined && { structuredContent }),
  });
  return callTurn({ name, arguments: call.inner("args").object }, result, output);
}

export function readResourceCall(call: Fields): TranscriptTurn {
  const name = call.text("uri");
  const result = resultWith(call, "contents");
  const output = outputOf("resource", { contents: blocks(result, "contents") });
  return callTurn({ name, arguments: {}, primitive: "resource" }, result, output);
}

export function readPromptCall(call: Fields): TranscriptTurn {
  const name = call.text("name");
  const result = resultWith(call, "messages");
  const output = outputOf("prompt", { messages: blocks(result, "messages") });
  return callTurn({ name, arguments: optionalObject(call, "args"), primitive: "prompt" }, result, output);
}

function readPlainToolCall(call: Fields): TranscriptTurn {
  const output = call.get("output") ?? "";
  return {
    role: "tool",
    call: { name: call.text("name"), arguments: optionalObject(call, "inputParameters") },
    result: asText(output),
  };
}

function resultWith(call: Fields, list: string): Fields {
  const expected = `the server's whole result, an object with ${list}`;
  const result = call.inner("result", expected);
  if (!result.has(list)) throw call.wrong("result", expected);
  return result;
}

function callTurn(call: Call, result: Fields, output: string): TranscriptTurn {
  if (result.get("isError") !== true) return { role: "tool", call, result: output };
  const failed = output || result.optionalText("message") || "The call failed.";
  return { role: "tool", call: { ...call, failed }, result: failed };
}

const blocks = (result: Fields, name: string): JsonObject[] => result.list(name).map(({ object }) => object);

const optionalObject = (call: Fields, name: string): JsonObject => (call.has(name) ? call.inner(name).object : {});
