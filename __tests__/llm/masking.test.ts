import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { createMasker } from "../../src/llm/masking.ts";

const NOW = 1_900_000_000_000;
const [A, B, C] = ["a", "b", "c"].map((digit) => `${digit.repeat(8)}-0000-4000-8000-000000000000`);
const [T1, T2] = [NOW, NOW + 1000].map((time) => new Date(time).toISOString());
const returned = (result, args = {}) => ({ role: "tool", call: { name: "tool", arguments: args }, result });

function after(transcript, { written = null, ...volatile } = {}) {
  const masker = createMasker({ literals: {}, patterns: [], at: NOW, ...volatile }, written, (text) => text);
  return { ...masker, hash: masker.digest(transcript) };
}

test.each([
  ["new ids", [returned(`${A} ${B}`)], [returned(`${C} ${A}`)], true],
  ["timestamps that are equal by chance", [returned(`${T1} ${T1}`)], [returned(`${T1} ${T2}`)], true],
  ["another fixed date", [returned("2020-01-01T00:00:00Z")], [returned("1970-01-01T00:00:00Z")], false],
  ["one id where there were two", [returned(`${A} ${B}`)], [returned(`${A} ${A}`)], false],
  ["a timestamp that the model chose", [returned(T1, { at: T1 })], [returned(T2, { at: T2 })], false],
  [
    "another of the offered times",
    [returned(`${T1} ${T2}`), returned("", { at: T1 })],
    [returned(`${T1} ${T2}`), returned("", { at: T2 })],
    false,
  ],
])("%s", (_name, base, head, isSame) => {
  expect(after(base).hash === after(head).hash).toBe(isSame);
});

test("a value of the fixture's own counts when the server returns it", () => {
  const seeded = (time) => after([returned(time)], { written: { "seed.txt": time } }).hash;
  expect(seeded(T1)).not.toBe(seeded(T2));
});

test("values map to the other run's, as numbers, keys and Windows paths too", () => {
  const run = (id, time, tmp) => after([returned(`${id} ${time}`)], { literals: { [tmp]: "tmp" } });
  const args = (id, time, tmp) => ({ [id]: `see\n${id}`, since: time, path: `${tmp}\\a.txt` });
  const [base, head] = [
    [A, NOW, "C:\\Temp\\one"],
    [B, NOW + 5, "D:\\two"],
  ];
  expect(run(...head).reveal(run(...base).hide(args(...base)))).toEqual(args(...head));
});

test("a short masked value is never swapped for another", () => {
  const took = (ms) => after([returned(`took ${ms}ms`)], { patterns: ["\\d+(?=ms)"] });
  const hidden = took(2).hide({ quantity: 2 });
  expect(took(2).reveal(hidden)).toEqual({ quantity: 2 });
  expect(took(7).reveal(hidden)).toBeUndefined();
});

test("revealing undoes hiding", () => {
  const masker = after([returned(`${A} ${T1} ref "x\\y" 12`)], { patterns: ["ref .*"] });
  const piece = fc.oneof(fc.string(), fc.constantFrom(A, B, T1, 'ref "x\\y" 12', "\n", "\\"));
  const texts = fc.array(fc.array(piece).map((pieces) => pieces.join("")));
  fc.assert(
    fc.property(texts, (value) => expect(masker.reveal(masker.hide(value))).toEqual(value)),
    { seed: 1 },
  );
});
