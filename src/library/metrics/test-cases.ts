import { type Place, readAt } from "../../llm/metrics/fields.ts";
import { promptCallShape, resourceCallShape, toolCallShape } from "../../llm/metrics/read-calls.ts";
import { namedShape, readConversation, readTestCase, readTurn } from "../../llm/metrics/read-case.ts";
import { mcpServerShape } from "../../llm/metrics/read-servers.ts";

// DeepEval's data classes. Each holds the fields that it was given, once the reader of transcripts accepts them.

type Arguments = Record<string, unknown>;

function holderOf<Given extends object>(check: (place: Place) => unknown): new (fields: Given) => Given {
  class Holder {
    constructor(fields: Given) {
      check({ testCase: fields });
      Object.assign(this, fields);
    }
  }
  return Holder as new (
    fields: Given,
  ) => Given;
}

/** An entry of a server's list. An SDK's own object fits, and so does a literal with more fields. */
type Listed<Needed> = Needed | (Needed & Record<string, unknown>);

export interface MCPServerFields {
  serverName: string;
  transport?: "stdio" | "sse" | "streamable-http";
  availableTools?: Listed<{ name: string }>[];
  availableResources?: Listed<{ uri: string }>[];
  availableResourceTemplates?: Listed<{ uriTemplate: string }>[];
  availablePrompts?: Listed<{ name: string }>[];
}

/** A server and what it offers, as its list requests give it. */
export class MCPServer extends holderOf<MCPServerFields>((server) => readAt(server, mcpServerShape)) {}

interface Answered {
  /** The whole result of `callTool`, `readResource` or `getPrompt`. */
  result: unknown;
  /** The call's place among the calls of all kinds. */
  order?: number;
}

export class MCPToolCall extends holderOf<Answered & { name: string; args: Arguments }>((call) =>
  readAt(call, toolCallShape),
) {}

export class MCPResourceCall extends holderOf<Answered & { uri: string }>((call) => readAt(call, resourceCallShape)) {}

export class MCPPromptCall extends holderOf<Answered & { name: string; args?: Arguments }>((call) =>
  readAt(call, promptCallShape),
) {}

export const ToolCallType = { FUNCTION: "FUNCTION", MCP: "MCP" } as const;
export type ToolCallType = keyof typeof ToolCallType;

export interface ToolCallFields {
  name: string;
  type?: ToolCallType;
  inputParameters?: Arguments;
  output?: unknown;
  description?: string;
  reasoning?: string;
}

/** A call without its MCP result. These are read only where there is no `mcpToolsCalled`. */
export class ToolCall extends holderOf<ToolCallFields>((call) => readAt(call, namedShape)) {}

export interface CallFields {
  mcpToolsCalled?: MCPToolCall[];
  mcpResourcesCalled?: MCPResourceCall[];
  mcpPromptsCalled?: MCPPromptCall[];
  toolsCalled?: ToolCall[];
}

/** DeepEval's fields for its other metrics. They are kept, and no judge sees them. */
interface UnjudgedFields {
  additionalMetadata?: Record<string, unknown>;
  chatbotRole?: string;
  comments?: string;
  completionTime?: number;
  context?: string[];
  expectedOutcome?: string;
  expectedOutput?: string;
  expectedTools?: ToolCall[];
  metadata?: Record<string, unknown>;
  multimodal?: boolean;
  reasoning?: string;
  retrievalContext?: string[];
  scenario?: string;
  tags?: string[];
  tokenCost?: number;
  userDescription?: string;
  userId?: string;
}

export interface LLMTestCaseFields extends CallFields, UnjudgedFields {
  input: string;
  actualOutput: string;
  mcpServers?: MCPServer[];
  name?: string;
}

/** One request, the calls made for it, and the answer. */
export class LLMTestCase extends holderOf<LLMTestCaseFields>(readTestCase) {}

export interface TurnFields extends CallFields, UnjudgedFields {
  role: "user" | "assistant";
  content: string;
}

export class Turn extends holderOf<TurnFields>(readTurn) {}

export interface ConversationalTestCaseFields extends UnjudgedFields {
  turns: Turn[];
  mcpServers?: MCPServer[];
  name?: string;
}

export class ConversationalTestCase extends holderOf<ConversationalTestCaseFields>(readConversation) {}

export type TestCase = LLMTestCase | ConversationalTestCase;
