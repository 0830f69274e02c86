import { UsageError } from "../../support/errors.ts";
import { objectIn } from "../../support/json.ts";
import {
  type CallFields,
  ConversationalTestCase,
  type ConversationalTestCaseFields,
  LLMTestCase,
  type LLMTestCaseFields,
  MCPPromptCall,
  MCPResourceCall,
  MCPServer,
  MCPToolCall,
  Turn,
} from "./test-cases.ts";
import { type WatchedCall, watchClient } from "./watch-client.ts";

/** The `Client` of `@modelcontextprotocol/sdk` 1.x or `@modelcontextprotocol/client` 2.x. */
export interface TrackableClient {
  request(...args: never[]): unknown;
  getServerCapabilities(): unknown;
}

export interface Tracker {
  /** A single-turn case with the calls made since the last case or turn. */
  testCase(fields: Omit<LLMTestCaseFields, keyof CallFields | "mcpServers">): Promise<LLMTestCase>;
  /** Ends one exchange of a conversation, which gets the calls made since the last case or turn. */
  turn(exchange: { input: string; actualOutput: string }): void;
  /** The turns since the last conversation, as a case. */
  conversation(fields?: Omit<ConversationalTestCaseFields, "turns" | "mcpServers">): Promise<ConversationalTestCase>;
  /** Gives the clients their own methods back. */
  stop(): void;
}

/** Records what an application does with its MCP clients, which it goes on using as before. */
export function track(...clients: TrackableClient[]): Tracker {
  if (clients.length === 0) throw new UsageError("track() needs at least one MCP client");
  const calls: WatchedCall[] = [];
  const exchanges: { input: string; actualOutput: string; calls: WatchedCall[] }[] = [];
  const watched = [...new Set(clients)].map((client) => watchClient(client, (call) => calls.push(call)));

  async function takeServers(): Promise<MCPServer[]> {
    const listings = await Promise.all(watched.map(({ takeListing }) => takeListing()));
    return listings.map(
      ({ name, contract }) =>
        new MCPServer({
          serverName: name,
          availableTools: contract.tools,
          availableResources: contract.resources,
          availableResourceTemplates: contract.resource_templates,
          availablePrompts: contract.prompts,
        }),
    );
  }

  return {
    async testCase(fields) {
      const called = await callFieldsOf(calls.splice(0));
      return new LLMTestCase({ ...fields, ...called, mcpServers: await takeServers() });
    },
    turn({ input, actualOutput }) {
      exchanges.push({ input, actualOutput, calls: calls.splice(0) });
    },
    async conversation(fields) {
      if (exchanges.length === 0 || calls.length > 0) {
        throw new UsageError("End each exchange with turn({ input, actualOutput }) before you call conversation()");
      }
      const turns = await Promise.all(
        exchanges
          .splice(0)
          .map(async (exchange) => [
            new Turn({ role: "user", content: exchange.input }),
            new Turn({ role: "assistant", content: exchange.actualOutput, ...(await callFieldsOf(exchange.calls)) }),
          ]),
      );
      return new ConversationalTestCase({ ...fields, turns: turns.flat(), mcpServers: await takeServers() });
    },
    stop() {
      for (const { stop } of watched) stop();
    },
  };
}

async function callFieldsOf(calls: WatchedCall[]): Promise<CallFields> {
  const mcpToolsCalled: MCPToolCall[] = [];
  const mcpResourcesCalled: MCPResourceCall[] = [];
  const mcpPromptsCalled: MCPPromptCall[] = [];
  for (const [order, { kind, params, result }] of calls.entries()) {
    const answered = { result: await result, order };
    const named = { name: String(params.name), args: objectIn(params.arguments) };
    if (kind === "tool") mcpToolsCalled.push(new MCPToolCall({ ...named, ...answered }));
    else if (kind === "prompt") mcpPromptsCalled.push(new MCPPromptCall({ ...named, ...answered }));
    else mcpResourcesCalled.push(new MCPResourceCall({ uri: String(params.uri), ...answered }));
  }
  return { mcpToolsCalled, mcpResourcesCalled, mcpPromptsCalled };
}
