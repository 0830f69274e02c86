import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { fillPlaceholders } from "../../src/suite/placeholders.ts";

const scopeOf = (result) => ({ tmp: "/t", port: 80, steps: new Map([["a", result]]) });
const scope = scopeOf({ output: '{"id":7,"no":null,"a.b":[{"c":false}],"big":12345678901234567890}' });

test.each([
  ["{{port}}", 80],
  ["{{ tmp }}:{{port}}", "/t:80"],
  ["{{steps.a.json.id}}", 7],
  ["#{{steps.a.json.id}}", "#7"],
  ["{{steps.a.json.no}}", null],
  ['{{steps.a.json["a.b"][0].c}}', false],
  ["{{steps.a.json['a.b'].0}}!", '{"c":false}!'],
  ['{"id":{{steps.a.json.id}}}', '{"id":7}'],
  [{ "{{tmp}}": ["{{port}}"] }, { "/t": [80] }],
  ["{{name}} {{tmpl}} {{portfolio}} {{step.a}}", "{{name}} {{tmpl}} {{portfolio}} {{step.a}}"],
])("%j becomes %j", (written, filled) => {
  expect(fillPlaceholders(written, scope)).toEqual(filled);
});

test.each([
  ["{{steps.a.json.idd}}", 'json has no "idd"; it has id, no'],
  ["{{steps.a.json.id.x}}", 'json.id has no "x"; it is a number'],
  ["{{steps.a.json.constructor}}", 'has no "constructor"'],
  ["{{steps.a.json['a.b'].length}}", "it is a list of 1"],
  ["{{steps.a.json.big}}", "too large"],
  ["{{steps.b.output}}", 'step "b" has not run'],
])("%s throws", (written, message) => {
  expect(() => fillPlaceholders(written, scope)).toThrow(message);
});

describe("for any value", () => {
  const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 20270102, numRuns: 200 });
  const pieces = fc.constantFrom("{{tmp}}", "{{steps.a.output}}", "$&", "$1", "{{", "}}", "\\", "\n", "🎉");
  const tricky = fc.array(fc.oneof(pieces, fc.string())).map((parts) => parts.join(""));
  const plain = fc.string().filter((text) => !/[{}]/.test(text));
  const json = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));
  const keys = fc.array(fc.oneof(fc.stringMatching(/^[a-z_][\w-]*$/), fc.nat(3)), { maxLength: 6 });
  const nest = (path, leaf) =>
    path.reduceRight(
      (inner, key) => (typeof key === "number" ? [...Array(key).fill(0), inner] : { [key]: inner }),
      leaf,
    );

  test("JSON without placeholders is unchanged", () => {
    holds(json, (value) => expect(fillPlaceholders(value, scope)).toEqual(value));
  });

  test("an output arrives as it is, at any depth, and is not filled again", () => {
    holds(tricky, plain, plain, keys, (output, before, after, path) => {
      const filled = fillPlaceholders(nest(path, `${before}{{steps.a.output}}${after}`), scopeOf({ output }));
      expect(filled).toEqual(nest(path, before + output + after));
    });
  });

  test("a path gives the value there, with its type, from text or from structured content", () => {
    const exact = json.filter((value) => !Number.isInteger(value) || Number.isSafeInteger(value));
    holds(exact, keys, fc.boolean(), (leaf, path, isStructured) => {
      const whole = nest(path, leaf);
      const result = isStructured ? { output: "[0]", structured: whole } : { output: JSON.stringify(whole) };
      const written = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
      expect(fillPlaceholders(`{{steps.a.json${written}}}`, scopeOf(result))).toEqual(leaf);
    });
  });
});
