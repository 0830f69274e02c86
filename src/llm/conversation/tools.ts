import type { Toolbox } from "../../client/toolbox.ts";
import type { Tool } from "../../record/contract.ts";
import type { AssertionRecord } from "../../record/run.ts";
import type { Call } from "../../record/transcript.ts";
import { checkOutputSchema } from "../../suite/assertions/registry.ts";
import { messageOf, UsageError } from "../../support/errors.ts";
import { asText, isJsonObject, type JsonObject } from "../../support/json.ts";
import { didYouMean, listSome } from "../../support/words.ts";
import type { ToolCallPart, ToolDefinition } from "../request.ts";

/** Answers in a tool's place. Only `undefined` lets the real tool answer. */
export type ToolStubs = Record<string, ((args: JsonObject) => unknown) | undefined>;

interface CallOutcome {
  call: Call;
  result: string;
  /** How the result breaks the tool's outputSchema, for which real clients refuse it. */
  breach?: AssertionRecord;
}

/** A check on a tool that does not exist could never fail, or never pass. `subject` is what names the tools. */
export function requireTools(subject: string, names: string[], tools: Pick<Tool, "name">[]): void {
  const known = tools.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const hint = didYouMean(unknown, known) || ` Its tools: ${listSome(known, 10) || "none"}.`;
  throw new UsageError(`${subject} names the tool "${unknown}", which the server does not have.${hint}`);
}

export function toDefinition({ name, description, inputSchema }: Tool): ToolDefinition {
  // MCP lets a tool leave out `properties`, and OpenAI does not.
  const schema = { type: "object", properties: {}, ...(isJsonObject(inputSchema) && inputSchema) };
  return { type: "function", name, description, inputSchema: schema };
}

/** Makes the call that the model asked for. A crash or timeout of the server throws; any other failure is data. */
export async function runCall(
  { toolName: name, input }: ToolCallPart,
  toolbox: Toolbox,
  stubs: ToolStubs,
): Promise<CallOutcome> {
  if (!isJsonObject(input)) {
    const sent = asText(input);
    return failure({ name, arguments: {} }, `The arguments are not a JSON object: ${sent}`);
  }
  const call = { name, arguments: input };
  const tool = toolbox.tools.find((offered) => offered.name === name);
  if (!tool) return failure(call, `There is no tool named "${name}"`);
  const stubbed = Object.hasOwn(stubs, name) && (await runStub(call, stubs));
  if (stubbed) return stubbed;
  const { output, structured, error } = await toolbox.call(name, input);
  if (error) return failure(call, output || "The tool reported an error");
  const fault = tool.outputSchema ? await checkOutputSchema(tool.outputSchema, structured) : undefined;
  return {
    call,
    result: output,
    breach: fault && { ...fault, type: "output_schema", message: `${name}: ${fault.message}` },
  };
}

async function runStub(call: Call, stubs: ToolStubs): Promise<CallOutcome | undefined> {
  const stubbed = { ...call, stubbed: true };
  try {
    const value = await stubs[call.name]?.(call.arguments);
    if (value === undefined) return undefined;
    return { call: stubbed, result: asText(value) };
  } catch (error) {
    return failure(stubbed, messageOf(error) || "The stub threw an error");
  }
}

function failure(call: Call, reason: string): CallOutcome {
  return { call: { ...call, failed: reason }, result: reason };
}
