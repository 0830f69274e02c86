import { describe, expect, test } from "@jest/globals";
import { recordedContract } from "../../src/runner/recorded-contract.ts";
import { aContract } from "../helpers/records.ts";
import { aTool, diff, diffTool, lines, object } from "./support.ts";

const STRING = { type: "string" };
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

describe("tools", () => {
  test("a break says when no fixture, on either side, calls the tool", () => {
    const base = { tools: [aTool("delete_relations")] };
    const head = {
      tools: [aTool("delete_relations", { inputSchema: object({ reason: STRING }, { required: ["reason"] }) })],
    };
    expect(diff(base, head)[0].message).toBe("`delete_relations` now requires `reason`; no fixture calls it");
    expect(diff(base, head, {}, { tools: ["delete_relations"] })[0].message).toBe(
      "`delete_relations` now requires `reason`",
    );
  });

  test.each([
    [{ annotations: { readOnlyHint: true } }, {}, ["routing: `t` now has `readOnlyHint: false`"]],
    [
      {},
      { annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true } },
      [],
    ],
    [{ annotations: { title: "Find" } }, { title: "Find" }, []],
    [{ title: "Find" }, { title: "Erase" }, ["routing: `t` changed its title"]],
    [
      {},
      { execution: { taskSupport: "later" } },
      ['breaking: `t` set `taskSupport` to `"later"`, which may refuse calls that worked'],
    ],
    [{ description: "Finds." }, {}, ["routing: `t` dropped its description"]],
    [{}, { execution: { taskSupport: "forbidden" } }, []],
    [{}, { execution: { taskSupport: "optional" } }, ["compatible: `t` can now be called with or without a task"]],
    [{}, { execution: { taskSupport: "required" } }, ["breaking: `t` must now be called as a task"]],
    [{ execution: { taskSupport: "optional" } }, {}, ["breaking: `t` can no longer be called as a task"]],
    [{}, { outputSchema: object() }, ["compatible: `t` now has an output schema"]],
    [{ outputSchema: object() }, {}, ["breaking: `t` no longer has an output schema"]],
    [{ inputSchema: undefined }, { inputSchema: object() }, []],
  ])("%j to %j", (base, head, expected) => {
    expect(lines(diffTool(base, head))).toEqual(expected);
  });

  test("order is no change", () => {
    expect(diff({ tools: [aTool("a"), aTool("b")] }, { tools: [aTool("b"), aTool("a")] })).toEqual([]);
  });

  test("a name cannot leave its backticks or its line", () => {
    expect(diff({}, { tools: [aTool("a`\n# b")] })[0].message).toBe("`a' # b` was added");
  });
});

describe("renames", () => {
  const inputSchema = object({ a: STRING, b: STRING });
  test.each([
    [aTool("getNote"), aTool("get_note")],
    [aTool("search"), aTool("notes_search")],
    [aTool("find", { description: "Finds notes." }), aTool("lookup", { description: "Finds notes." })],
    [aTool("notes_search"), aTool("search")],
    [aTool("find", { title: "Find notes" }), aTool("lookup", { title: "Find notes" })],
    [aTool("add", { inputSchema }), aTool("sum", { inputSchema })],
  ])("%j to %j is one finding", (old, current) => {
    expect(lines(diff({ tools: [old] }, { tools: [current] }, { tools: [current.name] }))).toEqual([
      `breaking: \`${old.name}\` was renamed to \`${current.name}\``,
    ]);
  });

  test("what changed inside is told under the new name", () => {
    const changes = diff(
      { tools: [aTool("getNote", { inputSchema })] },
      { tools: [aTool("get_note", { inputSchema: object({ a: STRING }) })] },
    );
    expect(changes.map(({ subject }) => subject)).toEqual(["getNote", "get_note"]);
    expect(changes[1].message).toContain("no longer accepts `b`");
  });

  test("a long description ties two tools though its first word changed", () => {
    const described = (name) => ({
      tools: [aTool(name, { description: `${name} the notes whose title or body has all of the given words` })],
    });
    expect(diff(described("find"), described("list"))[0].message).toContain("`find` was renamed to `list`");
  });

  test("a sign that several tools share pairs none of them", () => {
    const tools = (...names) => ({ tools: names.map((name) => aTool(name, { inputSchema })) });
    expect(lines(diff(tools("add"), tools("sum", "subtract")))[0]).toContain("`add` was removed");
  });

  test("tools that only look alike are not paired", () => {
    const byId = (name, description) => aTool(name, { description, inputSchema: object({ id: STRING }) });
    expect(
      lines(diff({ tools: [byId("delete_note", "Delete a note")] }, { tools: [byId("get_note", "Get a note")] })),
    ).toEqual(["breaking: `delete_note` was removed; no fixture calls it", "compatible: `get_note` was added"]);
  });
});

test.each([
  [[], [{ name: "a", required: true }], "breaking: Prompt `p` now requires `a`"],
  [[{ name: "a" }], [], "breaking: Prompt `p` no longer accepts `a`"],
  [[], [{ name: "a" }], "compatible: Prompt `p` now accepts an optional `a`"],
  [[{ name: "a", required: true }], [{ name: "a" }], "compatible: Prompt `p` no longer requires `a`"],
  [[{ name: "a" }], [{ name: "a", description: "A" }], "routing: Prompt `p` added the description of `a`"],
])("prompt arguments %j to %j", (base, head, line) => {
  const contract = (list) => ({ prompts: [{ name: "p", arguments: list }] });
  expect(lines(diff(contract(base), contract(head), { prompts: ["p"] }))).toEqual([line]);
});

test.each([
  ["prompts", { name: "p" }],
  ["resources", { uri: "n://1", name: "n" }],
])("a description in %s is routing", (list, item) => {
  expect(diff({ [list]: [item] }, { [list]: [{ ...item, description: "New" }] })).toMatchObject([
    { severity: "routing" },
  ]);
});

describe("resources", () => {
  const listing = (ids, more = {}) => ({ resources: ids.map((id) => ({ uri: `n://${id}`, name: "note", ...more })) });

  test("a lost URI is breaking only when a fixture reads it, on base or head", () => {
    expect(
      lines(diff(listing([1, 2, 3, 4]), listing([5]), { resources: ["n://1"] }, { resources: ["n://2"] })),
    ).toEqual([
      "breaking: Resource `n://1` is no longer listed, and a fixture reads it",
      "breaking: Resource `n://2` is no longer listed, and a fixture reads it",
      "compatible: The server no longer lists 2 resources that no fixture reads: `n://3`, `n://4`",
      "compatible: The server lists 1 new resource: `n://5`",
    ]);
  });

  test("so is another MIME type", () => {
    const changes = diff(listing([1, 2], { mimeType: "text/plain" }), listing([1, 2], { mimeType: "text/html" }), {
      resources: ["n://2"],
    });
    expect(changes.map(({ severity, subject }) => [severity, subject])).toEqual([
      ["breaking", "n://2"],
      ["compatible", "n://1"],
    ]);
  });

  test.each([
    ["text/plain", "text/html", "breaking"],
    ["text/plain", undefined, "breaking"],
    [undefined, "text/plain", "compatible"],
  ])("a template's MIME type going from %s to %s is %s", (base, head, severity) => {
    const contract = (mimeType) => ({ resource_templates: [{ uriTemplate: "n://{id}", name: "note", mimeType }] });
    expect(diff(contract(base), contract(head))).toMatchObject([{ severity }]);
  });

  test.each([
    [["n://{id}"], [], ["breaking: Template `n://{id}` was removed"]],
    [["n://{id}"], ["n://{note_id}"], []],
    [["n://{+id}"], ["n://{id}"], ["breaking: Template `n://{+id}` was renamed to `n://{id}`"]],
    [["n://{id}"], ["m://{id}"], ["breaking: Template `n://{id}` was renamed to `m://{id}`"]],
    [["n://{id}"], ["n://{id}{?page}"], ["compatible: Template `n://{id}{?page}` now accepts an optional `page`"]],
    [["n://{id}{?page}"], ["n://{id}"], ["breaking: Template `n://{id}` no longer accepts `page`"]],
    [["n://{id}{?page}", "n://{id}"], ["n://{id}"], ["breaking: Template `n://{id}{?page}` was removed"]],
  ])("templates %j to %j", (base, head, expected) => {
    const contract = (list) => ({ resource_templates: list.map((uriTemplate) => ({ uriTemplate, name: "note" })) });
    expect(lines(diff(contract(base), contract(head), { resources: ["n://1"] }))).toEqual(expected);
  });
});

test.each([
  [
    { resources: { subscribe: true } },
    { resources: {} },
    ["breaking: The server no longer declares the capability `resources.subscribe`"],
  ],
  [
    { tools: { listChanged: true } },
    { tools: { listChanged: false } },
    ["breaking: The server no longer declares the capability `tools.listChanged`"],
  ],
  [{}, { logging: {} }, ["compatible: The server now declares the capability `logging`"]],
  [{ tools: { listChanged: false }, experimental: {} }, { tools: {} }, []],
])("capabilities %j to %j", (base, head, expected) => {
  expect(lines(diff({ capabilities: base }, { capabilities: head }))).toEqual(expected);
});

test("instructions are routing, with both texts", () => {
  expect(diff({ instructions: "Be brief." }, { instructions: "Be bold." })).toMatchObject([
    { severity: "routing", subject: "instructions", before: "Be brief.", after: "Be bold." },
  ]);
});

describe("large changes read as a short list", () => {
  const ref = (name) => ({ $ref: `#/$defs/${name}` });
  const leaf = (maxLength) => ({ ...STRING, maxLength });

  /** Definitions that each use the next one twice, so that there are 2^60 paths to the last. */
  function fanOut(link, last) {
    const levels = times(60, (level) => [level, link(ref(level + 1), ref(level + 1))]);
    return { inputSchema: object({ x: ref(0) }, { $defs: { ...Object.fromEntries(levels), 60: last } }) };
  }

  test("2,000 renames, all of which the folded line keeps", () => {
    const changes = diff(
      { tools: times(2000, (n) => aTool(`getItem${n}`)) },
      { tools: times(2000, (n) => aTool(`get_item_${n}`)) },
    );
    expect(changes).toHaveLength(25);
    expect(changes[24].message).toBe(
      "There are 1976 more breaking changes, to `getItem24`, `getItem25`, `getItem26` and 1973 more",
    );
    expect(changes[24].folded.filter((sentence) => sentence.includes("was renamed"))).toHaveLength(1976);
  });

  test("one change to a recursive definition that 2,000 tools share", () => {
    const tools = (limit) => {
      const $defs = { Node: object({ label: leaf(limit), children: { type: "array", items: ref("Node") } }) };
      return times(2000, (n) => aTool(`t${n}`, { inputSchema: object({ a: ref("Node"), b: ref("Node") }, { $defs }) }));
    };
    expect(lines(diff({ tools: tools(9) }, { tools: tools(5) }))).toEqual([
      "breaking: `t0` lowered the maximum length of `a.label` from 9 to 5; likewise `t1`, `t2`, `t3` and 1996 more",
    ]);
  });

  test.each([
    ["properties", (a, b) => object({ a, b })],
    ["anyOf", (a, b) => ({ anyOf: [a, b] })],
    ["allOf", (a, b) => ({ allOf: [a, b] })],
    ["not", (a, b) => ({ not: object({ a, b }) })],
  ])("references that fan out through %s", (_keyword, link) => {
    const changes = lines(diffTool(fanOut(link, leaf(9)), fanOut(link, leaf(5))));
    expect(changes).toEqual([expect.stringMatching(/^breaking: `t` (lowered the maximum|changed the `not` rule)/)]);
  });

  test("unions that multiply run into the budget", () => {
    const schema = (limit) => ({
      inputSchema: object(
        { x: leaf(limit) },
        { allOf: times(40, (n) => ({ anyOf: [{ required: [`a${n}`] }, { required: [`b${n}`] }] })) },
      ),
    });
    expect(lines(diffTool(schema(5), schema(9)))).toEqual([
      "breaking: `t` changed its input schema in a way that may refuse calls that worked: it has too many combinations to compare",
    ]);
    expect(diffTool(schema(5), schema(5))).toEqual([]);
  });

  test.each([
    [500, /^compatible: `t` raised the maximum length/],
    [100_000, /^breaking: .* nested too deeply/],
  ])("%d levels of nesting", (depth, line) => {
    const schema = (limit) => ({ inputSchema: times(depth, Number).reduce((a) => object({ a }), leaf(limit)) });
    expect(lines(diffTool(schema(5), schema(10)))).toEqual([expect.stringMatching(line)]);
  });

  test.each([
    ["values", (length) => ({ enum: times(length, String) })],
    ["titled values", (length) => ({ oneOf: times(length, (n) => ({ const: n, title: `Value ${n}` })) })],
    [
      "tagged objects",
      (length) => ({ oneOf: times(length, (n) => object({ kind: { const: n } }, { required: ["kind"] })) }),
    ],
  ])("a union of 3,000 %s is graded within the budget", (_kind, union) => {
    const schema = (length) => ({ inputSchema: object({ x: union(length) }) });
    expect(lines(diffTool(schema(3000), schema(3001)))).toEqual([
      expect.stringMatching(/^compatible: `t` now also accepts/),
    ]);
  });

  test.each(["anyOf", "oneOf"])("so is %s over 50 objects that have no tag", (keyword) => {
    const branch = (n) =>
      object({ id: STRING, [`k${n}`]: STRING }, { required: [`k${n}`], additionalProperties: false });
    const schema = (length) => ({ inputSchema: object({ x: { [keyword]: times(length, branch) } }) });
    expect(lines(diffTool(schema(50), schema(51)))).toEqual(["compatible: `t` now accepts more forms of `x`"]);
  });

  test("many arguments with one change share a sentence", () => {
    const inputSchema = object(Object.fromEntries(times(50, (n) => [`a${n}`, STRING])));
    expect(lines(diffTool({ inputSchema }, {}))).toEqual([
      "breaking: `t` no longer accepts `a0`, `a1`, `a2` and 47 more",
    ]);
  });
});

test.each([
  ["t", { destructiveHint: true }, "breaking"],
  ["t", { readOnlyHint: false }, "breaking"],
  ["delete_project", undefined, "breaking"],
  ["get_drop_rate", undefined, "routing"],
  ["t", { destructiveHint: false }, "routing"],
])("%s with the hints %j that becomes read-only is %s", (name, annotations, severity) => {
  const [base, head] = [annotations, { readOnlyHint: true }].map((hints) => ({
    tools: [aTool(name, { annotations: hints })],
  }));
  expect(diff(base, head)).toMatchObject([{ severity }]);
});

test("@playwright/mcp 0.0.71: an argument that is renamed in many tools is one line", () => {
  const text = (description) => ({ type: "string", description });
  const server = (ref, start, end) => ({
    tools: [
      ...Array.from({ length: 16 }, (_, index) =>
        aTool(`t${index}`, {
          inputSchema: object({ [ref]: text("An element") }, { required: index % 2 ? [ref] : [] }),
        }),
      ),
      aTool("drag", { inputSchema: object({ [start]: text("An element"), [end]: text("An element") }) }),
    ],
  });
  const changes = diff(server("ref", "startRef", "endRef"), server("target", "startTarget", "endTarget"));
  expect(lines(changes)).toEqual(["breaking: `t0` renamed `ref` to `target`; likewise `t1`, `t2`, `t3` and 13 more"]);
  expect(changes[0].folded).toHaveLength(18);
});

test("a secret that one run hid and the other did not know is no change, and hides none", () => {
  const volatile = { literals: {}, patterns: [], at: 0 };
  const recorded = (engine, secret = "unused") => {
    const inputSchema = object({ engine: { enum: [engine, "mysql"], default: engine } });
    const tools = [aTool("query_warehouse", { description: "Asks the warehouse", inputSchema })];
    return recordedContract(aContract({ tools }), { text: (text) => text.replaceAll(secret, "***") }, volatile);
  };
  const [hidden, shown] = [recorded("warehouse", "warehouse"), recorded("warehouse")];
  const older = { ...hidden, hidden_values: undefined };
  expect([diff(hidden, shown), diff(shown, hidden), diff(older, shown)].flat()).toEqual([]);
  expect(diff(hidden, recorded("lakehouse", "warehouse"))[0].severity).toBe("breaking");
});
