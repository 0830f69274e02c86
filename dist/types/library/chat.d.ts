import type { LanguageModel } from "../llm/request.ts";
import type { AnyTools, ToolTypes } from "./options.ts";
/** A call that the model made. `failed` says why it failed: an error result, a refusal or unusable arguments. */
export type ChatCall<Tools extends ToolTypes = AnyTools> = {
    [Name in keyof Tools & string]: {
        name: Name;
        arguments: Tools[Name]["input"];
        failed?: string;
    };
}[keyof Tools & string];
export type ChatTurn<Tools extends ToolTypes = AnyTools> = {
    role: "user" | "assistant";
    text: string;
} | {
    role: "tool";
    call: ChatCall<Tools>;
    result: string;
};
/** A conversation between a model and a server's tools. */
export interface Chat<Tools extends ToolTypes = AnyTools> {
    readonly model: LanguageModel;
    readonly toolCalls: ChatCall<Tools>[];
    /** The text of each model step that had any. */
    readonly assistantTurns: string[];
    readonly turns: ChatTurn<Tools>[];
    /** One user turn, and all the model steps and tool calls that follow from it. */
    send(text: string): Promise<void>;
    /** Stops its servers. Under `mcp-eval-action/jest` or `/vitest`, the end of the test does this. */
    close(): Promise<void>;
}
