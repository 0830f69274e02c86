import { describe, expect, test } from "@jest/globals";
import { toJsonSchemaCompat } from "@modelcontextprotocol/sdk/server/zod-json-schema-compat.js";
import { z as z3 } from "zod/v3";
import { z as z4 } from "zod/v4";
import { diffTool, lines, object } from "./support.ts";

const STRING = { type: "string" };
const NUMBER = { type: "number" };
const INTEGER = { type: "integer" };
const NULL = { type: "null" };
const THEN = "then";
const CLOSED = { additionalProperties: false };
const list = (items, more = {}) => ({ type: "array", items, ...more });
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const pet = (kind, more = {}) => object({ kind: { const: kind }, ...more }, { required: ["kind"] });
// As Pydantic writes a discriminated union whose tags have defaults.
const [cat, dog] = ["cat", "dog"].map((kind) => object({ kind: { const: kind, default: kind } }));
const tagged = (...oneOf) => ({ oneOf, discriminator: { propertyName: "kind" } });
const tree = (name, label) => ({ ...ref(name), $defs: { [name]: object({ label, children: list(ref(name)) }) } });

/** A schema with one property `x`; definitions move to its root. */
function around(x) {
  const { $defs, ...rest } = x;
  return $defs ? object({ x: rest }, { $defs }) : object({ x });
}

const asInput = (base, head) => diffTool({ inputSchema: around(base) }, { inputSchema: around(head) });
const asOutput = (base, head) => diffTool({ outputSchema: around(base) }, { outputSchema: around(head) });
const worst = (changes) => changes[0]?.severity;

describe("inputs may only widen, and outputs only narrow", () => {
  test.each([
    [{ type: ["string", "null"] }, STRING, "no longer accepts `null` for `x`"],
    [{}, STRING, "now accepts only a string for `x`"],
    [NUMBER, INTEGER, "changed `x` from any number to an integer"],
    [{ enum: ["a", "b", "c"] }, { const: "a" }, 'no longer accepts `"b"` or `"c"` for `x`'],
    [STRING, { enum: ["a", "b"] }, 'now accepts only `"a"` or `"b"` for `x`'],
    [{ ...STRING, pattern: "^[a-z]+$" }, { enum: ["a"] }, 'now accepts only `"a"` for `x`'],
    [{ type: "boolean" }, { const: true }, "no longer accepts `false` for `x`"],
    [{ ...NUMBER, maximum: 100 }, { ...NUMBER, maximum: 50 }, "lowered the maximum of `x` from 100 to 50"],
    [
      { ...NUMBER, minimum: 0 },
      { ...NUMBER, exclusiveMinimum: 0 },
      "raised the minimum of `x` from 0 to 0 (exclusive)",
    ],
    [
      { ...INTEGER, multipleOf: 2 },
      { ...INTEGER, multipleOf: 4 },
      "changed `x` from a multiple of 2 to a multiple of 4",
    ],
    [STRING, { ...STRING, minLength: 1 }, "added a minimum length of 1 to `x`"],
    [STRING, { ...STRING, pattern: "^a" }, "added the pattern `^a` to `x`"],
    [STRING, { ...STRING, format: "uri" }, "added the format `uri` to `x`"],
    [
      { ...STRING, format: "email" },
      { ...STRING, format: "email", pattern: "@corp$" },
      "added the pattern `@corp$` to `x`",
    ],
    [list(STRING), list(STRING, { maxItems: 3 }), "added a maximum item count of 3 to `x`"],
    [list(STRING), list(STRING, { minItems: 1 }), "added a minimum item count of 1 to `x`"],
    [object(), object({}, { minProperties: 1 }), "added a minimum property count of 1 to `x`"],
    [object(), object({}, { maxProperties: 3 }), "added a maximum property count of 3 to `x`"],
    [object(), object({}, { required: ["a"] }), "now requires `x.a`"],
    [INTEGER, { ...INTEGER, format: "int32" }, "added the format `int32` to `x`"],
    [{ ...INTEGER, minimum: 1, maximum: 3 }, { enum: [1, 2] }, "now accepts only `1` or `2` for `x`"],
    [{ ...NUMBER, minimum: 1, maximum: 2 }, { enum: [1, 2] }, "now accepts only `1` or `2` for `x`"],
    [{ enum: ["a", "b"] }, { enum: ["a", "b"], const: "a" }, 'no longer accepts `"b"` for `x`'],
    [{ enum: [null, "a"] }, { enum: [null, "a"], const: null }, 'no longer accepts `"a"` for `x`'],
    [{ ...STRING, nullable: true }, { ...STRING, nullable: false }, "no longer accepts `null` for `x`"],
    [
      list([STRING], { additionalItems: NUMBER }),
      list([STRING], { additionalItems: INTEGER }),
      "changed `x[]` from any number to an integer",
    ],
    [{ ...STRING, pattern: "^[a-z\\_]+$" }, { enum: ["a_b"] }, 'now accepts only `"a_b"` for `x`'],
    [tagged(dog, cat), tagged(cat), 'no longer accepts an object with `kind: "dog"` for `x`'],
    [list(STRING), list(STRING, { uniqueItems: true }), "now rules out repeated items in `x`"],
    [list(list(NUMBER)), list(list(INTEGER)), "changed `x[][]` from any number to an integer"],
    [list([STRING, NUMBER]), list([STRING, INTEGER]), "changed `x[1]` from any number to an integer"],
    [list([STRING]), list([STRING], { additionalItems: false }), "added a maximum item count of 1 to `x`"],
    [object({ a: STRING }), object({ a: STRING }, { required: ["a"] }), "now requires `x.a`"],
    [object({ a: STRING }), object({ a: STRING }, CLOSED), "now refuses undeclared properties in `x`"],
    [
      { additionalProperties: NUMBER },
      { additionalProperties: INTEGER },
      "changed `x.*` from any number to an integer",
    ],
    [object(), object({}, { propertyNames: { maxLength: 3 } }), "added a maximum length of 3 to `x.<key>`"],
    [{ oneOf: [pet("cat"), pet("dog")] }, pet("cat"), 'no longer accepts an object with `kind: "dog"` for `x`'],
    [
      { oneOf: [pet("cat", { age: NUMBER }), pet("dog", { age: NUMBER })] },
      { oneOf: [pet("dog", { age: INTEGER }), pet("cat", { age: NUMBER })] },
      'changed `x.age` from any number to an integer in the branch with `kind: "dog"`',
    ],
    [{ allOf: [STRING] }, { allOf: [STRING, { maxLength: 2 }] }, "added a maximum length of 2 to `x`"],
    [tree("A", NUMBER), tree("B", INTEGER), "changed `x.label` from any number to an integer"],
  ])("%j to %j", (wide, narrow, sentence) => {
    expect(lines(asInput(wide, narrow))).toEqual([`breaking: \`t\` ${sentence}`]);
    expect(worst(asInput(narrow, wide))).toBe("compatible");
    expect(worst(asOutput(wide, narrow))).toBe("compatible");
    expect(worst(asOutput(narrow, wide))).toBe("breaking");
  });

  test.each([
    [{ enum: ["a", "long"] }, { ...STRING, maxLength: 3 }],
    [{ ...INTEGER, minimum: 1, maximum: 3 }, { enum: [1, 2, 4] }],
    [{ const: [1] }, { const: [2] }],
    [{ const: "a" }, { const: "a", enum: ["b"] }],
    [
      { ...STRING, pattern: "^a\\.*" },
      { ...STRING, pattern: "^a\\" },
    ],
    [
      { ...STRING, format: "uri" },
      { ...STRING, format: "uri", pattern: z4.toJSONSchema(z4.email()).pattern },
    ],
  ])("%j to %j loses a value", (base, head) => {
    expect(worst(asInput(base, head))).toBe("breaking");
  });

  test.each([
    [list(STRING, { minItems: 1 }), { uniqueItems: true }],
    [list(STRING), { items: { maxLength: 3 } }],
    [object({ a: STRING }), { required: ["a"] }],
    [object({ a: STRING }), { propertyNames: { maxLength: 3 } }],
    [{ ...STRING, minLength: 1 }, { pattern: "^a" }],
    [{ ...STRING, minLength: 1 }, { format: "uri" }],
    [{ ...STRING, minLength: 1 }, { not: { const: "a" } }],
    [INTEGER, { multipleOf: 5 }],
  ])("%j narrows when an allOf adds %j", (base, rule) => {
    expect(worst(asInput(base, { allOf: [base, rule] }))).toBe("breaking");
  });

  test("the branch that still holds every value is found, however many its changes", () => {
    const holding = (a, more) => object({ a, ...more });
    const [narrower, wider] = [holding(INTEGER), holding({ type: ["number", "null"] }, { b: STRING, c: STRING })];
    expect(worst(asInput(holding(NUMBER), { anyOf: [narrower, wider] }))).toBe("compatible");
    const unsure = { ...holding(NUMBER), not: { required: ["a"] } };
    expect(worst(asInput(holding(NUMBER), { anyOf: [unsure, wider] }))).toBe("compatible");
  });

  test("a branch is not spoilt by a union inside it that has a spare branch", () => {
    const inner = { anyOf: [list(INTEGER), list({ type: ["number", "null"] })] };
    const head = { anyOf: [object({ a: list(INTEGER) }), object({ a: inner, b: STRING, c: STRING })] };
    expect(worst(asInput(object({ a: list(NUMBER) }), head))).toBe("compatible");
  });

  test("a change of type is one sentence on either side", () => {
    expect(lines([...asInput(STRING, NUMBER), ...asOutput(STRING, { anyOf: [STRING, NULL] })])).toEqual([
      "breaking: `t` now accepts a number instead of a string for `x`",
      "breaking: `t` can now also return `null` for output `x`",
    ]);
  });

  test("a new branch of a result is not taken for a change to an old one", () => {
    const media = object({ kind: { enum: ["image", "audio"] }, data: STRING });
    expect(lines(asOutput(media, { anyOf: [media, pet("link")] }))).toEqual([
      'breaking: `t` can now also return an object with `kind: "link"` for output `x`',
    ]);
  });

  test("a recursive branch that fails is not trusted where it comes round again", () => {
    const schema = (leaf, spare) => ({
      ...object({ first: { anyOf: [ref("Outer"), ...spare] }, second: ref("Inner") }),
      $defs: { Outer: object({ inner: ref("Inner"), leaf }), Inner: object({ outer: ref("Outer") }) },
    });
    const permissive = object({ inner: {}, leaf: {} });
    expect(worst(asInput(schema(NUMBER, []), schema(INTEGER, [permissive])))).toBe("breaking");
  });
});

describe("properties", () => {
  const [one, two] = [{ a: STRING }, { a: STRING, b: STRING }];
  test.each([
    [asInput, object(two), object(one), "breaking: `t` no longer accepts `x.b`"],
    [asInput, object(one), object(two), "compatible: `t` now accepts an optional `x.b`"],
    [asInput, object(one), object(two, { required: ["b"] }), "breaking: `t` now requires `x.b`"],
    [asInput, { type: "object" }, object(one), "breaking: `t` now accepts only a string for `x.a`"],
    [asInput, object(two), object({ ...one, b: false }), "breaking: `t` no longer accepts `x.b`"],
    [
      asInput,
      object({}, { required: ["a"] }),
      object(one, { required: ["a"] }),
      "breaking: `t` now accepts only a string for `x.a`",
    ],
    [
      asInput,
      object({}, { additionalProperties: NUMBER }),
      object(one, { additionalProperties: NUMBER }),
      "breaking: `t` now accepts a string instead of a number for `x.a`",
    ],
    [asOutput, { type: "object" }, object(one), "compatible: `t` now also returns output `x.a`"],
    [asOutput, object({ a: false }), object(one), "breaking: `t` can now also return a string for output `x.a`"],
    [asOutput, object(two, CLOSED), object(one, CLOSED), "breaking: `t` no longer returns output `x.b`"],
    [asOutput, object(one), object(two), "compatible: `t` now also returns output `x.b`"],
    [
      asOutput,
      object(one, CLOSED),
      object(two, CLOSED),
      "breaking: `t` now also returns output `x.b`, which a client that still has the old, closed schema refuses",
    ],
    [asInput, object(one), { type: "object" }, "routing: `t` no longer describes `x.a`"],
    [asInput, object(one), object({ b: STRING }), "breaking: `t` renamed `x.a` to `b`"],
    [asOutput, object(one), object({ b: STRING }), "breaking: `t` renamed output `x.a` to `b`"],
    [asOutput, object(one, { required: ["a"] }), object(one), "breaking: `t` no longer always returns output `x.a`"],
  ])("%#", (change, base, head, line) => {
    expect(lines(change(base, head))).toEqual([line]);
  });

  test("a tool with no arguments can gain an optional one", () => {
    expect(worst(diffTool({ inputSchema: { type: "object" } }, { inputSchema: object(one) }))).toBe("compatible");
  });

  test("a result field is not new when another branch had it", () => {
    const base = { anyOf: [object(one, CLOSED), object(two, CLOSED)] };
    expect(worst(asOutput(base, object({ a: STRING, b: NUMBER }, CLOSED)))).toBe("breaking");
  });

  test("names that are keywords, or inherited by every object, are plain names", () => {
    const base = JSON.parse('{"type":"object","properties":{"__proto__":{},"constructor":{},"enum":{}}}');
    expect(asInput(base, object())).toHaveLength(3);
  });
});

describe("another spelling is no change", () => {
  const safe = { minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER };
  const home = object({ city: STRING }, { title: "Address" });
  test.each([
    [home, { ...ref("Address"), $defs: { Address: home } }],
    [
      { ...home, description: "Outer" },
      { ...ref("A"), description: "Outer", $defs: { A: { ...home, description: "Inner" } } },
    ],
    [STRING, { $ref: "#/$defs/a~1b%20c", $defs: { "a/b c": STRING } }],
    [tree("A", STRING), tree("B", STRING)],
    [{ anyOf: [{ ...STRING, description: "d" }, NULL] }, { type: ["null", "string"], description: "d" }],
    [{ ...STRING, nullable: true }, { type: ["string", "null"] }],
    [{ anyOf: [{ not: {} }, STRING] }, STRING],
    [{ const: "a" }, { ...STRING, enum: ["a"] }],
    [{ enum: ["a", "b"] }, { oneOf: [{ const: "b" }, { const: "a" }] }],
    [{ enum: [true, false] }, { type: "boolean" }],
    [{ enum: [1, 2, 3] }, { ...INTEGER, minimum: 1, maximum: 3 }],
    [{ type: ["integer", "number"] }, NUMBER],
    [
      { ...NUMBER, multipleOf: 0.1, exclusiveMaximum: 0.4 },
      { ...NUMBER, multipleOf: 0.1, maximum: 0.3 },
    ],
    [{ ...NUMBER, minimum: 1.5, maximum: 1.5 }, { const: 1.5 }],
    [{ ...STRING, maxLength: 0 }, { const: "" }],
    [object({ a: STRING }, CLOSED), object({ a: STRING }, { ...CLOSED, propertyNames: { maxLength: 3 } })],
    [object({ a: STRING }, { ...CLOSED, minProperties: 1 }), object({ a: STRING }, { ...CLOSED, required: ["a"] })],
    [list({ enum: [1, 2] }, { uniqueItems: true }), list({ enum: [1, 2] }, { uniqueItems: true, maxItems: 2 })],
    [{ allOf: [{ multipleOf: 3 }, { multipleOf: 5 }] }, { multipleOf: 15 }],
    [
      { ...INTEGER, multipleOf: 1.5 },
      { ...NUMBER, multipleOf: 3 },
    ],
    [
      { ...INTEGER, multipleOf: 5, minimum: 1 },
      { ...INTEGER, multipleOf: 5, minimum: 5 },
    ],
    [object({ a: STRING }, { required: ["a"] }), object({ a: STRING }, { required: ["a"], minProperties: 1 })],
    [object({ a: STRING }, CLOSED), object({ a: STRING }, { ...CLOSED, maxProperties: 1 })],
    [list(STRING, { maxItems: 1 }), list(STRING, { maxItems: 1, uniqueItems: true })],
    [object({ a: STRING }, CLOSED), { allOf: [object({ a: STRING })], unevaluatedProperties: false }],
    [
      { ...INTEGER, exclusiveMaximum: 10 },
      { ...INTEGER, maximum: 9 },
    ],
    [
      { ...NUMBER, maximum: 1, exclusiveMaximum: true },
      { ...NUMBER, exclusiveMaximum: 1 },
    ],
    [{ enum: [0.3] }, { enum: [0.3], multipleOf: 0.1 }],
    [list(STRING), { type: "array", unevaluatedItems: STRING }],
    [{ anyOf: [INTEGER, NUMBER] }, NUMBER],
    [{ anyOf: [pet("cat"), pet("dog")] }, { oneOf: [pet("dog"), pet("cat")] }],
    [{ allOf: [object({ a: STRING }), object({ b: STRING })] }, object({ b: STRING, a: STRING })],
    [INTEGER, { ...INTEGER, ...safe, title: "X", format: "int64" }],
    [
      { ...INTEGER, exclusiveMinimum: 0 },
      { ...INTEGER, minimum: 1 },
    ],
    [
      { ...NUMBER, minimum: 0, exclusiveMinimum: true },
      { ...NUMBER, exclusiveMinimum: 0 },
    ],
    [list([STRING], { additionalItems: false }), { type: "array", prefixItems: [STRING], maxItems: 1 }],
    [{ dependencies: { a: ["b"], c: STRING } }, { dependentRequired: { a: ["b"] }, dependentSchemas: { c: STRING } }],
    [object({}, CLOSED), object({}, { unevaluatedProperties: false })],
    [object(), object({}, { additionalProperties: {}, propertyNames: STRING, required: [], "x-vendor": 1 })],
    [{ type: "object", properties: [], required: null }, object()],
    [{ not: { enum: [1, 2] } }, { not: ref("Low"), $defs: { Low: { enum: [2, 1], description: "d" } } }],
  ])("%j and %j", (a, b) => {
    expect([asInput(a, b), asInput(b, a), asOutput(a, b), asOutput(b, a)].flat()).toEqual([]);
  });

  test.each(["input", "output"])("moving from Zod 3 to Zod 4 breaks no %s", (io) => {
    const shape = (z) => {
      const place = z.object({ city: z.string().describe("A city") });
      return z.object({
        count: z.number().int().positive().max(10),
        offset: z.number().int(),
        email: z.string().email(),
        id: z.string().uuid(),
        at: z.string().datetime({ offset: true }).nullable(),
        day: z.string().date().optional(),
        blob: z.string().base64(),
        key: z.string().startsWith("k"),
        file: z.string().endsWith("s"),
        from: place,
        to: place.optional(),
        pair: z.tuple([z.string(), z.number()]),
        labels: z.record(z.string(), z.string()),
        mode: z.union([z.literal("a"), z.literal("b")]),
        pet: z.discriminatedUnion("kind", [z.object({ kind: z.literal("cat") }), z.object({ kind: z.literal("dog") })]),
      });
    };
    const [base, head] = [z3, z4].map((z) => ({ [`${io}Schema`]: toJsonSchemaCompat(shape(z), { pipeStrategy: io }) }));
    const changes = diffTool(base, head);
    expect(lines(changes).filter((line) => !line.startsWith("compatible"))).toEqual([]);
  });

  test("a pattern that a later Zod respells is no change, and one that means more is", () => {
    const today = z4.toJSONSchema(z4.iso.datetime());
    const later = { ...today, pattern: today.pattern.replace("\\d{4}", "[0-9]{4}") };
    expect(later.pattern).not.toBe(today.pattern);
    expect([asInput(today, later), asInput({ ...STRING, format: "date-time" }, later)].flat()).toEqual([]);
    const stricter = [
      [today, z4.toJSONSchema(z4.iso.datetime({ precision: 3 }))],
      [today, { ...today, pattern: today.pattern.replace("^", "^(?!18)") }],
      [z4.toJSONSchema(z4.uuid()), z4.toJSONSchema(z4.uuidv4())],
    ];
    for (const [base, head] of stricter) expect(worst(asInput(base, head))).toBe("breaking");
  });

  test("two Zod types with one format are still told apart", () => {
    const [withOffset, without] = [true, false].map((offset) => z4.toJSONSchema(z4.iso.datetime({ offset })));
    expect(worst(asInput(withOffset, without))).toBe("breaking");
  });
});

describe("a closed schema in parts", () => {
  const other = object({ b: STRING }, { required: ["b"] });
  const strict = (a) => z4.strictObject({ a: a === STRING ? z4.string() : z4.number() }).describe("A part");
  test.each([
    (a) => object({}, { allOf: [object({ a })], ...CLOSED }),
    (a) => ({ type: "object", ...ref("A"), ...CLOSED, $defs: { A: object({ a }, { required: ["a"] }) } }),
    (a) => ({ allOf: [object({ a }, CLOSED), { ...other, ...CLOSED }] }),
    (a) => ({ allOf: [object({ a }), other], unevaluatedProperties: false }),
    (a) => z4.toJSONSchema(z4.intersection(strict(a), z4.strictObject({ b: z4.string() }))),
  ])("shows a change of type: %#", (schemaOf) => {
    const changes = ["inputSchema", "outputSchema"].flatMap((key) =>
      diffTool({ [key]: schemaOf(STRING) }, { [key]: schemaOf(NUMBER) }),
    );
    expect(lines(changes)).toEqual([
      "breaking: `t` now accepts a number instead of a string for `a`",
      "breaking: `t` now returns a number instead of a string for output `a`",
    ]);
  });
});

describe("unions", () => {
  test("notion-mcp-server 2.4.0: an item may also be any string or object", () => {
    const item = object({ text: object({ content: STRING }) }, { required: ["text"] });
    expect(lines(asInput(list(item), list({ anyOf: [item, STRING, { type: "object" }] })))).toEqual([
      "compatible: `t` now also accepts a string for `x[]`",
    ]);
    expect(lines(asInput(item, { anyOf: [item, { type: "object" }] }))).toEqual([
      "compatible: `t` now accepts more forms of `x`",
    ]);
  });

  test("each branch that changes is named, and what all share is in none", () => {
    const union = (file, link, size) => ({
      properties: { size },
      anyOf: [object({ kind: file, path: STRING }), object({ kind: link, url: STRING })],
    });
    const changes = asInput(union(STRING, STRING, NUMBER), union({ const: "file" }, { const: "link" }, INTEGER));
    expect(
      lines(changes)
        .map((line) => line.split(", which")[0])
        .sort(),
    ).toEqual([
      "breaking: `t` changed `x.size` from any number to an integer",
      'breaking: `t` now accepts only `"file"` for `x.kind` in the branch with `path`',
      'breaking: `t` now accepts only `"link"` for `x.kind` in the branch with `url`',
    ]);
  });
});

describe("what cannot be decided may be breaking", () => {
  const unmodelled = [
    (inner) => ({ not: inner }),
    (inner) => ({ if: STRING, else: inner }),
    (inner) => ({ if: STRING, [THEN]: inner }),
    (inner) => ({ patternProperties: { "^a": STRING }, additionalProperties: inner }),
    (inner) => ({ contains: inner }),
    (inner) => ({ dependentSchemas: { a: object({ b: inner }) } }),
    (inner) => ({ patternProperties: { "^a": inner } }),
    (inner) => ({ anyOf: [object({ a: STRING })], unevaluatedProperties: inner }),
    (inner) => ({ oneOf: [{ minimum: 0 }, inner] }),
  ];
  test.each(unmodelled.map((make) => [make(ref("A"))]))("%j is compared with what it refers to", (rule) => {
    const schema = (A, other) => ({ ...object({ rule, other }), $defs: { A } });
    for (const change of [asInput, asOutput]) {
      expect(change(schema(NUMBER, { const: 1 }), schema(NUMBER, { enum: [1] }))).toEqual([]);
      for (const [a, b] of [
        [NUMBER, INTEGER],
        [INTEGER, NUMBER],
      ]) {
        expect(lines(change(schema(a, {}), schema(b, {})))[0]).toMatch(/^breaking: .* rule of .*`x.rule`, which may /);
      }
    }
  });

  test.each([
    [
      { ...STRING, pattern: "^a" },
      { ...STRING, pattern: "^[ab]" },
    ],
    [{ enum: ["a@b.co"] }, { ...STRING, format: "email" }],
    [STRING, { ...STRING, not: { const: "a" } }],
    [{ const: "a" }, { ...STRING, not: { const: "a" } }],
    [{ contains: STRING }, { contains: STRING, minContains: 2 }],
    [{ not: list([STRING, NUMBER]) }, { not: list([NUMBER, STRING]) }],
    [{ not: object({ a: STRING }) }, { not: object({ b: STRING }) }],
    [
      { not: { ...ref("A"), maxLength: 1 }, $defs: { A: STRING } },
      { not: { ...ref("A"), maxLength: 2 }, $defs: { A: STRING } },
    ],
    [{ $dynamicRef: "#a" }, { $dynamicRef: "#b" }],
    [{ anyOf: [cat, dog] }, { oneOf: [cat, dog] }],
    [STRING, { oneOf: [STRING, { type: ["string", "null"] }] }],
    [{ allOf: [STRING], nullable: true }, { allOf: [STRING] }],
    [
      { ...STRING, enum: ["a"], nullable: true },
      { ...STRING, enum: ["a"] },
    ],
    [
      object({}, { patternProperties: { "^a": STRING }, ...CLOSED }),
      object({ b: STRING }, { patternProperties: { "^a": STRING }, ...CLOSED }),
    ],
    [
      { anyOf: [ref("A")], unevaluatedProperties: false, $defs: { A: object({ a: NUMBER }) } },
      { anyOf: [ref("A")], unevaluatedProperties: false, $defs: { A: object({ a: INTEGER }) } },
    ],
    [
      { ...STRING, pattern: "^a+$" },
      { ...STRING, pattern: "^a+$", minLength: 1 },
    ],
    [{ ...INTEGER, minimum: 0, maximum: 9 }, { anyOf: [{ ...INTEGER, minimum: 1, maximum: 9 }, { const: 0 }] }],
    [
      object({ a: STRING, b: STRING }, CLOSED),
      { allOf: [object({ a: STRING }, CLOSED), object({ b: STRING }, CLOSED)] },
    ],
    [{ type: "text" }, { type: "word" }],
    [
      { ...STRING, maxLength: "5" },
      { ...STRING, maxLength: "4" },
    ],
    ["string", "number"],
    [{ $ref: "#/nowhere" }, { $ref: "https://example.com/schema.json" }],
    [
      { $ref: "#a", $defs: { A: { $anchor: "a", ...NUMBER } } },
      { $ref: "#a", $defs: { A: { $anchor: "a", ...INTEGER } } },
    ],
    [STRING, { ...ref("A"), $defs: { A: ref("A") } }],
    [{ enum: ["a"] }, { ...STRING, pattern: "(" }],
    [
      NUMBER,
      {
        anyOf: [
          { ...NUMBER, maximum: 0 },
          { ...NUMBER, minimum: 0 },
        ],
      },
    ],
  ])("%j to %j", (base, head) => {
    expect(lines(asInput(base, head))[0]).toMatch(/^breaking: .* may refuse calls that worked/);
  });

  test("a result that loses a rule, or may now be null, may break its readers", () => {
    expect(worst(asOutput({ ...STRING, not: { const: "a" } }, STRING))).toBe("breaking");
    const $defs = { A: STRING };
    expect(worst(asOutput({ ...ref("A"), $defs }, { ...ref("A"), nullable: true, $defs }))).toBe("breaking");
  });

  test("a pointer under an inner $id is not read from the root", () => {
    const schema = (A) => ({
      ...object({ inner: { $id: "inner", ...object({ a: ref("A") }), $defs: { A } } }),
      $defs: { A: STRING },
    });
    expect(worst(asInput(schema(NUMBER), schema(INTEGER)))).toBe("breaking");
  });

  test("a rule that leads back to another of its own parts is another rule", () => {
    const schema = (next) => ({
      not: ref("A"),
      $defs: { A: object({ b: ref("B") }), B: object({ a: ref("A"), b: ref("B"), next: ref(next) }) },
    });
    expect(worst(asInput(schema("A"), schema("B")))).toBe("breaking");
  });

  test("a malformed part that did not change hides nothing beside it", () => {
    const schema = (b) => object({ a: { type: "text", required: true }, dangling: ref("Gone"), b });
    expect(lines(asInput(schema(INTEGER), schema(NUMBER)))).toEqual([
      "compatible: `t` changed `x.b` from an integer to any number",
    ]);
  });
});

describe("what a model reads is routing", () => {
  test("a description carries both texts", () => {
    expect(asInput({ ...STRING, description: "Old" }, { ...STRING, description: "New" })).toEqual([
      {
        severity: "routing",
        server: "server",
        subject: "t",
        message: "`t` changed the description of `x`",
        before: "Old",
        after: "New",
      },
    ]);
  });

  test.each([
    [{ default: 10 }, { default: 20 }, "changed the default of `x` from `10` to `20`"],
    [{ default: false }, {}, "dropped the default `false` from `x`"],
    [{ title: "Search words" }, { title: "Regex" }, "changed the title of `x`"],
    [{}, { deprecated: true }, "now marks `x` as deprecated"],
  ])("%j to %j", (base, head, sentence) => {
    expect(lines(asInput(base, head))).toEqual([`routing: \`t\` ${sentence}`]);
  });
});
