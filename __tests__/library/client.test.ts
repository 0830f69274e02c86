import { createRequire } from "node:module";
import { expect, test } from "@jest/globals";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { packaged } from "../helpers/project.ts";
import { calling, startProvider } from "../helpers/provider.ts";

const { start } = createRequire(import.meta.url)("../../dist/index.js");

function app() {
  const server = new Server({ name: "notes", version: "1" }, { capabilities: { tools: {} } });
  const inputSchema = { type: "object" };
  const tools = [
    { name: "wipe", inputSchema },
    { name: "count", inputSchema, outputSchema: inputSchema },
  ];
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    if (params.name === "count") return { content: [] };
    const requestedSchema = { type: "object", properties: { sure: { type: "boolean" } } };
    const { content } = await server.elicitInput({ message: "Sure?", requestedSchema });
    const sampled = await server.createMessage({ messages: [], maxTokens: 9 });
    const { roots } = await server.listRoots();
    return { content: [{ type: "text", text: `${content.sure} ${sampled.content.text} ${roots[0].uri}` }] };
  });
  return server;
}

async function resultOf(tool, options) {
  const { model } = await startProvider(({ results }) => results[0] ?? calling(tool));
  const chat = await start({ model, ...options });
  await chat.send("Go").finally(chat.close);
  return chat.assistantTurns[0];
}

const answers = {
  elicit: { action: "accept", content: { sure: true } },
  sample: ({ maxTokens }) => `${maxTokens}`,
  roots: ["file:///notes"],
};

test("start() answers elicitation, sampling and roots", async () => {
  expect(await resultOf("wipe", { app, ...answers })).toBe("true 9 file:///notes");
  const server = packaged("@modelcontextprotocol/server-everything");
  expect(await resultOf("get-roots-list", { server, roots: answers.roots })).toContain("file:///notes");
});

test("send() rejects an answer that does not fit the form, and a result that a client would refuse", async () => {
  const elicit = { action: "accept", content: { sure: "yes" } };
  await expect(resultOf("wipe", { app, ...answers, elicit })).rejects.toThrow("does not fit the form");
  await expect(resultOf("count", { app })).rejects.toThrow("no structuredContent");
});
