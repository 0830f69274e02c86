import { type CallFields, ConversationalTestCase, type ConversationalTestCaseFields, LLMTestCase, type LLMTestCaseFields } from "./test-cases.ts";
/** The `Client` of `@modelcontextprotocol/sdk` 1.x or `@modelcontextprotocol/client` 2.x. */
export interface TrackableClient {
    request(...args: never[]): unknown;
    getServerCapabilities(): unknown;
}
export interface Tracker {
    /** A single-turn case with the calls made since the last case or turn. */
    testCase(fields: Omit<LLMTestCaseFields, keyof CallFields | "mcpServers">): Promise<LLMTestCase>;
    /** Ends one exchange of a conversation, which gets the calls made since the last case or turn. */
    turn(exchange: {
        input: string;
        actualOutput: string;
    }): void;
    /** The turns since the last conversation, as a case. */
    conversation(fields?: Omit<ConversationalTestCaseFields, "turns" | "mcpServers">): Promise<ConversationalTestCase>;
    /** Gives the clients their own methods back. */
    stop(): void;
}
/** Records what an application does with its MCP clients, which it goes on using as before. */
export declare function track(...clients: TrackableClient[]): Tracker;
