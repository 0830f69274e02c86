import { expect, test } from "@jest/globals";
import { describeLoosening } from "../../../src/suite/assertions/loosening.ts";

const judge = (min_score) => ({ llm_judge: { prompt_template: "{actual}", min_score } });

test.each([
  [{ output_equals: "a" }, {}, "output_equals was removed"],
  [{ snapshot: true }, { snapshot: false }, "snapshot was removed"],
  [{ output_contains: ["a", "b"] }, { output_contains: "a" }, 'output_contains no longer checks "b"'],
  [{ output_contains: "ab" }, { output_contains: "a" }, 'output_contains no longer checks "ab"'],
  [{ output_not_contains: "a" }, { output_not_contains: "ab" }, 'output_not_contains no longer checks "a"'],
  [{ latency_under: 5 }, { latency_under: 9 }, "latency_under rose from 5 to 9 ms"],
  [{ error: "gone" }, { error: true }, 'error no longer checks "gone"'],
  [{ error: "not found" }, { error: "not" }, 'error no longer checks "not found"'],
  [{ not: { said: ["a", "b"] } }, { not: { said: "a" } }, 'not.said no longer checks "b"'],
  [{ json_match: { a: 1, b: 2 } }, { json_match: { a: 1 } }, "json_match no longer checks all that it did"],
  [{ json_path: { "$.a": 1, "$.b": 2 } }, { json_path: { "$.a": 1 } }, "json_path dropped or changed $.b"],
  [judge(0.9), judge(0.5), "llm_judge min_score fell from 0.9 to 0.5"],
  [{ never_called_tool: ["a", "b"] }, { never_called_tool: "a" }, 'never_called_tool no longer checks "b"'],
  [{ not: { said: "a" } }, {}, "not.said was removed"],
  [{ from_the_future: 1 }, {}, "from_the_future was removed"],
])("%j to %j loosens, and the way back does not", (base, head, phrase) => {
  expect(describeLoosening(base, head)).toEqual([phrase]);
  expect(describeLoosening(head, base)).toEqual([]);
  expect(describeLoosening(base, structuredClone(base))).toEqual([]);
});

test.each([
  [{ output_matches: "a" }, { output_matches: "b" }, "output_matches was changed"],
  [{ schema_match: { type: "object" } }, { schema_match: { type: "array" } }, "schema_match was changed"],
  [{ schema_match: { required: ["a", "b"] } }, { schema_match: { required: ["a"] } }, "schema_match was changed"],
  [judge(0.5), { llm_judge: { prompt_template: "Praise {actual}", min_score: 0.5 } }, "llm_judge was changed"],
  [{ output_contains: { old: "form" } }, { output_contains: "a" }, "output_contains was changed"],
  [{}, { error: true }, "error is now expected, where the call had to succeed"],
])("%j to %j may loosen", (base, head, phrase) => {
  expect(describeLoosening(base, head)).toEqual([phrase]);
});
