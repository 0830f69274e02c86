import * as z from "zod/mini";
import { outputOf } from "../../client/content.ts";
import type { Call, TranscriptTurn } from "../../record/transcript.ts";
import { asText, type Json } from "../../support/json.ts";
import { anyJson } from "../../support/shapes.ts";
import { didYouMean } from "../../support/words.ts";
import {
  converted,
  fieldOf,
  fields,
  listField,
  locate,
  objectField,
  type Place,
  readAt,
  snakeCase,
  textField,
  within,
} from "./fields.ts";

interface OrderedCall {
  order: number;
  turn: TranscriptTurn;
}

const CALL_LISTS = ["mcpToolsCalled", "mcpResourcesCalled", "mcpPromptsCalled", "toolsCalled"].flatMap((name) => [
  name,
  snakeCase(name),
]);

const anyField = z.optional(anyJson);
const order = z.transform((given) => Number(given ?? Number.MAX_SAFE_INTEGER));
const blocks = listField(objectField);

/** The whole result of a request, which must have one of the fields of `content`. */
function resultShape<Content extends z.core.$ZodShape>(
  owner: string,
  content: Content,
): z.ZodMiniType<z.output<z.ZodMiniObject<Content & { isError: typeof anyField; message: typeof anyField }>>> {
  const names = Object.keys(content);
  const hasContent = (result: unknown): boolean => names.some((name) => fieldOf(result, name) !== undefined);
  return z.pipe(
    z.custom(hasContent, `the ${owner}'s whole result, an object with ${names.join(" or ")}`),
    fields({ ...content, isError: anyField, message: anyField }),
  );
}

export const toolCallShape: z.ZodMiniType<OrderedCall> = converted(
  fields({
    name: textField,
    result: resultShape("tool", { content: blocks, structuredContent: anyField }),
    args: objectField,
    order,
  }),
  ({ name, args, result, order }) => {
    const { content, structuredContent } = result;
    const output = outputOf("tool", { content, ...(structuredContent !== undefined && { structuredContent }) });
    return { order, turn: callTurn({ name, arguments: args }, result, output) };
  },
);

export const resourceCallShape: z.ZodMiniType<OrderedCall> = converted(
  fields({ uri: textField, result: resultShape("server", { contents: blocks }), order }),
  ({ uri, result, order }) => {
    const output = outputOf("resource", { contents: result.contents });
    return { order, turn: callTurn({ name: uri, arguments: {}, primitive: "resource" }, result, output) };
  },
);

export const promptCallShape: z.ZodMiniType<OrderedCall> = converted(
  fields({
    name: textField,
    result: resultShape("server", { messages: blocks }),
    args: z.optional(objectField),
    order,
  }),
  ({ name, args = {}, result, order }) => {
    const output = outputOf("prompt", { messages: result.messages });
    return { order, turn: callTurn({ name, arguments: args, primitive: "prompt" }, result, output) };
  },
);

const plainCallShape: z.ZodMiniType<OrderedCall> = converted(
  fields({ name: textField, inputParameters: z.optional(objectField), output: anyField, order }),
  ({ name, inputParameters = {}, output = "", order }) => ({
    order,
    turn: { role: "tool", call: { name, arguments: inputParameters }, result: asText(output) },
  }),
);

const callLists = fields({
  mcpToolsCalled: listField(toolCallShape),
  mcpPromptsCalled: listField(promptCallShape),
  mcpResourcesCalled: listField(resourceCallShape),
});
const plainList = fields({ toolsCalled: listField(objectField) });

/** The calls of a single-turn case or of one turn. `isMcp` picks among its plain `toolsCalled`. */
export function readCalls(holder: Place, isMcp: (call: Place) => boolean): TranscriptTurn[] {
  rejectMisspeltList(holder);
  const { mcpToolsCalled, mcpPromptsCalled, mcpResourcesCalled } = readAt(holder, callLists);
  const tools = mcpToolsCalled.length > 0 ? mcpToolsCalled : readPlainCalls(holder, isMcp);
  // A list for each kind loses the order between kinds, unless `track` has numbered the calls.
  return [...mcpPromptsCalled, ...tools, ...mcpResourcesCalled]
    .sort((a, b) => a.order - b.order)
    .map(({ turn }) => turn);
}

function readPlainCalls(holder: Place, isMcp: (call: Place) => boolean): OrderedCall[] {
  const calls = readAt(holder, plainList).toolsCalled.map((_, index) => within(holder, "toolsCalled", index));
  return calls.filter(isMcp).map((call) => readAt(call, plainCallShape));
}

/** Other unknown fields are ignored, but a misspelt list of calls would be scored as "no call was made". */
function rejectMisspeltList(holder: Place): void {
  for (const [key, value] of Object.entries(readAt(holder, objectField))) {
    const hint = Array.isArray(value) && !CALL_LISTS.includes(key) && didYouMean(key, CALL_LISTS);
    if (hint) throw new TypeError(`${locate(within(holder, key)).written} is not a field.${hint}`);
  }
}

function callTurn(
  call: Call,
  { isError, message }: { isError?: Json; message?: Json },
  output: string,
): TranscriptTurn {
  if (isError !== true) return { role: "tool", call, result: output };
  const failed = output || asText(message ?? "") || "The call failed.";
  return { role: "tool", call: { ...call, failed }, result: failed };
}
