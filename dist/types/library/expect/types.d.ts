import type { Chat } from "../chat.ts";
import type { AnyTools, Model, ToolTypes } from "../options.ts";
/** Such as `expect.any(String)`. */
export interface AsymmetricMatcher {
    asymmetricMatch(other: never): boolean;
}
/** A value of the type, in which any part may be an asymmetric matcher. */
export type Expected<T> = AsymmetricMatcher | (T extends object ? {
    [Key in keyof T]: Expected<T[Key]>;
} : T);
/** Some of a tool's arguments. */
export type ExpectedArguments<Input> = {
    [Key in keyof Input]?: Expected<Input[Key]>;
};
/** What a custom judge is asked. `transcript` is the conversation as text, a line for each turn. */
export interface JudgeRequest {
    criteria: string;
    transcript: string;
}
export interface JudgeVerdict {
    pass: boolean;
    reasoning?: string;
}
export interface JudgmentOptions {
    /** Default: the chat's model. */
    model?: Model;
    /** Decides in place of a model. */
    judge?: (request: JudgeRequest) => JudgeVerdict | PromiseLike<JudgeVerdict>;
}
/**
 * Each looks at the whole conversation so far. If `maxSteps` ended the latest turn, those that pass on something not
 * having happened fail.
 */
export interface ChatMatchers<Tools extends ToolTypes = AnyTools> {
    /** Exactly one call to the tool succeeded, and it has these arguments. */
    toHaveCalledToolOnce<Name extends keyof Tools>(name: Name, args?: ExpectedArguments<Tools[Name]["input"]>): void;
    /** Some call to the tool succeeded with these arguments. */
    toHaveCalledToolWith<Name extends keyof Tools>(name: Name, args: ExpectedArguments<Tools[Name]["input"]>): void;
    /** The model never tried the tool. */
    toNeverHaveCalledTool(name: keyof Tools): void;
    /** A call to the tool failed. */
    toHaveFailedToolCall(name: keyof Tools): void;
    /** One assistant turn has the text, whatever its case and spacing, or matches the pattern. */
    toHaveSaid(text: string | RegExp): void;
    /** Calls to these tools succeeded in this order, with any others between them. */
    toHaveCalledToolsInOrder(first: keyof Tools, ...others: (keyof Tools)[]): void;
    /** The model tried no tool. */
    toHaveCalledNoTools(): void;
    /** A judge finds that the conversation meets the criteria. Await it. */
    toPassJudgment(criteria: string, options?: JudgmentOptions): Promise<void>;
}
export type ExpectChat = <Tools extends ToolTypes>(chat: Chat<Tools>) => ChatMatchers<Tools> & {
    not: ChatMatchers<Tools>;
};
