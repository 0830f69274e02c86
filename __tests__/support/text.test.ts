import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { stableOutput } from "../../src/record/volatile.ts";
import { diffText } from "../../src/support/diff.ts";
import { canonicalJson, exactJsonAt, printInPieces } from "../../src/support/json.ts";
import { withRegexLimit } from "../../src/support/regex.ts";
import { percent } from "../../src/support/words.ts";

const NOW = Date.UTC(2027, 0, 2);
const stable = (text, fields = {}) => stableOutput(text, { literals: {}, patterns: [], at: NOW, ...fields });

test.each([
  ["at 2027-01-02T03:04:05.678Z.", "at <timestamp:iso>."],
  ["at 2027-01-02 03:04:05+01:00", "at <timestamp:sql>"],
  ["Sat Jan 02 2027 03:04:05 GMT+0000 (Coordinated Universal Time)", "<timestamp:js>"],
  ["Sat, 02 Jan 2027 03:04:05 GMT", "<timestamp:http>"],
  ["at 3:04:05 PM", "at <timestamp:clock>"],
  ["1/2/2027, 3:04:05\u202fAM", "<timestamp:locale>"],
  ["expires 2027-02-01T00:00:02Z", "expires <timestamp:iso>"],
  [`${NOW} and ${NOW / 1000}.25`, "<timestamp:ms> and <timestamp:s>"],
  ["id 123E4567-e89b-42d3-a456-426614174000", "id <uuid>"],
  ["note_123e4567-e89b-42d3-a456-426614174000_backup_2027-01-02T03:04:05Z", "note_<uuid>_backup_<timestamp:iso>"],
  ["http://localhost:43121/mcp", "http://localhost:<port>/mcp"],
])("%s is masked", (text, masked) => expect(stable(text)).toBe(masked));

test.each([
  "due 2027-01-02",
  "1970-01-01T00:00:00Z",
  "2027-01-09T08:00:00Z",
  "ISBN 1234567890123",
  "call 1555123456",
  "http://localhost:8080",
  "lap 1:02:03",
])("%s is data, and stays", (text) => expect(stable(text)).toBe(text));

test("a folder is masked only as a whole name", () => {
  expect(stable("/app/a /apple /app/tmp/b", { literals: { "/app": "cwd", "/app/tmp": "tmp" } })).toBe(
    "<cwd>/a /apple <tmp>/b",
  );
});

test("a folder is not masked inside a URL or a longer path", () => {
  expect(stable(String.raw`https://a.example/app /usr/app file:///app \n/app`, { literals: { "/app": "cwd" } })).toBe(
    String.raw`https://a.example/app /usr/app file://<cwd> \n<cwd>`,
  );
});

test("JSON ignores key order and spacing, also where a number was masked", () => {
  expect(stable(`{"b":${NOW},"a":{"took":12}}`, { patterns: ['(?<="took":)\\d+'] })).toBe(
    stable(`{ "a": {"took":7}, "b": ${NOW + 5} }`, { patterns: ['(?<="took":)\\d+'] }),
  );
  expect(stable("[1,2]")).not.toBe(stable("[2,1]"));
});

test("integers too large for a double still differ", () => {
  expect(stable('{"id":9007199254740993}')).not.toBe(stable('{"id":9007199254740992}'));
});

test("the digits of a big integer are read from a message, wherever strings stand", () => {
  const data = String.raw`{"a":"\\","b":"\" 1915883588174806057","id":[-1915883588174806057,0.12345678901234568]}`;
  expect(exactJsonAt(`{ "result": ${data} }`, ["result"])).toBe(data);
  expect(exactJsonAt('{"id":1915883588174806057,"result":{"id":7}}', ["result"])).toBeUndefined();
});

test("JSON that is printed in pieces is the canonical JSON", () => {
  const numbered = fc.dictionary(fc.constantFrom("10", "9", "1a", "-1", "b"), fc.jsonValue());
  const property = fc.property(
    fc.oneof(fc.jsonValue(), numbered, fc.constant({ rows: Array(600).fill({ b: [1], a: {} }) })),
    (value) => {
      const pieces = [];
      printInPieces(value, (piece) => pieces.push(piece));
      expect(pieces.join("")).toBe(canonicalJson(value, 2));
    },
  );
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test("a runaway regex is stopped, naming the limit", () => {
  expect(() => withRegexLimit("The pattern", () => /(a+)+$/.test(`${"a".repeat(60)}!`))).toThrow("regex time limit");
});

test("a diff is empty exactly when the texts are equal", () => {
  const lines = fc.array(fc.constantFrom("a", "b", "", " ")).map((list) => list.join("\n"));
  fc.assert(
    fc.property(lines, lines, (before, after) => /^[+-]/m.test(diffText(before, after)) === (before !== after)),
    { seed: 4, numRuns: 2000 },
  );
});

test("a diff shows the changed lines with a little context", () => {
  expect(diffText("1\n2\n3\n4\n5\n6\n7", "1\n2\n3\nfour\n5\n6\n7")).toBe(" 2\n 3\n-4\n+four\n 5\n 6");
});

test("a long line is cut around its change", () => {
  const diff = diffText(`${"x".repeat(5000)}old${"y".repeat(5000)}`, `${"x".repeat(5000)}new${"y".repeat(5000)}`);
  expect(diff).toMatch(/^-…x+oldy+…\n\+…x+newy+…$/);
});

test("texts with nothing in common give a bounded diff of both", () => {
  const numbered = (word) => Array.from({ length: 50_000 }, (_, index) => word + index).join("\n");
  const lines = diffText(numbered("old"), numbered("new")).split("\n");
  expect(lines).toEqual(expect.arrayContaining(["-old0", "+new0", "@@ 49950 more lines @@"]));
  expect(lines.length).toBeLessThan(200);
});

test("only a perfect rate reads 100%", () => {
  expect([1, 0.99999, 0.57].map(percent)).toEqual(["100%", "99.9%", "57%"]);
});
