import { expect, test } from "@jest/globals";
import { coverageOf, usageOf } from "../../src/contract/coverage.ts";
import { fitsTemplate } from "../../src/contract/uri-template.ts";
import { aCase, aContract, aServer, aStep } from "../helpers/records.ts";
import { aTool } from "./support.ts";

const onServer = (fields) => aCase({ servers: ["server"], ...fields });
const said = (call) => ({ role: "tool", call: { arguments: {}, ...call }, result: "" });

test("only calls that reached this server count", () => {
  const transcript = [said({ name: "chosen" }), said({ name: "stubbed", stubbed: true })];
  const cases = [
    onServer({ steps: [aStep({ tool: "passed" }), aStep({ tool: "failed", status: "fail" })] }),
    onServer({ steps: [aStep({ tool: "skipped", status: "skip" }), aStep({ tool: "elsewhere", server: "other" })] }),
    onServer({ steps: [aStep({ kind: "say", tool: "" })], models: { transcript } }),
    onServer({ mode: "transcript", steps: [], models: { transcript: [said({ name: "recorded" })] } }),
    aCase({ mode: "simulation", steps: [aStep({ tool: "simulated", mode: "simulation" })] }),
  ];
  expect([...usageOf(aServer(), cases).tools]).toEqual(["passed", "failed", "chosen"]);
});

test("a request step counts as the call that it makes, and a tool that only some clients get counts too", () => {
  const request = (tool, input) => aStep({ kind: "request", tool, input });
  const steps = [
    request("tools/call", { name: "a" }),
    request("completion/complete", { name: "b" }),
    request("tools/list", {}),
  ];
  const looks = { capable: { contract: aContract({ tools: [aTool("a"), aTool("b")] }) } };
  const server = aServer({ contract: aContract({ tools: [aTool("a")] }), looks });
  expect(coverageOf([server], [onServer({ steps })])).toMatchObject({
    tools: 2,
    tools_covered: 1,
    unused: [{ tools: ["b"] }],
  });
});

test("coverage names what no case uses", () => {
  const contract = aContract({
    tools: [aTool("used"), aTool("idle", { description: "é" })],
    resources: [{ uri: "n://index", name: "index" }],
    resource_templates: ["n://notes/{id}", "n://tags/{id}"].map((uriTemplate) => ({ uriTemplate, name: "n" })),
    prompts: [{ name: "used" }],
  });
  const steps = [
    aStep({ tool: "used" }),
    aStep({ tool: "unlisted" }),
    aStep({ kind: "resource", tool: "n://notes/1" }),
  ];
  expect(
    coverageOf([aServer({ contract }), aServer({ name: "unstarted", contract: undefined })], [onServer({ steps })]),
  ).toEqual({
    tools: 2,
    tools_covered: 1,
    tool_list_bytes: JSON.stringify(contract.tools).length + 1,
    unused: [{ server: "server", tools: ["idle"], resources: ["n://index", "n://tags/{id}"], prompts: ["used"] }],
  });
});

test.each([
  ["n://{id}", "n://7", true],
  ["n://{id}", "n://{{steps.create.json.id}}", true],
  ["n://{id}", "n://", false],
  ["n://{id}", "n://7/tags", false],
  ["n://{id}.md", "n://a.b.md", true],
  ["file:///{+path}", "file:///a/b", true],
  ["n://a{/parts*}", "n://a/b/c", true],
  ["n://a{?q,page}", "n://a", true],
  ["n://a{?q,page}", "n://a?q=1&page=2", true],
  ["n://a{?q}", "n://ab", false],
  [`n://${"{a}".repeat(40)}!`, `n://${"a".repeat(200)}`, false],
])("%s against %s", (template, uri, fits) => {
  expect(fitsTemplate(uri, template)).toBe(fits);
});
