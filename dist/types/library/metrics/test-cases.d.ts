type Arguments = Record<string, unknown>;
/** An entry of a server's list. An SDK's own object fits, and so does a literal with more fields. */
type Listed<Needed> = Needed | (Needed & Record<string, unknown>);
export interface MCPServerFields {
    serverName: string;
    transport?: "stdio" | "sse" | "streamable-http";
    availableTools?: Listed<{
        name: string;
    }>[];
    availableResources?: Listed<{
        uri: string;
    }>[];
    availableResourceTemplates?: Listed<{
        uriTemplate: string;
    }>[];
    availablePrompts?: Listed<{
        name: string;
    }>[];
}
declare const MCPServer_base: new (fields: MCPServerFields) => MCPServerFields;
/** A server and what it offers, as its list requests give it. */
export declare class MCPServer extends MCPServer_base {
}
interface Answered {
    /** The whole result of `callTool`, `readResource` or `getPrompt`. */
    result: unknown;
    /** The call's place among the calls of all kinds. */
    order?: number;
}
declare const MCPToolCall_base: new (fields: Answered & {
    name: string;
    args: Arguments;
}) => Answered & {
    name: string;
    args: Arguments;
};
export declare class MCPToolCall extends MCPToolCall_base {
}
declare const MCPResourceCall_base: new (fields: Answered & {
    uri: string;
}) => Answered & {
    uri: string;
};
export declare class MCPResourceCall extends MCPResourceCall_base {
}
declare const MCPPromptCall_base: new (fields: Answered & {
    name: string;
    args?: Arguments;
}) => Answered & {
    name: string;
    args?: Arguments;
};
export declare class MCPPromptCall extends MCPPromptCall_base {
}
export declare const ToolCallType: {
    readonly FUNCTION: "FUNCTION";
    readonly MCP: "MCP";
};
export type ToolCallType = keyof typeof ToolCallType;
export interface ToolCallFields {
    name: string;
    type?: ToolCallType;
    inputParameters?: Arguments;
    output?: unknown;
    description?: string;
    reasoning?: string;
}
declare const ToolCall_base: new (fields: ToolCallFields) => ToolCallFields;
/** A call without its MCP result. These are read only where there is no `mcpToolsCalled`. */
export declare class ToolCall extends ToolCall_base {
}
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
declare const LLMTestCase_base: new (fields: LLMTestCaseFields) => LLMTestCaseFields;
/** One request, the calls made for it, and the answer. */
export declare class LLMTestCase extends LLMTestCase_base {
}
export interface TurnFields extends CallFields, UnjudgedFields {
    role: "user" | "assistant";
    content: string;
}
declare const Turn_base: new (fields: TurnFields) => TurnFields;
export declare class Turn extends Turn_base {
}
export interface ConversationalTestCaseFields extends UnjudgedFields {
    turns: Turn[];
    mcpServers?: MCPServer[];
    name?: string;
}
declare const ConversationalTestCase_base: new (fields: ConversationalTestCaseFields) => ConversationalTestCaseFields;
export declare class ConversationalTestCase extends ConversationalTestCase_base {
}
export type TestCase = LLMTestCase | ConversationalTestCase;
export {};
