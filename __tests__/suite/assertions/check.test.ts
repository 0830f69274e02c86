import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { checkStep } from "../../../src/suite/assertions/registry.ts";
import { snapshotFile } from "../../../src/suite/assertions/snapshot.ts";
import { createProject } from "../../helpers/project.ts";

const check = (expected, seen) =>
  checkStep(expected, {
    target: "probe",
    output: "",
    duration_ms: 10,
    volatile: { literals: {}, patterns: [], at: 0 },
    redact: (text) => text.replaceAll('s3"cret', "[redacted]"),
    ...(typeof seen === "string" ? { output: seen } : seen),
  });
const failures = async (expected, seen) => (await check(expected, seen)).filter(({ passed }) => !passed);
const json = (structured) => ({ structured });
const draft = (name) => `https://json-schema.org/draft/${name}/schema`;
const DRAFT_7 = "http://json-schema.org/draft-07/schema#";

describe("each assertion passes on one result and fails on another", () => {
  test.each([
    [{ output_contains: "Milk" }, "Buy Milk", "buy milk"],
    [{ output_contains: ["a", "b"] }, "ba", "a"],
    [{ output_contains: 7 }, "id 7", "id 8"],
    [{ output_not_contains: ["a", "b"] }, "c", "cb"],
    [{ output_equals: "a" }, "a", "a\n"],
    [{ output_equals: "" }, "", " "],
    [{ output_matches: "\\d+$" }, "a1", "1\na"],
    [{ output_matches: "Milk" }, "Buy Milk", "buy milk"],
    [{ output_matches: "^$" }, "", "a"],
    [{ tool_called: "probe" }, "", { target: "other" }],
    [{ latency_under: 10 }, { duration_ms: 9.9 }, { duration_ms: 10 }],
    [{ error: true }, { error: "protocol" }, "fine"],
    [{ error: "gone" }, { error: "result", output: "it is gone" }, "it is gone"],
    [{ error: "gone" }, { error: "result", output: "gone" }, { error: "result", output: "other" }],
    [{ json_match: { a: 1 } }, '{"a":1,"b":2}', '{"a":"1"}'],
    [{ json_match: { a: 1 } }, { output: "text", structured: { a: 1 } }, "text"],
    [{ json_match: { a: null } }, json({ a: null }), json({})],
    [{ json_match: { a: [] } }, json({ a: [] }), json({ a: [1] })],
    [{ json_match: { a: {} } }, json({ a: {} }), json({ a: { b: 1 } })],
    [{ json_match: { a: { b: 1 } } }, json({ a: { b: 1 } }), json({ a: null })],
    [{ json_match: [1, 2] }, json([2, 1]), json([1])],
    [{ json_match: { id: Number.MAX_SAFE_INTEGER } }, '{"id":9007199254740991}', '{"id":9007199254740993}'],
    [{ json_path: { $: null } }, { output: "1", structured: null }, "1"],
    [{ json_path: { "$.a": [1] } }, json({ a: [1] }), json({ a: 1 })],
    [{ json_path: { "$[?match(@, 'a.')]": "ab" } }, json(["ab", "b"]), json(["b"])],
    [{ json_match: [1, 1] }, json([1, 2, 1]), json([1, 2])],
    [{ json_match: [{ a: 1 }, { a: 1, b: 2 }] }, json([{ a: 1, b: 2 }, { a: 1 }]), json([{ a: 1, b: 2 }, { a: 2 }])],
    [{ json_path: { "$.a[0]": { b: 1 } } }, json({ a: [{ b: 1 }] }), json({ a: [{ b: 1, c: 2 }] })],
    [{ json_path: { "$.a": null } }, json({ a: null }), json({})],
    [{ json_path: { "$[*].id": [1, 2] } }, json([{ id: 1 }, { id: 2 }]), json([{ id: 2 }, { id: 1 }])],
    [
      { json_path: { "$[?@.on].id": 1 } },
      json([{ id: 1, on: 1 }, { id: 2 }]),
      json([
        { id: 1, on: 1 },
        { id: 2, on: 1 },
      ]),
    ],
    [{ json_path: { "$..tags": ["a"] } }, json({ tags: "a" }), json({ tag: "a" })],
    [{ schema_match: { type: ["integer", "null"], enum: [1, null] } }, "null", "2"],
    [{ schema_match: { type: "string", format: "email" } }, '"a@example.com"', '"a"'],
    [{ schema_match: { required: ["constructor"] } }, json({ constructor: 1 }), json({})],
    [{ schema_match: { required: ["id"], properties: { id: { type: "integer" } } } }, '{"id":1}', '"Not found"'],
    [{ schema_match: { items: { type: "integer" }, minItems: 1 } }, "[1]", '{"error":"down"}'],
    [{ schema_match: { required: ["id"], minItems: 1 } }, "[1]", "{}"],
    [{ schema_match: { const: [] } }, "[]", "[1]"],
    [{ schema_match: { multipleOf: 0.01 } }, "19.99", "19.995"],
    [{ schema_match: { pattern: "^\\p{L}+$" } }, '"é"', '"1"'],
    [{ schema_match: { $schema: draft("2019-09"), dependentRequired: { a: ["b"] } } }, '{"a":1,"b":1}', '{"a":1}'],
    [{ schema_match: { $schema: draft("2020-12"), prefixItems: [{ const: 1 }] } }, "[1]", "[2]"],
    [{ schema_match: { prefixItems: [{ type: "string" }], items: false } }, '["a"]', "[1]"],
    [{ schema_match: { items: [{ type: "string" }], additionalItems: false } }, '["a"]', '["a",1]'],
    [{ schema_match: { $schema: DRAFT_7, items: [{ type: "string" }] } }, '["a",1]', "[1]"],
    [{ schema_match: { prefixItems: [{ const: { items: [] } }] } }, '[{"items":[]}]', "[1]"],
    [{ schema_match: { $ref: "#/definitions/a", definitions: { a: { pattern: "^a\\_" } } } }, '"a_"', '"b"'],
  ])("%j", async (expected, good, bad) => {
    const [type] = Object.keys(expected);
    expect(await check(expected, good)).toMatchObject([{ type, passed: true }]);
    expect(await check(expected, bad)).toMatchObject([{ type, passed: false }]);
  });
});

test.each([
  [{ output_contains: "" }, "is empty"],
  [{ output_contains: [] }, "is empty"],
  [{ output_matches: "(" }, "not a JavaScript regular expression"],
  [{ output_matches: ".*" }, "cannot fail"],
  [{ error: "" }, "is empty"],
  [{ json_path: {} }, "is empty"],
  [{ schema_match: { properties: {} } }, "checks nothing"],
  [{ schema_match: { minLength: -1 } }, "not a valid JSON Schema"],
  [{ schema_match: { $schema: "http://json-schema.org/draft-03/schema#", type: "object" } }, "is not supported"],
  [{ llm_judge: { prompt_template: "Rate it", min_score: 0.5 } }, "never sees the output"],
  [{ llm_judge: { prompt_template: "{actual}", min_score: 0 } }, "cannot fail"],
  [{ llm_judge: { prompt_template: "{actual} {expected}", min_score: 0.5 } }, 'has no "expected"'],
  [{ json_match: {} }, "is empty"],
  [{ json_path: { "$.gone[*].x": [] } }, "selects nothing"],
  [{ schema_match: { typ: "array" } }, "unknown keyword"],
])("%j is no pass when a placeholder brings it about", async (expected, message) => {
  const seen = { output: "{}", error: "error" in expected ? "result" : undefined };
  expect(await failures(expected, seen)).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test.each([
  [{ json_match: { id: Number("1234567890123456789") } }],
  [{ json_path: { "$.id": Number("1234567890123456789") } }],
])("%j does not pass on a neighbouring 64-bit id", async (expected) => {
  expect(await failures(expected, '{"id":1234567890123456790}')).toMatchObject([
    { message: expect.stringContaining("too large to compare exactly") },
  ]);
});

test("an unknown key is never passed over", async () => {
  await expect(check({ output_contain: "a" }, "b")).rejects.toThrow("is not an assertion");
});

test("a secret is redacted before a failure shows part of it", async () => {
  const redact = (text) => text.replaceAll("top\nsecret", "[redacted]");
  const [error, banned] = await check(
    { output_not_contains: "key" },
    { error: "result", output: "key top\nsecret", redact },
  );
  expect([error.message, banned.received]).toEqual([expect.stringContaining("key [redacted]"), "key [redacted]"]);
});

test("each wanted item keeps an item of its own when an earlier one has to move", async () => {
  const wanted = [{ a: 1 }, { b: 1 }, { b: 1 }];
  expect(await failures({ json_match: wanted }, json([{ a: 1, b: 1 }, { a: 1 }, { a: 1 }]))).toHaveLength(1);
});

test("a runaway regex fails at the limit, and the other assertions are still checked", async () => {
  expect(await check({ output_matches: "^(a+)+$", output_contains: "a" }, `${"a".repeat(60)}!`)).toMatchObject([
    { passed: false, message: expect.stringContaining("regex time limit") },
    { passed: true },
  ]);
});

test("a json_match failure shows only the relevant part", async () => {
  const [failure] = await failures(
    { json_match: { items: [{ id: 2, price: 5 }, { id: 1 }], total: 2 } },
    json({
      noise: 1,
      total: 2,
      items: [
        { id: 0, price: 1 },
        { id: 1, price: 3 },
        { id: 2, price: 6, noise: 1 },
      ],
    }),
  );
  expect(JSON.parse(failure.received)).toEqual({ items: [{ id: 2, price: 6 }, { id: 1 }], total: 2 });
});

test.each([
  [{ output_not_contains: "b" }, "a\nabc\nc", "", "abc"],
  [{ json_path: { "$.a": 1, "$.b": 2, "$.c": 3 } }, '{"a":1,"b":0}', "$.b: 2\n$.c: 3", "$.b: 0\n$.c: (nothing)"],
  [{ schema_match: { items: { type: "integer" } } }, '[1,"x"]', "$[1]: must be integer", '$[1]: "x"'],
])("a failure of %j shows only what is wrong", async (assertions, output, expected, received) => {
  expect(await failures(assertions, output)).toMatchObject([{ expected, received }]);
});

test("a JSONPath can select from a very long list", async () => {
  const ids = Array.from({ length: 200_000 }, (_, id) => id);
  expect(await failures({ json_path: { "$[*]": ids } }, json(ids))).toEqual([]);
});

describe("every step", () => {
  test.each([[{}], [{ error: false }], [{ output_contains: "down" }]])(
    "fails on an error, with %j",
    async (expected) => {
      expect(await failures(expected, { error: "result", output: "it is down" })).toMatchObject([
        { type: "error", message: "The call gave an isError result: it is down" },
      ]);
    },
  );

  test("fails on a JSON-RPC error", async () => {
    expect(await failures({}, { error: "protocol" })).toMatchObject([{ type: "error" }]);
  });

  const count = { type: "object", properties: { n: { type: "integer" } } };
  test.each([
    [count, { n: "x" }, "$.n must be integer"],
    [count, undefined, "no structuredContent"],
    [{ ...count, $async: true }, { n: "x" }, "must be integer"],
    [false, {}, "is not allowed"],
    [{ type: "objekt" }, {}, "cannot be used"],
  ])("fails when it breaks the outputSchema %j", async (outputSchema, structured, message) => {
    expect(await failures({}, { outputSchema, structured })).toMatchObject([
      { type: "output_schema", message: expect.stringContaining(message) },
    ]);
  });

  test.each([
    [null, undefined],
    [{ properties: { a: { type: "string", nullable: true } } }, { a: null }],
  ])("passes the outputSchema %j with %j", async (outputSchema, structured) => {
    expect(await failures({}, { outputSchema, structured })).toEqual([]);
  });

  test("holds a fixture to known keywords though a server sent the same schema", async () => {
    const schema = { type: "object", requierd: ["a"] };
    expect(await failures({ schema_match: schema }, { outputSchema: schema, structured: {} })).toMatchObject([
      { type: "schema_match" },
    ]);
  });

  test("may have an outputSchema with unknown keywords and repeated ids", async () => {
    const schemaOf = (type) => ({
      $id: "result",
      id: "old",
      "x-vendor": 1,
      properties: {
        a: { $id: "part", type, format: "own" },
        b: { $id: "part", type, description: "b" },
        c: { nullable: true },
      },
    });
    expect(await failures({}, { outputSchema: schemaOf("string"), structured: { a: "", b: "" } })).toEqual([]);
    expect(await failures({}, { outputSchema: schemaOf("number"), structured: { b: "" } })).toHaveLength(1);
  });

  test("that expects an error is not held to the outputSchema", async () => {
    expect(await failures({ error: true }, { error: "result", outputSchema: count })).toEqual([]);
  });
});

test("llm_judge takes the judge's verdict, and lets its failure through", async () => {
  const expected = { llm_judge: { prompt_template: "Rate {actual}", min_score: 0.5 } };
  const judge = async (spec, output) => ({ passed: false, message: `${output} < ${spec.min_score}` });
  expect(await check(expected, { output: "x", judge })).toEqual([
    { type: "llm_judge", passed: false, message: "x < 0.5" },
  ]);
  await expect(check(expected, { judge: () => Promise.reject(new Error("no key")) })).rejects.toThrow("no key");
});

describe("snapshots", () => {
  function snapshots() {
    const file = snapshotFile(createProject().path("evals/a.yaml"), "read");
    const passes = async (mode, seen) =>
      (await failures({ snapshot: true }, { snapshot: { file, mode }, ...seen })).length === 0;
    return { file, passes, read: () => readFileSync(file, "utf8") };
  }

  test("are written only in the modes that allow it", async () => {
    const { file, passes, read } = snapshots();
    expect(await passes("check", { output: "" })).toBe(false);
    expect(await passes("update", { output: "oops", error: "result" })).toBe(false);
    expect(await passes("update", { output: "oops", outputSchema: { type: "object" } })).toBe(false);
    expect(existsSync(file)).toBe(false);
    expect(await passes("write-missing", { output: "a" })).toBe(true);
    expect(await passes("write-missing", { output: "b" })).toBe(false);
    expect(await passes("check", { output: "a " })).toBe(false);
    expect(await passes("update", { output: "b" })).toBe(true);
    expect(read()).toBe("b\n");
  });

  test("hold the redacted, masked output, and structured content that says more", async () => {
    const { passes, read } = snapshots();
    await passes("update", { output: 'At 2027-01-02T10:00:00Z: s3"cret', structured: { b: 's3"cret', a: 1 } });
    expect(read()).toBe(
      'At 2027-01-02T10:00:00Z: [redacted]\n--- structuredContent ---\n{\n  "a": 1,\n  "b": "[redacted]"\n}\n',
    );
    await passes("update", { output: '{"b":1,"a":2}', structured: { a: 2, b: 1 } });
    expect(read()).toBe('{\n  "a": 2,\n  "b": 1\n}\n');
  });

  test.each(["a\nb", "a\r\nb\r\n", "a\n\n", "", "\ufeffa\0\ud800"])("of %j survive git and editors", async (output) => {
    const { file, passes, read } = snapshots();
    await passes("update", { output });
    const written = read();
    for (const saved of [written.replaceAll("\n", "\r\n"), written.slice(0, -1), `${written}\n`]) {
      writeFileSync(file, saved);
      expect(await passes("check", { output })).toBe(true);
      expect(await passes("check", { output: `${output}\n` })).toBe(false);
    }
  });

  test("have a file each, on a file system that ignores case too", () => {
    const ids = ["a", "A", "a/b", "a_b", "../a", "é", "è", "x".repeat(300), `${"x".repeat(300)}y`];
    const files = ["e/f.yaml", "e/f.json"].flatMap((fixture) => ids.map((id) => snapshotFile(fixture, id)));
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(files.length);
    for (const file of files) expect(file).toMatch(/^e.__snapshots__.[\w.~-]{1,100}$/);
  });
});

test("max_bytes counts a result alike in both protocol generations", async () => {
  const plain = { content: [] };
  const _meta = { "io.modelcontextprotocol/serverInfo": { name: "notes", version: "1" } };
  for (const result of [plain, { ...plain, _meta, ttlMs: 0, cacheScope: "private" }]) {
    expect(await failures({ max_bytes: 14 }, { result })).toEqual([]);
    expect(await failures({ max_bytes: 13 }, { result })).toHaveLength(1);
  }
});
