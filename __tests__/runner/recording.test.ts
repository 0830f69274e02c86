import { expect, test } from "@jest/globals";
import { createRedactor } from "../../src/record/redaction.ts";
import { recordedOutput } from "../../src/runner/recording.ts";

const SECRET = "s3cr3t-Value-91827364";
const redactor = createRedactor({ API_KEY: SECRET });
const volatile = { literals: {}, patterns: [], at: Date.now() };

const huge = (first, last) => ({ z: first, rows: Array.from({ length: 20_000 }, (_, n) => ({ n, a: "row" })), last });
const recorded = (structured, indent) =>
  recordedOutput({ output: JSON.stringify(structured, null, indent), structured }, redactor, volatile);

test.each([
  ["plain", huge("a", "b")],
  ["with a secret at its start", huge(SECRET, "b")],
  ["with a secret at its end", huge("a", SECRET)],
  ["with text that looks like a key", huge({ 'a": b\\': ['c": d', " e\n  f", {}, []] }, "b")],
  ["with a volatile value", huge("a", crypto.randomUUID())],
  ["with a huge number", huge("a", 1e20)],
])("a huge result %s is recorded alike however its text is indented", (_, structured) => {
  // Only the first two are known to be the structured content in print.
  const records = [0, 2, 1].map((indent) => recorded(structured, indent));
  const comparable = records.map(({ structured, truncated: { bytes, sha256, ...stable } }) => ({ structured, stable }));
  expect(comparable.slice(0, 2)).toEqual([comparable[2], comparable[2]]);
  expect(JSON.stringify(records)).not.toContain(SECRET);
});

test("a change at the end of a huge result changes its hash", () => {
  const [before, after] = ["b", "c"].map((last) => recorded(huge("a", last), 2).truncated.exact_sha256);
  expect(after).not.toBe(before);
});
