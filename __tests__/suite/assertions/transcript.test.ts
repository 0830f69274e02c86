import { expect, test } from "@jest/globals";
import * as matchers from "../../../src/suite/assertions/transcript.ts";

const call = (name, args = {}, failed = undefined) => ({
  role: "tool",
  call: { name, arguments: args, failed },
  result: "",
});
const transcript = [
  { role: "user", text: "Buy shoes" },
  call("search", { query: "shoes", filter: { size: 9, color: "red" } }),
  { role: "assistant", text: "Found  the\nRoad Runner." },
  call("add", { id: 1 }),
  call("pay", {}, "Card declined"),
  call("add", { id: 2 }),
  { role: "assistant", text: "Sorry." },
];

test.each([
  ["calledToolOnce", ["search"], true],
  ["calledToolOnce", ["search", { query: "boots" }], false],
  ["calledToolOnce", ["add", { id: 1 }], false],
  ["calledToolOnce", ["pay"], false],
  ["calledToolWith", ["add", { id: 2 }], true],
  ["calledToolWith", ["add", { id: "2" }], false],
  ["calledToolWith", ["add", { absent: null }], false],
  ["calledToolWith", ["search", { filter: { color: "red", size: 9 } }], true],
  ["calledToolWith", ["search", { filter: { size: 9 } }], false],
  ["calledToolWith", ["search", { query: "SHOES" }, (a, b) => a === b.toLowerCase()], true],
  ["calledToolWith", ["pay", {}], false],
  ["neverCalledTool", ["pay"], false],
  ["neverCalledTool", ["refund"], true],
  ["failedToolCall", ["pay"], true],
  ["failedToolCall", ["add"], false],
  ["calledToolsInOrder", [["search", "add", "add"]], true],
  ["calledToolsInOrder", [["search", "search"]], false],
  ["calledToolsInOrder", [["add", "pay"]], false],
  ["calledNoTools", [], false],
  ["said", [" THE road  runner "], true],
  ["said", ["Runner. Sorry"], false],
  ["said", ["Buy shoes"], false],
  ["said", [/the\nRoad/], true],
  ["said", [/road/], false],
])("%s %j is %s", (name, args, pass) => {
  expect(Reflect.get(matchers, name)(transcript, ...args).pass).toBe(pass);
});

test("an order failure names the missing tool and the one before it", () => {
  expect(matchers.calledToolsInOrder(transcript.slice(3), ["add", "pay"]).message).toBe(
    [
      'Expected the model to call "add", then "pay", but no call to "pay" succeeded after "add".',
      "Calls made:",
      '  1. add {"id":1}',
      "  2. pay {} (failed: Card declined)",
      '  3. add {"id":2}',
    ].join("\n"),
  );
});

test("messages read rightly in both polarities", () => {
  expect(matchers.neverCalledTool([], "pay")).toEqual({
    pass: true,
    message: 'Expected the model not to call "pay".\nNo tool was called.',
    negatedMessage: 'Expected the model to call "pay".\nNo tool was called.',
  });
  expect(matchers.said(transcript.slice(-1), "sorry").negatedMessage).toBe(
    'Expected the model not to say "sorry".\nIt said:\n  1. "Sorry."',
  );
});

test("a global regex gives the same answer twice", () => {
  const regex = /Sorry/g;
  expect([1, 2].map(() => matchers.said(transcript.slice(-1), regex).pass)).toEqual([true, true]);
});
