import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "@jest/globals";
import { renderReport } from "../../src/report/formats.ts";
import { headline } from "../../src/report/headline.ts";
import { progressLine } from "../../src/report/progress.ts";
import { aCase, aRun, aServer, aStep } from "../helpers/records.ts";
import { aFullOutcome, aMassFailure, anOutcome } from "./outcomes.ts";

const render = (outcome, options) => renderReport("console", outcome, options);

describe("the console", () => {
  test("shows a failure's place, its diffs and the end of stderr", async () => {
    expect(await render(aFullOutcome())).toContain(
      [
        "  search",
        "    evals/search.yaml:9 step call: `$.count` differs",
        "      @@ -expected +received @@",
        "      -2",
        "      +1",
        "      @@ -base +head @@",
        '      -"count": 2',
        '      +"count": 1',
        "    The server's stderr ends:",
        "    │ warn price index is stale",
      ].join("\n"),
    );
  });

  test("shows the comparison, and the verdict last", async () => {
    const printed = await render(aFullOutcome());
    expect(printed).toMatch(/Likely cause.*now requires `address`.*\+stock: 6.*Tools covered +4 of 4 +3 of 4 +−1/s);
    expect(printed).toMatch(/\n✗ MCP evals failed: 2 regressions; 1 breaking change; 1 skipped.\n$/);
  });

  test("keeps the very end of a flood on stderr", async () => {
    const stderr = `first\n${"log\n".repeat(100)}${"x".repeat(900)} the cause`;
    const printed = await render(anOutcome({ record: aRun({ cases: [aCase({ status: "error", stderr })] }) }));
    expect(printed).toMatch(/│ … 42 lines left out\n.*│ …x+ the cause\n/s);
  });

  test("shows a hundred failures, and counts the rest", async () => {
    const printed = await render(aMassFailure(500));
    expect(printed.match(/is wrong/g)).toHaveLength(100);
    expect(printed).toContain("and 400 more");
  });

  test("says the same in colour", async () => {
    const [plain, coloured] = [await render(aFullOutcome()), await render(aFullOutcome(), { color: true })];
    expect(coloured).not.toBe(plain);
    expect(stripVTControlCharacters(coloured)).toBe(plain);
  });

  test("keeps a difference in invisible characters visible", async () => {
    const assertions = [{ type: "output_equals", passed: false, message: "Differs", expected: "a", received: "a\r" }];
    const record = aRun({ cases: [aCase({ steps: [aStep({ status: "fail", assertions })] })] });
    expect(await render(anOutcome({ record }))).toMatch(/-a\n +\+a\\r\n/);
  });

  test.each([
    ["starts dominate", { starts: 3, startup_ms: 900 }, 3, true],
    ["starts are quick", { starts: 3, startup_ms: 90 }, 3, false],
    ["the server started once", { starts: 1, startup_ms: 900 }, 1, false],
    ["cases already share", { starts: 2, startup_ms: 900 }, 3, false],
  ])("names --isolation auto only where it helps: %s", async (_, server, length, isNamed) => {
    const record = aRun({ cases: Array.from({ length }, () => aCase()), servers: [aServer(server)] });
    expect((await render(anOutcome({ record }))).includes("--isolation auto")).toBe(isNamed);
  });

  test("does not name it when it is already on", async () => {
    const record = aRun({
      isolation: "auto",
      cases: [aCase(), aCase()],
      servers: [aServer({ starts: 2, startup_ms: 900 })],
    });
    expect(await render(anOutcome({ record }))).not.toContain("--isolation");
  });

  test("does not name it for conversations, which never share", async () => {
    const cases = [aCase({ steps: [aStep({ kind: "say" })] }), aCase()];
    const record = aRun({ cases, servers: [aServer({ starts: 2, startup_ms: 900 })] });
    expect(await render(anOutcome({ record }))).not.toContain("--isolation");
  });
});

const reason = (message) => ({ rule: "breaking", message });
const only = (fields) => aRun({ cases: [aCase(fields)] });

test.each([
  [{}, "MCP evals passed: 1 of 1 case passed."],
  [{ reasons: [reason("One."), reason("two:\nstderr")] }, "MCP evals failed: One; two."],
  [{ record: only({ mode: "simulation" }) }, "MCP evals passed, but no server was tested: 1 of 1 case passed."],
  [{ record: only({ mode: "transcript" }) }, "MCP evals passed, but no server was tested: 1 of 1 case passed."],
  [
    { record: only({ status: "skip" }), reasons: [reason("Nothing ran")] },
    "MCP evals failed, and no server was tested: Nothing ran; 1 skipped.",
  ],
  [
    { verdict: { waived: { by: "the label", reasons: [reason("1 breaking change")] } } },
    "MCP evals passed: 1 of 1 case passed. Waived by the label: 1 breaking change.",
  ],
  [{ reasons: [..."abcdefgh"].map(reason) }, "MCP evals failed: a; b; c; d; e; f; 2 more reasons."],
])("headline %#", (fields, expected) => {
  expect(headline(anOutcome(fields))).toBe(expected);
});

const finished = (fields) => ({ type: "case-finished", result: aCase(fields), done: 3, total: 12 });

test.each([
  [{ type: "run-started", total: 12 }, "Running 12 cases"],
  [{ type: "run-started", total: 1 }, undefined],
  [finished({ duration_ms: 1234 }), "✓  3/12 case (1.2 s)"],
  [finished({ mode: "simulation", status: "fail" }), "✗  3/12 case (failed, simulated, 1 ms)"],
  [finished({ case_name: "a\n##[b]\u001b" }), "✓  3/12 a ##\\[b]\\u001b (1 ms)"],
  [{ type: "notice", message: "::error::x" }, ":\\:error::x"],
])("progress %#", (event, expected) => {
  expect(progressLine(event, false)).toBe(expected);
});

test("an unexpected error is shown without the assertions that it made fail", async () => {
  const assertions = ["error", "json_match"].map((type) => ({ type, passed: false, message: `${type} failed` }));
  const printed = await render(anOutcome({ record: only({ steps: [aStep({ status: "fail", assertions })] }) }));
  expect(printed.match(/\w+ failed$/gm)).toEqual(["error failed"]);
});
