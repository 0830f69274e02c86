import { expect, test } from "@jest/globals";
import Ajv2020 from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { gradeSchema } from "../../src/contract/schema/grade.ts";
import { closedInParts, editedPair, respelledPair, valueLike, widenedPair } from "./schemas.ts";

const seed = Number(process.env.SCHEMA_SEED ?? 1);
const numRuns = Number(process.env.SCHEMA_RUNS ?? 1000);
const VALUES_PER_PAIR = 150;

/** A new instance each time, as one keeps all that it ever compiled. */
const compile = (schema) =>
  addFormats(
    new Ajv2020({ strict: false, meta: false, validateSchema: false, messages: false, code: { optimize: false } }),
    ["date", "email"],
  ).compile(schema);

function picker(start) {
  let state = start;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
}

/** The deliberate exception: a property that is reported as new was in no call, and no client relies on its absence. */
function newProperties(remarks) {
  const additions = remarks.filter(({ text }) => /^now (accepts an optional|also returns output)/.test(text));
  return additions.flatMap(({ text }) => [...text.matchAll(/\.(\w+)`/g)].map(([, name]) => `"${name}":`));
}

test.each(["input", "output"])("an %s change that is not graded breaking loses no value that ajv accepts", (side) => {
  let witnessed = 0;
  const property = fc.property(editedPair, fc.boolean(), fc.integer({ min: 1 }), (pair, isUndone, start) => {
    const [base, head] = isUndone ? pair.toReversed() : pair;
    const remarks = gradeSchema(base, head, side);
    if (JSON.stringify(base) === JSON.stringify(head) || remarks.some(({ severity }) => severity === "breaking"))
      return;
    const [inner, outer] = side === "input" ? [base, head] : [head, base];
    const [fitsInner, fitsOuter] = [compile(inner), compile(outer)];
    const excepted = newProperties(remarks);
    const pick = picker(start);
    const values = Array.from({ length: VALUES_PER_PAIR }, () => {
      const model = pick([inner, inner, outer]);
      return { value: valueLike(model.properties.value, model, pick) };
    });
    const valid = values.filter(
      (value) => fitsInner(value) && !excepted.some((key) => JSON.stringify(value).includes(key)),
    );
    if (valid.length > 0 && remarks.length > 0) witnessed++;
    expect(JSON.stringify(valid.find((value) => !fitsOuter(value)))).toBeUndefined();
  });
  fc.assert(property, { seed, numRuns });
  expect(witnessed).toBeGreaterThan(numRuns / 20);
});

test("another spelling of a schema is no change", () => {
  let remarkedOn = 0;
  const property = fc.property(respelledPair, fc.constantFrom("input", "output"), ([base, head], side) => {
    const remarks = [...gradeSchema(base, head, side), ...gradeSchema(head, base, side)];
    if (remarks.length > 0) remarkedOn++;
    // Two rare limits: a redundant branch can draw a compatible remark, and in a rule that is only compared for
    // equality, a union differs from a list of types.
    expect(remarks.filter(({ severity, text }) => severity !== "compatible" && !text.includes(" rule of "))).toEqual(
      [],
    );
  });
  fc.assert(property, { seed, numRuns });
  expect(remarkedOn).toBeLessThan(numRuns / 100);
});

test("a change inside a closed schema has one grade, however the schema is split into `allOf` and `$ref`", () => {
  let breaks = 0;
  const property = fc.property(editedPair, closedInParts, fc.constantFrom("input", "output"), (pair, split, side) => {
    const isBroken = ([base, head]) => gradeSchema(base, head, side).some(({ severity }) => severity === "breaking");
    const expected = isBroken(pair.map((schema) => ({ ...schema, additionalProperties: false })));
    if (expected) breaks++;
    expect(isBroken(pair.map(split))).toBe(expected);
  });
  fc.assert(property, { seed, numRuns: numRuns / 2 });
  expect(breaks).toBeGreaterThan(numRuns / 20);
});

test("widening an input, or narrowing an output, is never breaking as a fact", () => {
  let doubted = 0;
  const property = fc.property(widenedPair, ([narrow, wide]) => {
    const remarks = [...gradeSchema(narrow, wide, "input"), ...gradeSchema(wide, narrow, "output")];
    // A result that loses a property breaks its readers, though it allows fewer values.
    const breaks = remarks.filter(
      ({ severity, text }) => severity === "breaking" && !/^no longer returns output/.test(text),
    );
    if (breaks.length > 0) doubted++;
    expect(breaks.filter(({ text }) => !text.includes(" may "))).toEqual([]);
  });
  fc.assert(property, { seed, numRuns });
  expect(doubted).toBeLessThan(numRuns / 5);
});
