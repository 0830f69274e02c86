import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  ConversationalTestCase,
  LLMTestCase,
  MCPPromptCall,
  MCPResourceCall,
  MCPServer,
  MCPToolCall,
  MCPUseMetric,
  MultiTurnMCPUseMetric,
  Turn,
} from "../../../src/library/metrics/index.ts";
import { loadTranscript } from "../../../src/llm/metrics/recorded.ts";
import { UsageError } from "../../../src/support/errors.ts";
import { createProject, ROOT } from "../../helpers/project.ts";
import { assistant, called, conversation, scored, single, user } from "./cases.ts";

describe("the classes", () => {
  test.each([
    [MCPServer, {}, "serverName is missing"],
    [MCPServer, { serverName: "a", transport: "ws" }, "transport must be one of stdio, sse, streamable-http"],
    [MCPServer, { serverName: "a", availableTools: { tools: [] } }, "availableTools must be a list"],
    [MCPServer, { serverName: "a", availableTools: ["search"] }, "availableTools[0] must be an object, not a string"],
    [MCPToolCall, { ...called(), result: "text" }, "result must be the tool's whole result"],
    [MCPToolCall, { ...called(), result: {} }, "content or structuredContent"],
    [MCPToolCall, { ...called(), args: undefined }, "args is missing"],
    [MCPResourceCall, { uri: "a://b", result: { content: [] } }, "an object with contents"],
    [MCPPromptCall, { name: "a", result: {} }, "an object with messages"],
    [LLMTestCase, { actualOutput: "a" }, "input is missing"],
    [LLMTestCase, undefined, "must be an object, not undefined"],
    [LLMTestCase, single({ mcpToolsCalled: [called(), { args: {} }] }), "mcpToolsCalled[1].name is missing"],
    [LLMTestCase, single({ mcpToolCalls: [called()] }), 'Did you mean "mcpToolsCalled"?'],
    [Turn, { role: "system", content: "a" }, "role must be one of user, assistant"],
    [ConversationalTestCase, { turns: [] }, "turns must be a list of at least one turn"],
    [ConversationalTestCase, single(), "turns is missing"],
    [MCPUseMetric, { threshold: 70 }, '"threshold" must be at most 1'],
    [MCPUseMetric, { strictMode: "false" }, '"strictMode" must be true or false'],
    [MCPUseMetric, { treshold: 0.9 }, 'Did you mean "threshold"?'],
    [MCPUseMetric, { model: {} }, "model must be a name"],
  ])("refuse bad fields (%#)", (Class, fields, message) => {
    expect(() => new Class(fields)).toThrow(message);
  });

  test.each([
    [MCPUseMetric, single({ mcpServers: undefined }), "mcpServers is missing or empty"],
    [MCPUseMetric, single({ actualOutput: " " }), "actualOutput is missing or empty"],
    [MCPUseMetric, conversation(user("a"), assistant("b")), "MCP Use takes an LLMTestCase"],
    [MultiTurnMCPUseMetric, { turns: [user("a"), assistant("b")], mcpServers: [] }, "mcpServers is missing or empty"],
  ])("cannot measure an unfit case (%#)", async (Class, fields, message) => {
    await expect(new Class({ model: () => scored(1) }).measure(fields)).rejects.toThrow(message);
  });
});

describe("a transcript file", () => {
  // Written by `model_dump_json` of DeepEval 4.3.1 with the Python MCP SDK 2.4.1, plainly and `by_alias`.
  const dump = (name) => join(ROOT, "__tests__/llm/metrics/dumps", name);
  const load = (content) => loadTranscript(createProject({ "chat.json": content }).path("chat.json"));

  test.each(["single-turn.json", "conversation-by-alias.json"])("is read as DeepEval dumps it: %s", async (name) => {
    const { transcript, servers } = await loadTranscript(dump(name));
    expect(transcript).toEqual([
      { role: "user", text: "Find shoes" },
      { role: "tool", call: { name: "compare", arguments: {}, primitive: "prompt" }, result: "Compare them" },
      { role: "tool", call: { name: "search", arguments: { query: "shoes" } }, result: '{"name":"Café Runner"}' },
      {
        role: "tool",
        call: { name: "search", arguments: {}, failed: "query is required" },
        result: "query is required",
      },
      { role: "tool", call: { name: "shop://returns", arguments: {}, primitive: "resource" }, result: "30 days" },
      { role: "assistant", text: "Try the Café Runner." },
    ]);
    expect(servers).toMatchObject([
      {
        name: "shop",
        contract: {
          tools: [{ name: "search", inputSchema: { properties: { query: { type: "string" } } } }],
          resources: [{ uri: "shop://returns" }],
          prompts: [{ name: "compare", arguments: [{ name: "ids", required: true }] }],
        },
      },
    ]);
  });

  test("may have a byte order mark and CRLF", async () => {
    const text = readFileSync(dump("single-turn.json"), "utf8").replaceAll("\n", "\r\n");
    expect(await load(`\ufeff${text}`)).toEqual(await loadTranscript(dump("single-turn.json")));
  });

  test("falls back on tools_called, and keeps the spelling of arguments", async () => {
    const tools_called = [{ name: "search", input_parameters: { max_price: 9 }, output: { hits: 0 } }];
    const { transcript } = await load({
      input: "a",
      actual_output: "b",
      mcp_servers: [],
      mcp_tools_called: [],
      tools_called,
    });
    expect(transcript[1]).toEqual({
      role: "tool",
      call: { name: "search", arguments: { max_price: 9 } },
      result: '{"hits":0}',
    });
  });

  test.each([
    ["{", "JSON"],
    [[single()], "must be an object, not a list"],
    [{ messages: [] }, "it needs turns"],
    [{ input: "a", mcp_servers: [] }, "actual_output is missing or empty"],
    [{ turns: [user("a"), { role: "assistant" }] }, "turns[1].content is missing"],
    [{ turns: [user("a"), assistant("b")] }, "mcp_servers is missing or empty"],
    [{ turns: [{ ...user("a"), tool_calls: [] }] }, "turns[0].tool_calls is not a field"],
  ])("is refused with the cause (%#)", async (content, message) => {
    const error = await load(content).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toContain(message);
    expect(error.message).toContain("chat.json");
  });
});
