import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "@jest/globals";
import { renderReport } from "../../src/report/formats.ts";
import { createProject, ROOT } from "../helpers/project.ts";
import { aCase, aRun, aStep } from "../helpers/records.ts";
import { AWKWARD } from "./awkward-text.ts";
import { aFullOutcome, aMassFailure, anOutcome, taint } from "./outcomes.ts";

const { chromium } = createRequire(join(ROOT, ".ci/browser/package.json"))("playwright-core");

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
afterAll(() => browser.close());

/** Opens the report as a file, as someone who downloaded it would. `trouble` gathers requests and errors. */
async function open(outcome, options) {
  const project = createProject({ "report.html": await renderReport("html", outcome) });
  const url = pathToFileURL(project.path("report.html")).href;
  const page = await browser.newPage({ offline: true, ...options });
  const trouble = [];
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  await page.goto(url);
  const shownCases = () => page.locator("#cases > .item:not([hidden]) > summary code").allTextContents();
  return { page, trouble, shownCases };
}

describe("the HTML report", () => {
  test("puts failures first, with diffs, contract changes and the plot, and makes no request", async () => {
    const { page, trouble, shownCases } = await open(aFullOutcome());
    expect(await page.locator("h1").innerText()).toBe("MCP evals failed");
    expect((await page.locator("h2").allInnerTexts()).slice(0, 3)).toEqual([
      "2 regressions",
      "1 other failing case",
      "1 breaking change",
    ]);
    expect((await shownCases()).slice(0, 3)).toEqual(["refund", "search", "finds-shoes"]);
    expect(await page.locator(".diff .good", { hasText: '"count": 1' }).isVisible()).toBe(true);
    expect(await page.locator("svg circle").count()).toBe(7);
    expect(trouble).toEqual([]);
  });

  test("opens a case to its conversation, scores and latencies", async () => {
    const { page } = await open(aFullOutcome());
    const conversation = page.locator("#cases > .item", { hasText: "finds-shoes" });
    await conversation.locator("summary").click();
    await conversation.getByText("scored 0.4").waitFor();
    expect(await conversation.innerText()).toMatch(/2\.4 s.*Find me running shoes.*get-product.*could not find any/s);
  });

  test("searches and filters", async () => {
    const { page, shownCases } = await open(aFullOutcome());
    await page.getByRole("searchbox").fill("EXITED code");
    expect(await shownCases()).toEqual(["refund"]);
    await page.getByRole("searchbox").fill("empty enum");
    await page.getByText("has an empty enum").waitFor();
    await page.getByRole("searchbox").fill("no such text");
    expect(await page.getByRole("status").innerText()).toBe("Nothing found");
    await page.getByRole("searchbox").fill("");
    await page.locator("label", { hasText: "Regressed" }).click();
    expect(await shownCases()).toEqual(["search", "finds-shoes"]);
    await page.locator("label", { hasText: "All" }).click();
    expect(await shownCases()).toHaveLength(10);
  });

  test.each([
    ["light", "rgb(255, 255, 255)"],
    ["dark", "rgb(13, 17, 23)"],
  ])("follows a %s colour scheme", async (colorScheme, background) => {
    const { page } = await open(aFullOutcome(), { colorScheme });
    expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(background);
  });

  test("fits a phone, and reads without scripts", async () => {
    const { page } = await open(aFullOutcome(), { viewport: { width: 360, height: 700 }, javaScriptEnabled: false });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    expect(await page.getByText("price index is stale").isVisible()).toBe(true);
    expect(await page.locator("form").isVisible()).toBe(false);
  });

  test("keeps a server's text as text", async () => {
    const text = "</pre></script><script>document.title='ran'</script>\"><img src=x><b id=made>";
    const { page, trouble } = await open(taint(aFullOutcome(), text));
    expect(await page.locator("img, #made").count()).toBe(0);
    expect(await page.title()).toMatch(/^MCP evals failed/);
    expect(await page.locator("header").innerText()).toContain(text);
    expect(trouble).toEqual([]);
  });

  test("finds one step among 5,000", async () => {
    const steps = Array.from({ length: 5000 }, (_, n) => aStep({ step_id: `step-${n}`, output: `answer ${n}.` }));
    const { page } = await open(anOutcome({ record: aRun({ cases: [aCase({ steps })] }) }));
    await page.locator("#cases > .item > summary").click();
    await page.locator("[name=query]").fill("4321.");
    expect(await page.locator(".step:not([hidden]) pre").allTextContents()).toEqual(["answer 4321."]);
  });

  test("finds one failure among 5,000", async () => {
    const { page, trouble, shownCases } = await open(aMassFailure(5000));
    await page.locator("[name=query]").fill("case-4999");
    expect(await shownCases()).toEqual(["case-4999"]);
    await page.locator(".item:not([hidden]) > summary").first().click();
    await page.locator(".item[open]:not([hidden]) .diff").first().waitFor();
    expect(trouble).toEqual([]);
  });
});

test("under GitHub's parser, no text changes the comment's elements or leaves a live word outside code", async () => {
  const page = await browser.newPage({ offline: true, javaScriptEnabled: false });
  const extensions = ["table", "autolink", "strikethrough", "tasklist", "footnotes"].flatMap((name) => ["-e", name]);
  async function parse(text) {
    const input = await renderReport("markdown", taint(aFullOutcome(), text), { maxLength: 1e6 });
    const html = execFileSync("cmark-gfm", ["--unsafe", ...extensions], { input, encoding: "utf8" });
    return page.evaluate((html) => {
      const { body } = new DOMParser().parseFromString(html, "text/html");
      for (const code of body.querySelectorAll("pre, code")) code.replaceWith(" ");
      const tags = [...body.querySelectorAll(":not(p)")].map(({ tagName }) => tagName);
      return { tags, live: body.textContent.match(/[@#$]|:\/\/|GH-\d|:tada:/g) };
    }, html);
  }
  const { tags } = await parse("x");
  for (const text of AWKWARD) expect({ text, ...(await parse(text)) }).toEqual({ text, tags, live: null });
});
