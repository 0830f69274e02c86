import { describe, expect, test } from "@jest/globals";
import { createRedactor } from "../../src/record/redaction.ts";
import { recordedOutput } from "../../src/runner/recording.ts";
import { exactJsonAt } from "../../src/support/json.ts";
import { compareSteps } from "../../src/verdict/steps.ts";
import { aCase, aStep } from "../helpers/records.ts";

const DAY = 86_400_000;
const BASE_AT = Date.UTC(2027, 0, 2, 9);
const HEAD_AT = BASE_AT + 5.3 * DAY;
const iso = (time) => new Date(time).toISOString();

/** A case whose one step got this text, or `{ data }`: this JSON as structuredContent. */
function answered(answer, at, env = {}, fields = {}) {
  const volatile = { literals: {}, patterns: [], at };
  const reply = answer.data
    ? { output: "ok", structured: JSON.parse(answer.data), structured_text: exactJsonAt(answer.data, []) }
    : { output: answer };
  return aCase({ volatile, steps: [aStep({ ...recordedOutput(reply, createRedactor(env), volatile), ...fields })] });
}

const diffOf = (base, head) => compareSteps(base, head)[0]?.diff;

describe.each([
  ["a small result", ""],
  ["a huge result", "x".repeat(100_000)],
])("in %s", (_size, filler) => {
  const data = (value) => ({ data: `{"a":"${filler}","value":${value}}` });
  const diff = (base, head) => diffOf(answered(data(base), BASE_AT), answered(data(head), HEAD_AT));

  test.each([
    ["the last digit of an id", "1915883588174806057", "1915883588174806058"],
    ["an id that becomes text", "1915883588174806057", '"1915883588174806057"'],
    ["ISO text that becomes a number", `"${iso(BASE_AT)}"`, HEAD_AT],
    ["seconds that become milliseconds", BASE_AT / 1000, HEAD_AT],
    ["a time that becomes digits in a text", BASE_AT, `"${HEAD_AT}"`],
    ["a time that loses its zone", `"${iso(BASE_AT)}"`, `"${iso(HEAD_AT).slice(0, -1)}"`],
    ["a fixed date that becomes 1970", '"2024-03-01T10:00:00Z"', `"${iso(0)}"`],
    ["now that becomes 1970", `"${iso(BASE_AT)}"`, `"${iso(0)}"`],
  ])("%s differs", (_name, base, head) => expect(diff(base, head)).toBeDefined());

  test.each([
    ["now", (at) => `["${iso(at + 40)}",${at}]`],
    ["an expiry", (at) => `["${iso(at + 30 * DAY)}",${(at + 365 * DAY) / 1000}]`],
  ])("%s does not", (_name, valueAt) => expect(diff(valueAt(BASE_AT), valueAt(HEAD_AT))).toBeUndefined());
});

test("a fixed date that was recent only on base is no change", () => {
  const [base, head] = [BASE_AT, HEAD_AT].map((at) => answered(`${iso(BASE_AT - 7200_000)} ${at}`, at));
  expect(diffOf(base, head)).toBeUndefined();
});

test("a diff shows all the digits, and a baseline that rounded them is no change", () => {
  const head = answered({ data: '{"id":1915883588174806058}' }, HEAD_AT);
  expect(diffOf(answered({ data: '{"id":1915883588174806057}' }, BASE_AT), head)).toContain(
    '-  "id": 1915883588174806057\n+  "id": 1915883588174806058',
  );
  const stored = (id) => aCase({ steps: [aStep({ structured: `{"id":${id}}` })] });
  expect(diffOf(stored("1915883588174806000"), head)).toBeUndefined();
  expect(diffOf(stored("2915883588174806000"), head)).toBeDefined();
});

test("a result that grew gives both sizes", () => {
  expect(diffOf(answered("a".repeat(1000), 0), answered("a".repeat(642_000), 0))).toMatch(
    /^@@ the result grew from 1 kB to 642 kB @@\n/,
  );
});

test.each(["postgres", "warehouse"])("the password %s, set on one side only, is no change", (word) => {
  const [set, text] = [{ POSTGRES_PASSWORD: word }, `{"engines":["${word}","sqlite"],"url":"${word}://db"}`];
  expect(diffOf(answered(text, 0, set), answered(text, 0))).toBeUndefined();
  expect(diffOf(answered(text, 0), answered(text, 0, set))).toBeUndefined();
  expect(diffOf(answered(text, 0, set), answered(text.replace("sqlite", "duckdb"), 0))).toContain("duckdb");
  expect(diffOf(answered(text, 0, set), answered(text.replaceAll(word, "mariadb"), 0, set))).toContain("mariadb");
});

test("a key that starts or stops being given away is a change, but not one that only 1.0.0 failed to hide", () => {
  const env = { API_KEY2: "sk-1234567890" };
  const shown = answered("key: sk-1234567890", 0, env);
  expect(diffOf(answered("key: sk-…7890", 0, env), shown)).toContain("+key: ***");
  expect(diffOf(shown, answered("key: undefined", 0, env))).toContain("+key: undefined");
  expect(diffOf(aCase({ steps: [aStep({ output: "key: sk-1234567890" })] }), shown)).toBeUndefined();
});

test("a word in the place of `***` is a change, unless the base may have hidden that word", () => {
  const shown = answered("password: warehouse", 0);
  expect(diffOf(answered("password: ***", 0), shown)).toContain("+password: warehouse");
  expect(diffOf(answered("password: sk-1234567890", 0, { API_KEY: "sk-1234567890" }), shown)).toBeDefined();
  expect(diffOf(aCase({ steps: [aStep({ output: "password: ***" })] }), shown)).toBeUndefined();
});

describe("upstream requests", () => {
  const post = (body) => ({
    method: "POST",
    url: "https://api.example/issues",
    headers: {},
    body: JSON.stringify(body),
  });
  const get = { method: "GET", url: "https://api.example/me", headers: {} };
  const sending = (requests) => answered("ok", 0, {}, { requests });
  const fields = { a: 1, b: 2, c: 3, d: 4 };

  test("that differ make the step changed, and are named", () => {
    const [change] = compareSteps(sending([get, post({ ...fields, draft: true })]), sending([post(fields), get]));
    expect(change.change).toBe("changed");
    expect(change.diff).toMatch(/^@@ upstream requests @@\n POST https:\/\/api.example\/issues\n.*- +"draft": true/s);
    expect(diffOf(sending([]), sending([get]))).toContain("+GET https://api.example/me");
  });

  test("in another order, or against a baseline that did not watch them, are no change", () => {
    expect(compareSteps(sending([get, post(fields)]), sending([post(fields), get]))).toEqual([]);
    expect(compareSteps(sending(undefined), sending([get]))).toEqual([]);
  });

  test("at start-up are compared too", () => {
    expect(compareSteps(aCase({ requests: [get] }), aCase({ requests: [] }))).toMatchObject([
      { step_id: "(start)", change: "changed" },
    ]);
  });
});
