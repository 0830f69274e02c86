import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { SaxesParser } from "saxes";
import { REPORT_FORMATS, renderReport } from "../../src/report/formats.ts";
import { renderComparisonJson } from "../../src/report/json.ts";
import { sanitizeForLog } from "../../src/report/sanitize.ts";
import { aRun } from "../helpers/records.ts";
import { AWKWARD, awkwardText, findCommand } from "./awkward-text.ts";
import { aFullOutcome, anOutcome, taint } from "./outcomes.ts";

const forAwkwardText = (check) =>
  fc.assert(fc.asyncProperty(awkwardText, check), {
    seed: 1,
    numRuns: AWKWARD.length + 40,
    examples: AWKWARD.map((text) => [text]),
  });

describe("logs", () => {
  test.each([
    ["::error::x", ":\\:error::x"],
    ["a\n\t ::stop-commands::x", "a\n\t :\\:stop-commands::x"],
    ["a\r::error::x", "a\\r::error::x"],
    ["a ###[error]x", "a ###\\[error]x"],
    ["##vso[task.complete]", "##vso\\[task.complete]"],
    ["\u001b[31mred", "\\u001b[31mred"],
    ["one\r\ntwo", "one\ntwo"],
    ["::1 localhost\n\tstd::io::Error 👩‍👧 日本語", "::1 localhost\n\tstd::io::Error 👩‍👧 日本語"],
  ])("%j is printed as %j", (text, expected) => {
    expect(sanitizeForLog(text)).toBe(expected);
  });

  test.each(REPORT_FORMATS)("a %s report holds no workflow command or escape sequence", (format) =>
    forAwkwardText(async (text) => {
      expect(findCommand(await renderReport(format, taint(aFullOutcome(), text)))).toBeUndefined();
    }),
  );
});

describe("JSON", () => {
  test("is the record, whatever its text", () =>
    forAwkwardText(async (text) => {
      const outcome = taint(aFullOutcome(), text);
      expect(JSON.parse(await renderReport("json", outcome))).toEqual(outcome.record);
    }));

  test("of a comparison has the verdict, the cases and the contract changes", () => {
    const outcome = aFullOutcome();
    expect(JSON.parse(renderComparisonJson(outcome))).toMatchObject({
      passed: false,
      reasons: outcome.verdict.reasons,
      base: { commit: outcome.baseline.record.commit },
      ...outcome.comparison,
    });
  });
});

/** The document's elements in order. A strict parser reads it, and throws unless it is well-formed. */
function parseXml(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => elements.push({ tag: name, text: "", ...attributes }));
  parser.on("text", (text) => {
    if (elements.length > 0) elements.at(-1).text += text;
  });
  parser.write(xml).close();
  return elements;
}

describe("JUnit", () => {
  const parse = async (outcome) => parseXml(await renderReport("junit", outcome));

  test("has a test for each case and draft, and one for the gate", async () => {
    const elements = await parse(aFullOutcome());
    const having = (name) => elements.filter(({ tag }) => tag === name);
    expect(elements[0]).toMatchObject({ tests: "12", failures: "3", errors: "1", skipped: "3", time: "4.200" });
    expect(["testcase", "failure", "error", "skipped"].map((name) => having(name).length)).toEqual([12, 3, 1, 3]);
    expect(having("failure")[0]).toMatchObject({
      message: "`$.count` differs",
      text: expect.stringMatching(/evals\/search.yaml:9.*-2\n +\+1.*price index is stale/s),
    });
  });

  test("is red when the gate is, though every case passed", async () => {
    const contract = [{ severity: "breaking", server: "shop", subject: "a", message: "`a` was removed" }];
    const reasons = [{ rule: "breaking", message: "1 breaking change" }];
    const elements = await parse(anOutcome({ base: aRun(), comparison: { contract }, reasons }));
    expect(elements[0]).toMatchObject({ tests: "2", failures: "1" });
    expect(elements.at(-1)).toMatchObject({ tag: "failure", text: expect.stringContaining("`a` was removed") });
  });

  test("is green when all is well", async () => {
    expect((await parse(anOutcome()))[0]).toMatchObject({ failures: "0", errors: "0" });
  });

  test("is valid, with the same elements, whatever the text", async () => {
    const tags = async (text) => (await parse(taint(aFullOutcome(), text))).map(({ tag }) => tag);
    const expected = await tags("x");
    await forAwkwardText(async (text) => expect(await tags(text)).toEqual(expected));
  });
});

test("HTML has the same tags whatever the text", async () => {
  const tags = async (text) => {
    const html = await renderReport("html", taint(aFullOutcome(), text));
    return new Set(html.match(/<[^>]*>/g).map((tag) => tag.replace(/"[^"]*"/g, "")));
  };
  const expected = await tags("x");
  await forAwkwardText(async (text) => expect(await tags(text)).toEqual(expected));
});
