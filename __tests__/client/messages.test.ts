import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { outputOf } from "../../src/client/content.ts";
import { listContract } from "../../src/client/listing.ts";
import { createLineReader } from "../../src/client/stdio-link.ts";
import { toolboxOf } from "../../src/client/toolbox.ts";

test("messages survive any chunk boundaries and either line ending", () => {
  const messages = fc.array(fc.string({ unit: "binary" }).map((text) => JSON.stringify({ text })));
  const property = fc.property(
    messages,
    fc.array(fc.nat(400)),
    fc.constantFrom("\n", "\r\n", "\n\n"),
    (sent, cuts, ending) => {
      const bytes = Buffer.from(sent.map((line) => line + ending).join(""));
      const received = [];
      const read = createLineReader((line) => received.push(line));
      const bounds = [0, ...cuts.sort((a, b) => a - b)];
      for (const [index, start] of bounds.entries()) read(bytes.subarray(start, bounds[index + 1]));
      expect(received).toEqual(sent);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

const text = (value) => ({ type: "text", text: value });
const ABC = "3 bytes, sha256 ba7816bf8f01cfea";

test.each([
  ["tool", { content: [text("a"), text("b")], structuredContent: { n: 1 } }, "a\nb"],
  ["tool", { content: [], structuredContent: { n: 1 } }, '{"n":1}'],
  ["tool", { content: [{ type: "image", mimeType: "image/png", data: btoa("abc") }] }, `[image image/png, ${ABC}]`],
  ["tool", { content: [{ type: "audio", mimeType: "audio/wav", data: btoa("abc") }] }, `[audio audio/wav, ${ABC}]`],
  ["tool", { content: [{ type: "resource", resource: { uri: "a://b", text: "abc" } }] }, "[resource a://b]\nabc"],
  ["tool", { content: [{ type: "resource_link", uri: "a://b", name: "b" }] }, "[resource_link a://b]"],
  ["resource", { contents: [{ text: "a" }, { blob: btoa("abc") }] }, `a\n[blob, ${ABC}]`],
  [
    "prompt",
    {
      messages: [
        { role: "user", content: text("a") },
        { role: "assistant", content: text("b") },
      ],
    },
    "a\nb",
  ],
])("the output of a %s result %j", (kind, result, output) => {
  expect(outputOf(kind, result)).toBe(output);
});

const listTools = (fetchPage) => listContract({ capabilities: { tools: {} } }, fetchPage);

test("a list is read past the SDK's 64 pages, up to the stated limit", async () => {
  const pages =
    (total) =>
    async (_method, cursor = "1") => ({
      tools: [{ name: cursor }],
      nextCursor: Number(cursor) < total ? String(Number(cursor) + 1) : null,
    });
  expect((await listTools(pages(1000))).tools).toHaveLength(1000);
  await expect(listTools(pages(1001))).rejects.toThrow("limit of 1000 pages");
});

test.each([[undefined], [{}], [{ tools: [{ description: "no name" }] }]])(
  "a tool list of %j is an error, not an empty list",
  async (page) => {
    await expect(listTools(async () => page)).rejects.toThrow("tools/list");
  },
);

test("a server with resources need not list templates", async () => {
  const fetchPage = async (method) =>
    method === "resources/list" ? { resources: [{ name: "a", uri: "a://", title: null }] } : undefined;
  const contract = await listContract({ capabilities: { resources: {} } }, fetchPage);
  expect([contract.resources, contract.resource_templates]).toEqual([[{ name: "a", uri: "a://" }], []]);
});

test("a server that declares nothing still has its tools listed", async () => {
  expect((await listContract({ capabilities: {} }, async () => ({ tools: [{ name: "a" }] }))).tools).toHaveLength(1);
  expect((await listContract({ capabilities: {} }, async () => undefined)).tools).toEqual([]);
});

test("a model is not shown a tool that is kept for an app", async () => {
  const seenBy = (name, visibility) => ({ name, _meta: { ui: { visibility } } });
  const contract = await listTools(async () => ({
    tools: [{ name: "plain" }, seenBy("app", ["app"]), seenBy("both", ["model", "app"])],
  }));
  expect(toolboxOf([{ contract }], {}).tools.map(({ name }) => name)).toEqual(["plain", "both"]);
});
