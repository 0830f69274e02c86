import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { LINT_RULES, lintServer } from "../../src/contract/lint.ts";
import { aContract, aServer } from "../helpers/records.ts";
import { aTool, object } from "./support.ts";

const ARRAY = { type: "array" };
const lint = (tools, fields = {}, levels = {}) =>
  lintServer(aServer({ contract: aContract({ tools }), ...fields }), levels);
const found = (inputSchema) => lint([aTool("t", { inputSchema })]).map(({ rule, subject }) => `${rule} ${subject}`);

test.each([
  ...["anyOf", "oneOf", "allOf"].map((keyword) => [object({}, { [keyword]: [object()] }), "root-union t"]),
  [object({ x: { type: ["null", "array"] } }), "array-items t.x"],
  [object({ x: { ...ARRAY, items: [{}] } }), "tuple-items t.x"],
  [object({ "a[]": {} }), "argument-name t.a[]"],
  [object({ x: { type: "string", enum: ["", "a"] } }), "enum-values t.x"],
  [object({}, { not: { required: ["a"] } }), "root-union t"],
  [{ type: "object" }, "object-properties t"],
  [object({ x: object({ a: {} }, { required: ["b"] }) }), "undeclared-required t.x"],
  [object({ x: { $ref: "#/$defs/Gone" } }), "invalid-schema t.inputSchema.x.$ref"],
  [object({ x: { $ref: "#gone" } }), "invalid-schema t.inputSchema.x.$ref"],
  [object({ x: { $ref: "other.json" } }), "invalid-schema t.inputSchema.x.$ref"],
  [object({ x: { type: "Date" } }), "invalid-schema t.inputSchema.x.type"],
  [object({ x: { required: true } }), "invalid-schema t.inputSchema.x.required"],
  [object({ oneOf: [object()] }), "invalid-schema t.inputSchema.properties.oneOf"],
  [object({ x: object({ type: "string" }) }), "invalid-schema t.inputSchema.x.properties.type"],
])("%j is refused", (schema, finding) => {
  expect(found(schema)).toEqual([finding]);
});

test.each([
  [45, []],
  [46, ["tool-name-length"]],
  [128, ["tool-name-length"]],
  [129, ["tool-name"]],
])("a tool name of %i characters", (length, rules) => {
  expect(lint([aTool("a".repeat(length))]).map(({ rule }) => rule)).toEqual(rules);
});

test("data and property names are not keywords", () => {
  const names = object({ items: { type: "string" }, enum: { type: "string" }, type: { const: "array" }, anyOf: {} });
  expect(found(object({ names, data: { default: ARRAY, examples: [{ enum: [] }], const: { items: [] } } }))).toEqual(
    [],
  );
});

test("faults are found wherever a schema can be", () => {
  const schema = object(
    { items: { anyOf: [{ type: "array", items: object({ enum: ARRAY }) }] }, map: { additionalProperties: ARRAY } },
    { $defs: { Unused: ARRAY } },
  );
  expect(found(JSON.parse(JSON.stringify(schema))).sort()).toEqual([
    "array-items t.$defs.Unused",
    "array-items t.items[].enum",
    "array-items t.map.*",
  ]);
});

test("a subject stays the same when its schema moves into a recursive definition", () => {
  const $defs = { Node: object({ tags: ARRAY, next: { $ref: "#/$defs/Node" } }) };
  expect(found(object({ node: { $ref: "#/$defs/Node" } }, { $defs }))).toEqual(
    found(object({ node: object({ tags: ARRAY }) })),
  );
});

test.each([undefined, null, "object", [], { type: ["object"] }])("the input schema %j is one error", (schema) => {
  expect(found(schema)).toEqual(["root-type t"]);
});

test("an output schema need be an object only on older revisions", () => {
  const rules = (protocol_version) =>
    lint([aTool("t", { outputSchema: ARRAY })], { protocol_version }).map(({ rule }) => rule);
  expect([rules("2025-11-25"), rules("2026-07-28")]).toEqual([["output-root-type"], []]);
});

test("a reference may lead to an anchor, an id or any part", () => {
  const $defs = { A: { $anchor: "a" }, B: { $id: "b.json", $defs: { C: {} }, not: { $ref: "#/$defs/C" } } };
  const references = ["#", "#a", "b.json", "b.json#/$defs/C", "#/properties/p0", "#/components/D"];
  const properties = Object.fromEntries(references.map(($ref, index) => [`p${index}`, { $ref }]));
  expect(found(object(properties, { $defs, components: { D: {} } }))).toEqual([]);
});

test("what MCP allows and only some hosts refuse is a warning", () => {
  const many = Array.from({ length: 127 }, (_, index) => aTool(`t${index}`));
  const tools = [aTool("admin.tools.list"), aTool("long", { description: "x".repeat(2049) }), ...many];
  expect(lint(tools, { outlives_input: true }).map(({ level, rule }) => `${level} ${rule}`)).toEqual(
    ["outlives-input", "tool-name-dot", "description-length", "tool-count"].map((rule) => `warning ${rule}`),
  );
  expect(lint([aTool("long", { description: "x".repeat(2048) }), ...many], { outlives_input: false })).toEqual([]);
});

test("a name used three times is one finding", () => {
  expect(lint([aTool("a"), aTool("a"), aTool("b"), aTool("a")])).toMatchObject([
    { rule: "duplicate-tool", subject: "a" },
  ]);
});

test("noise is quoted, under a subject that does not depend on it", () => {
  const [first, second] = ["Up on 4001", "Up on 4002"].map((line) => lint([], { stdout_noise: [line] })[0]);
  expect(first.message).toContain("`Up on 4001`");
  expect(first.subject).toBe(second.subject);
});

test("a level can be changed, and a rule turned off", () => {
  const tools = [aTool("a b", { inputSchema: object({ x: ARRAY }) })];
  expect(lint(tools, {}, { "tool-name": "off", "array-items": "warning" })).toMatchObject([
    { rule: "array-items", level: "warning" },
  ]);
});

test("the manual gives every rule with its level and reason", () => {
  const manual = readFileSync(new URL("../../docs/contract.md", import.meta.url), "utf8");
  for (const { id, level, reason } of LINT_RULES) expect(manual).toContain(`| \`${id}\` | ${level} | ${reason} |`);
});
