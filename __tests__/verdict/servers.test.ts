import { expect, test } from "@jest/globals";
import { lintServer } from "../../src/contract/lint.ts";
import { compareRuns } from "../../src/verdict/outcome.ts";
import { aCase, aContract, aRun, aServer, aStep } from "../helpers/records.ts";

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
    "with a finding each for two named ones",
    [named("a", ["1"], "x", "y"), named("b", ["2"], "x", "y")],
    [named("a", ["1"], "x"), named("b", ["2"], "x")],
    ["y", "y"],
  ],
  [
    "never by guess when several are left over",
    [named("a", ["1"], "x"), named("b", ["2"], "z")],
    [named("c", ["3"], "x")],
    ["a", "b"],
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

test("a server is followed through the renaming of its cases", () => {
  const base = runOf([inline(["1"], "x", "y"), inline(["2"], "z")]);
  const cases = base.cases.map((result) => ({ ...result, case_name: `new ${result.case_name}` }));
  const head = aRun({ cases, servers: [inline(["new 1"], "x"), inline(["new 2"], "z")] });
  expect(compareRuns(base, head).contract).toMatchObject([{ severity: "breaking", subject: "y" }]);
});

test("a resource that only base's fixtures read can still break", () => {
  const runWith = (resources, steps) =>
    aRun({
      servers: [aServer({ name: "a", contract: aContract({ resources }) })],
      cases: [aCase({ servers: ["a"], steps })],
    });
  const base = runWith([{ uri: "n://1", name: "n" }], [aStep({ kind: "resource", tool: "n://1" })]);
  expect(compareRuns(base, runWith([], [aStep()])).contract).toMatchObject([{ severity: "breaking" }]);
});

test.each([
  ["under another rule", {}, { rule: "root-type" }, 1],
  ["at another level", {}, { level: "error" }, 1],
  ["on a new server", {}, { server: "b", subject: "fresh" }, 1],
  ["on a server that did not start on base", { contract: undefined }, { subject: "fresh" }, 0],
])("lint %s", (_name, baseServer, difference, count) => {
  const finding = { rule: "tool-name", level: "warning", server: "a", subject: "t", message: "" };
  const base = runOf([{ ...named("a", ["1"]), ...baseServer }], { lint: [finding] });
  const head = runOf([named("a", ["1"]), named("b", ["2"])], { lint: [{ ...finding, ...difference }] });
  expect(compareRuns(base, head).new_lint).toHaveLength(count);
});

test("what base was not looked at or probed for is not new, unless every client sees it", () => {
  const bad = (name) => ({ name, inputSchema: {} });
  const before = named("a", ["1"], "x");
  const contract = aContract({ tools: [...before.contract.tools, bad("plain")] });
  const looks = { capable: { contract: aContract({ tools: [...contract.tools, bad("asking")] }) } };
  const after = { ...before, contract, looks };
  const crash = (subject) => ({ rule: "probe-crash", level: "error", server: "a", subject, message: "" });
  const head = runOf([after], { lint: [...lintServer(after, {}), crash("x"), crash("plain")] });
  const fresh = (base) => compareRuns(base, head).new_lint.map(({ rule, subject }) => `${rule} ${subject}`);
  expect(fresh(runOf([before]))).toEqual(["root-type plain", "probe-crash plain"]);
  const probes = { servers: [{ server: "a", faults: [] }] };
  expect(fresh(runOf([{ ...before, looks: {} }], { probes }))).toEqual([
    "root-type plain",
    "root-type asking",
    "probe-crash x",
    "probe-crash plain",
  ]);
});

test("a crash in a template that base had, and did not probe, is not new", () => {
  const contract = aContract({ resource_templates: [{ name: "note", uriTemplate: "note://{id}" }] });
  const server = { ...named("a", ["1"]), contract };
  const lint = [{ rule: "probe-crash", level: "error", server: "a", subject: "note://{id}", message: "" }];
  expect(compareRuns(runOf([server]), runOf([server], { lint })).new_lint).toEqual([]);
  expect(compareRuns(runOf([named("a", ["1"])]), runOf([server], { lint })).new_lint).toEqual(lint);
});
