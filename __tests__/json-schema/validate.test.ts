import { expect, test } from "@jest/globals";
import { schemaViolations, validatorOf } from "../../src/json-schema/validate.ts";

const nested = { $id: "https://a.example/inner", $ref: "#/$defs/s", $defs: { s: { type: "string" } } };

test.each([
  [{ properties: { a: { $dynamicRef: "#/$defs/no" } }, $defs: { no: false } }, { b: {} }, { a: {} }],
  [{ contains: { type: "string" }, unevaluatedItems: false }, ["a", "b"], ["a", 1]],
  [
    { if: { properties: { a: { const: 1 } } }, else: { required: ["a"] }, unevaluatedProperties: false },
    { a: 1 },
    { a: 2 },
  ],
  [JSON.parse('{"properties":{"__proto__":{"type":"number"}}}'), ...JSON.parse('[{"__proto__":1},{"__proto__":"a"}]')],
  [{ properties: { a: nested } }, { a: "a" }, { a: 1 }],
  [{ multipleOf: 1 }, 3, 0.0000001],
  [{ multipleOf: 3 }, 3e17, 1e17],
  [{ multipleOf: 0.01 }, 19.99, 19.995],
])("%j takes %j and refuses %j", async (schema, good, bad) => {
  for (const author of ["server", "fixture"]) {
    const validate = await validatorOf(schema, author);
    expect([validate(good).length, validate(bad).length > 0]).toEqual([0, true]);
  }
});

test("either validator names the place, and allows OpenAPI's null", async () => {
  const schema = { properties: { "a b": { items: { type: "string", nullable: true } } }, unevaluatedProperties: false };
  expect(await schemaViolations(schema, { "a b": [null] })).toEqual([]);
  expect(await schemaViolations(schema, { "a b": [null, 1], c: 1 })).toEqual([
    expect.stringMatching(/^\$\.a b\[1\] breaks `type`/),
    "$.c is not allowed",
  ]);
});

test("a typo in a fixture's schema is found whichever validator it needs", async () => {
  await expect(validatorOf({ unevaluatedItems: { tpye: "string" } }, "fixture")).rejects.toThrow(
    'unknown keyword "tpye"',
  );
});
