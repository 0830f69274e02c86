import type { Json, JsonObject } from "../support/json.ts";
/** An AI SDK language model, of specification 2 (AI SDK 5) or later. */
export interface LanguageModel {
    readonly specificationVersion: string;
    readonly provider: string;
    readonly modelId: string;
    doGenerate(options: never): PromiseLike<unknown>;
}
/** One piece of a model's answer. `providerOptions` holds opaque fields that the provider wants back unchanged. */
export type AnswerPart = {
    providerOptions?: Record<string, JsonObject>;
} & ({
    type: "text" | "reasoning";
    text: string;
} | {
    type: "tool-call";
    toolCallId: string;
    toolName: string;
    input: Json;
});
export type ToolCallPart = Extract<AnswerPart, {
    type: "tool-call";
}>;
export interface ToolResultPart {
    type: "tool-result";
    toolCallId: string;
    toolName: string;
    output: {
        type: "text" | "error-text";
        value: string;
    };
}
export type Message = {
    role: "system";
    content: string;
} | {
    role: "user";
    content: {
        type: "text";
        text: string;
    }[];
} | {
    role: "assistant";
    content: AnswerPart[];
} | {
    role: "tool";
    content: ToolResultPart[];
};
export interface ToolDefinition {
    type: "function";
    name: string;
    description?: string;
    inputSchema: JsonObject;
}
/** All that a model is asked, as plain data in the AI SDK's field names. */
export interface ModelRequest {
    prompt: Message[];
    temperature: number;
    tools?: ToolDefinition[];
    maxOutputTokens?: number;
    /** Constrains the reply, where the endpoint accepts that. */
    schema?: JsonObject;
}
/** Whatever answers requests: a provider, or stored answers in front of one. It throws unless the answer is whole. */
export interface ModelResponder {
    respond(request: ModelRequest, signal?: AbortSignal): Promise<AnswerPart[]>;
}
export declare function userMessage(text: string): Message;
export declare function answerText(answer: AnswerPart[]): string;
