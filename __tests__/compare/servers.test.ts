import { expect, test } from "@jest/globals";
import { compareRuns } from "../../src/compare/compare.ts";
import { aCase, aContract, aRun, aServer, aStep } from "../support/records.ts";

const offering = (names) =>
  aContract({
    tools: names.map((name) => ({
      name,
      description: name,
      inputSchema: { type: "object", properties: { [name]: {} } },
    })),
  });
const inline = (cases, ...tools) => aServer({ id: `server of ${cases[0]}`, cases, contract: offering(tools) });
const named = (name, cases, ...tools) => aServer({ name, cases, contract: offering(tools) });

function runOf(servers, fields = {}) {
  const names = [...new Set(servers.flatMap(({ cases }) => cases))];
  return aRun({
    servers,
    cases: names.map((case_name) => aCase({ case_name, steps: [aStep({ tool: case_name })] })),
    ...fields,
  });
}

test.each([
  [
    "by name, whatever their cases",
    [named("a", ["1"], "x", "y"), named("b", ["2"], "z")],
    [named("b", ["1"], "z"), named("a", ["2"], "x")],
    ["y"],
  ],
  [
    "by their cases",
    [inline(["1", "2"], "x", "y"), inline(["3"], "z")],
    [inline(["3"], "z"), inline(["2"], "x")],
    ["y"],
  ],
  [
    "when one gets a name",
    [inline(["1"], "x", "y"), inline(["2"], "z")],
    [named("a", ["1"], "x"), inline(["2"], "z")],
    ["y"],
  ],
  ["when the suite was rewritten around the only one", [inline(["1"], "x", "y")], [inline(["2"], "x")], ["y"]],
  [
    "when one case moves to a variant",
    [inline(["1", "2", "3"], "x", "y")],
    [inline(["1"], "x"), inline(["2", "3"], "x", "y")],
    [],
  ],
  ["when a case has two", [inline(["1"], "x"), inline(["1"], "z")], [inline(["1"], "z"), inline(["1"], "x")], []],
  [
    "with one finding for two variants",
    [inline(["1"], "x", "y"), inline(["2"], "x", "y")],
    [inline(["1"], "x"), inline(["2"], "x")],
    ["y"],
  ],
  [
    "and a named one that is gone may break its clients",
    [named("a", ["1"], "x"), named("b", [], "z")],
    [named("a", ["1"], "x")],
    ["b"],
  ],
  [
    "and an unread contract is not everything removed",
    [named("a", ["1"], "x")],
    [{ ...named("a", ["1"]), contract: undefined, error: "crashed" }],
    [],
  ],
])("servers are paired %s", (_name, base, head, broken) => {
  const { contract } = compareRuns(runOf(base), runOf(head));
  expect(contract.filter(({ severity }) => severity === "breaking").map(({ subject }) => subject)).toEqual(broken);
});

test("only lint that the same server did not have is new", () => {
  const finding = (server, subject) => ({ rule: "tool-name", level: "error", server, subject, message: "" });
  const base = runOf([inline(["1", "2"]), named("b", ["3"])], { lint: [finding("server of 1", "old")] });
  const lint = [
    finding("server of 2", "old"),
    finding("server of 2", "fresh"),
    finding("b", "old"),
    finding("server of 4", "old"),
  ];
  const head = runOf([inline(["2"]), named("b", ["3"]), inline(["4"])], { lint });
  expect(compareRuns(base, head).new_lint).toEqual([lint[1], lint[2]]);
});
