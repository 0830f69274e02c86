import { afterEach, describe, expect, test } from "@jest/globals";
import { Client as Client2 } from "@modelcontextprotocol/client";
import { StdioClientTransport as Stdio2 } from "@modelcontextprotocol/client/stdio";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Stdio1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { MCPUseMetric, track } from "../../../src/library/metrics/index.ts";
import { packaged, serverScript } from "../../helpers/project.ts";
import { scored, scripted } from "./cases.ts";

const INFO = { name: "host", version: "1.0.0" };
const MODERN = { versionNegotiation: { mode: { pin: "2026-07-28" } } };
const exchange = { input: "Do it", actualOutput: "Done." };
const names = (items) => items.map(({ name }) => name);

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((client) => client.close())));

describe.each([
  ["SDK 1.x", () => new Client1(INFO), Stdio1],
  ["SDK 2.x", () => new Client2(INFO), Stdio2],
  ["SDK 2.x on revision 2026-07-28", () => new Client2(INFO, MODERN), Stdio2],
])("track with %s", (_name, create, Transport) => {
  async function connected(name = "notes", client = create()) {
    const args = [serverScript("__tests__/llm/metrics/paged-server.mjs"), name];
    await client.connect(new Transport({ command: process.execPath, args }));
    opened.push(client);
    return client;
  }

  test("records every page, and calls of each kind in their order, failed ones too", async () => {
    const client = create();
    const tracker = track(client);
    await connected("notes", client);
    await client.readResource({ uri: "notes://index" });
    const args = { say: "hello" };
    const result = await client.callTool({ name: "echo", arguments: args });
    expect(result.content).toEqual([{ type: "text", text: "hello" }]);
    args.say = "changed later";
    result.content.pop();
    await client.getPrompt({ name: "draft", arguments: { topic: "Milk" } });
    await client.callTool({ name: "refuse" });
    await expect(client.callTool({ name: "throw" })).rejects.toThrow("it broke");
    await expect(client.readResource({ uri: "notes://gone" })).rejects.toThrow("no such note");
    await client.request({ method: "tools/call", params: { name: "grow" } }, CallToolResultSchema);
    await client.close();

    const testCase = await tracker.testCase(exchange);
    expect(testCase.mcpServers).toMatchObject([
      { serverName: "notes", availableResources: [{ uri: "notes://index" }], availablePrompts: [{ name: "draft" }] },
    ]);
    expect(names(testCase.mcpServers[0].availableTools)).toEqual(["echo", "refuse", "throw", "grow", "crash", "grown"]);
    const { model, prompts } = scripted(scored(1));
    await new MCPUseMetric({ model }).measure(testCase);
    expect(prompts[0].match(/^\w+ call: .*/gm)).toEqual([
      'resource call: "notes://index" with {} returned "Milk"',
      'tool call: "echo" with {"say":"hello"} returned "hello"',
      'prompt call: "draft" with {"topic":"Milk"} returned "Draft it"',
      'tool call: "refuse" with {} FAILED with "refuse"',
      expect.stringMatching(/"throw" with {} FAILED with .*it broke/),
      expect.stringMatching(/"notes:\/\/gone" with {} FAILED with .*no such note/),
      'tool call: "grow" with {} returned "grow"',
    ]);
  });

  test("follows several clients over several turns, a crash included, until it is stopped", async () => {
    const [notes, shop] = await Promise.all([connected("notes"), connected("shop")]);
    const tracker = track(notes, shop);
    await Promise.all([notes.callTool({ name: "echo" }), shop.callTool({ name: "refuse" })]);
    await expect(tracker.conversation()).rejects.toThrow("End each exchange with turn(");
    tracker.turn(exchange);
    tracker.turn({ input: "Thanks", actualOutput: "Welcome." });
    await expect(shop.callTool({ name: "crash" })).rejects.toThrow();
    tracker.turn(exchange);

    const { turns, mcpServers, name } = await tracker.conversation({ name: "three" });
    expect(name).toBe("three");
    expect(mcpServers.map((server) => [server.serverName, server.availableTools.length])).toEqual([
      ["notes", 5],
      ["shop", 5],
    ]);
    const responses = turns.filter(({ role }) => role === "assistant");
    expect(responses.map((turn) => names(turn.mcpToolsCalled))).toEqual([["echo", "refuse"], [], ["crash"]]);

    tracker.stop();
    await notes.callTool({ name: "echo" });
    expect((await tracker.testCase(exchange)).mcpToolsCalled).toEqual([]);
  });

  test("says so when the client never connected", async () => {
    await expect(track(create()).testCase(exchange)).rejects.toThrow("never connected");
  });
});

test("track records a call that runs as a task", async () => {
  const client = new Client1(INFO);
  await client.connect(new Stdio1({ ...packaged("@modelcontextprotocol/server-everything"), stderr: "ignore" }));
  opened.push(client);
  const tracker = track(client);
  const call = { name: "simulate-research-query", arguments: { topic: "shoes" } };
  const first = await client.experimental.tasks.callToolStream(call, undefined, { task: {} }).next();
  expect(first.value.type).toBe("taskCreated");
  expect((await tracker.testCase(exchange)).mcpToolsCalled).toMatchObject([{ name: call.name, args: call.arguments }]);
});

test("track refuses what is not a client", () => {
  expect(() => track({})).toThrow("takes a Client");
  expect(() => track()).toThrow("at least one");
});
