import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { renderReport } from "../../src/report/formats.ts";
import { aCase, aRun, aServer, aStep } from "../helpers/records.ts";
import { AWKWARD, awkwardText } from "./awkward-text.ts";
import { aChange, aFullOutcome, aHistory, aMassFailure, anOutcome, taint } from "./outcomes.ts";

const render = (outcome, options) => renderReport("markdown", outcome, options);
const toHtml = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const withoutCode = (html) => html.replace(/<pre>.*?<\/pre>|<code>.*?<\/code>/gs, " ");
const lines = (markdown) => markdown.trimEnd().split("\n");

describe("what the comment says", () => {
  test("is short when all is well", async () => {
    const coverage = { tools: 2, tools_covered: 2, tool_list_bytes: 1200, unused: [] };
    const outcome = anOutcome({ record: aRun({ coverage }), base: aRun({ coverage, commit: "abcdef0123" }) });
    expect(lines(await render(outcome, { reproduce: "mcp-eval run --base abcdef0" }))).toEqual([
      "✅ **MCP evals passed**: 1 of 1 case passed.",
      "",
      "|  | Base | Head | Change |",
      "| --- | --: | --: | --: |",
      "| Cases | 1 | 1 |  |",
      "| Pass rate | 100% | 100% |  |",
      "| Tools covered | 2 of 2 | 2 of 2 |  |",
      "| Tool-list size | 1.2 kB | 1.2 kB |  |",
      "",
      "1 case in 1 s: 1 passed.",
      "",
      "Compared with commit `abcdef0`. Reproduce with `mcp-eval run --base abcdef0`",
    ]);
  });

  test("has no trend that only repeats the table", async () => {
    expect(await render(anOutcome({ base: aRun(), history: aHistory(["a"]) }))).not.toContain("over the last");
  });

  test("folds the diff of a long description", async () => {
    const change = {
      severity: "routing",
      server: "s",
      subject: "t",
      message: "It changed",
      before: "Old. ".repeat(20),
    };
    const markdown = await render(
      anOutcome({ base: aRun(), comparison: { contract: [{ ...change, after: "New." }] } }),
    );
    expect(toHtml(markdown)).toMatch(/It changed.*<details><summary>Diff<\/summary>\s*<pre>.*-Old\..*<\/details>/s);
  });

  test("has the verdict first, then what matters most, the rest folded, and the base last", async () => {
    const markdown = await render(aFullOutcome(), { runUrl: "https://github.com/acme/app/actions/runs/1" });
    expect(lines(markdown).filter((line) => /^(❌|\| {2}\||####|<\/details|Compared)/.test(line))).toEqual([
      "❌ **MCP evals failed**: 2 regressions; 1 breaking change; 1 skipped.",
      "|  | Base | Head | Change |",
      "#### 2 regressions",
      "#### 1 other failing case",
      "#### 1 breaking change",
      "#### 1 routing change",
      "#### 1 new lint error",
      "#### 1 changed output",
      "#### 1 removed case",
      "#### 1 test edit",
      "#### 1 note",
      "</details>",
      expect.stringContaining("Compared with commit `3f9c2ab`."),
    ]);
    expect(toHtml(markdown)).toContain('<a href="https://github.com/acme/app/actions/runs/1">Full report</a>');
  });

  test.each([
    '```diff\n@@ -base +head @@\n-"count": 2\n+"count": 1\n```',
    "`evals/search.yaml:9` step `call`",
    "```text\nwarn price index is stale\n```",
    "| Pass rate | 100% | 62.5% | −37.5 points |",
    "| Tools covered | 4 of 4 | 3 of 4 | −1 |",
    "| Tool-list size | 2 kB | 2.5 kB | +540 B (27%) |",
    "1 known failure, 1 skipped; 1 simulated, 1 with reused model answers. Not run: 1 draft.",
    "Model calls: 2 live, 3 reused. Tokens: 1840 in, 96 out.",
    "Pass rate over the last 7 runs: `██▄█▆█▁`",
    "`finds-shoes` (1 of 3 trials passed, 2 required)",
    "`mcp_use` scored 0.4 (threshold 0.7, −0.5 from 0.9 on base): It guessed an id.",
    '| `search-products {"query":"running shoes","max_price":100}` | `get-product {"id":"shoes"}` (failed) |',
    "Likely cause: `search-products` has a new description",
    "`refund` (failed on base too, flips between runs)",
    " Search the catalog.\n-Use this first.",
    "-stock: 7\n+stock: 6",
    "`json_match` was removed (weakened)",
    "Its result differed on a shared process",
  ])("shows %j", async (text) => {
    expect((await render(aFullOutcome())).split("<details>")[0]).toContain(text);
  });

  test.each([
    "`wish` is a new tool",
    "`task_completion` scored 0.8 (no threshold, −0.1 from 0.9 on base)",
    "took 900 ms, against 20 ms on base",
    "`refund` changed verdict 4 times in 6 earlier runs",
    "`canned` (simulated)",
    "`greets` (reused answers)",
    "`needs-key`: No key for the model",
    "`emoji`: Emoji are not indexed yet",
    "`wishlist`",
    "`returns`: was `policy`",
    "`size` has an empty enum",
    "1 tool that no live case uses: `checkout`",
  ])("folds %j", async (text) => {
    const [open, folded] = (await render(aFullOutcome())).split("<details>");
    expect([open.includes(text), folded.includes(text)]).toEqual([false, true]);
  });

  test.each([
    [{ state: "none" }, "No baseline"],
    [{ state: "none", note: "The base does not build." }, "> The base does not build."],
    [{ state: "none", note: `No build:\n${"log\n".repeat(99)}cause` }, "log\n… 85 lines left out\nlog"],
    [{ state: "none", note: `No build:\n${"log\n".repeat(99)}cause` }, "log\ncause\n```"],
    [{ state: "found", record: aRun(), note: "It is 3 commits behind." }, "> It is 3 commits behind."],
    [{ state: "found", record: aRun({ run_id: "r1", commit: "abcdef01", dirty: true }) }, "Compared with run `r1`"],
    [{ state: "unreadable", cause: "Add `actions: read`." }, "could not be read: Add `actions: read`."],
  ])("tells of the baseline %#", async (baseline, text) => {
    expect(await render(anOutcome({ baseline }))).toContain(text);
  });

  test("shows why a server could not be read, and a case that became simulated", async () => {
    const record = aRun({
      cases: [aCase({ mode: "simulation" })],
      servers: [aServer({ name: "shop", error: "It exited with code 1\nCannot find module" })],
    });
    const cases = [aChange("case", "regression", { detail: "was live, is now simulated" })];
    const markdown = await render(anOutcome({ record, base: aRun(), comparison: { cases } }));
    expect(markdown).toMatch(/1 server error.*It exited with code 1.*Cannot find module.*was live, is now simulated/s);
  });

  test("shows the step that newly fails in a case where many failed before", async () => {
    const steps = Array.from({ length: 50 }, (_, n) => aStep({ step_id: `s${n}`, status: "fail", error: "Wrong" }));
    const cases = [aChange("case", "regression", { steps: [{ step_id: "s49", change: "regression" }] })];
    const markdown = await render(
      anOutcome({ record: aRun({ cases: [aCase({ steps })] }), base: aRun(), comparison: { cases } }),
    );
    expect(markdown).toMatch(/`s49`.*`s0`.*30 more steps failed/s);
  });

  test("does not call a case that broke once, or failed in a partial run, flipping", async () => {
    const [newest, filtered, ...older] = aHistory([], ["case"], [], ["case"], ["case"]);
    const markdown = await render(anOutcome({ history: [newest, { ...filtered, partial: true }, ...older] }));
    expect(markdown).toContain("last 5 runs");
    expect(markdown).not.toContain("flip");
  });
});

describe("untrusted text", () => {
  const OUR_TAGS =
    /^<\/?(p|h4|ul|li|strong|em|br|blockquote|table|thead|tbody|tr|th|td|details|summary)( align="right"| \/)?>$/;
  const structure = (html) => html.match(/<\/?(h4|li|blockquote|t[rhd]|em)\b/g).join();
  const outcome = { ...aFullOutcome(), baseline: { ...aFullOutcome().baseline, note: "A\nnote" } };

  async function expectInert(text) {
    const html = withoutCode(toHtml(await render(taint(outcome, text), { maxLength: 1e6 })));
    expect(html.match(/<[^>]*>/g).filter((tag) => !OUR_TAGS.test(tag))).toEqual([]);
    expect(html.replace(/<[^>]*>/g, " ")).not.toMatch(/[@#$]|:\/\/|www\.|GH-\d|:tada:|3f9c2ab/);
    expect(html.split("<details>").length).toBe(html.split("</details>").length);
    expect(structure(html)).toBe(structure(toHtml(await render(taint(outcome, "x")))));
  }

  test.each(AWKWARD)("%j makes no element, mention, reference or link", expectInert);

  test("nor does any mixture", () => fc.assert(fc.asyncProperty(awkwardText, expectInert), { seed: 1, numRuns: 40 }));

  test("reads as it was written", async () => {
    const note = "Ask @octocat | see #12, <b>*a*</b> & snake_case \\ [x](y) ~z~";
    const html = toHtml(await render(anOutcome({ record: aRun({ cases: [aCase({ notes: [note] })] }) })));
    const shown = html
      .replace(/<[^>]*>/g, "")
      .replaceAll("&lt;", "<")
      .replaceAll("&gt;", ">")
      .replaceAll("&amp;", "&");
    expect(shown).toContain(note);
  });
});

describe("the size limit", () => {
  test("holds at every size, with whole blocks, the verdict and the last line", async () => {
    const outcomes = [aFullOutcome(), taint(aFullOutcome(), "<```|@\n"), aMassFailure(200)];
    const fits = async (outcome, maxLength) => {
      const markdown = await render(outcome, { maxLength, reproduce: "mcp-eval run" });
      const html = toHtml(markdown);
      expect(markdown.length).toBeLessThanOrEqual(maxLength);
      expect(html).toMatch(/^<p>❌ <strong>MCP evals failed/);
      expect(html).toMatch(/<p>Compared with .*<code>mcp-eval run<\/code><\/p>\n$/);
      expect(html.split("<details>").length).toBe(html.split("</details>").length);
    };
    const sizes = fc.integer({ min: 130, max: 9000 });
    await fc.assert(fc.asyncProperty(fc.constantFrom(...outcomes), sizes, fits), { seed: 1, numRuns: 120 });
  });

  test("drops the least important first, and says so", async () => {
    const markdown = await render(aMassFailure(5000));
    expect(markdown.length).toBeGreaterThan(60_000);
    expect(markdown.length).toBeLessThanOrEqual(65_000);
    expect(markdown).toMatch(/5000 regressions.*```diff.*more left out to fit.*`gone` was removed/s);
    expect(markdown).toContain("Left out to fit: 1 compatible change.");
  });

  test("folds a long section after about a screen", async () => {
    const [open, folded] = (await render(aMassFailure(20))).split("<details>");
    expect([open, folded].map((part) => part.match(/```diff/g).length)).toEqual([4, 16]);
  });

  test("reads no texts that it will not show", async () => {
    const outcome = aMassFailure(5000);
    const read = new Set();
    for (const { case_name, steps } of outcome.record.cases) {
      Object.defineProperty(steps[0].assertions[0], "expected", { get: () => read.add(case_name) && "a" });
    }
    await render({ ...outcome, baseline: { state: "none" }, comparison: undefined });
    expect(read.size).toBe(25);
  });

  test("one huge failure leaves room for the others", async () => {
    const huge = `${"x".repeat(2000)}\n`.repeat(500);
    const steps = Array.from({ length: 30 }, () => aStep({ status: "error", error: huge }));
    const cases = [aCase({ steps, stderr: huge }), aCase({ case_name: "second", status: "error", error: "Timed out" })];
    const markdown = await render(anOutcome({ record: aRun({ cases }) }));
    expect(markdown.length).toBeLessThanOrEqual(65_000);
    expect(markdown).toMatch(/`second`.*Timed out/s);
  });
});
