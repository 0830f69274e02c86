import { expect, test } from "@jest/globals";
import { coverageGaps, lintSections } from "../../src/report/view/servers.ts";
import { aRun } from "../helpers/records.ts";

test("a tool that probes reached is no coverage gap", () => {
  const coverage = { unused: [{ server: "s", tools: ["reached", "missed", "skipped"], resources: [], prompts: [] }] };
  const gaps = (servers) =>
    coverageGaps(aRun({ coverage, configured: { probe_skip: ["skipped"] }, probes: { servers } })).title;
  expect(gaps([{ server: "s", unreached: [{ name: "missed" }] }])).toBe("2 coverage gaps");
  expect(gaps([{ server: "s", unreached: [], left_out: "It has a URL" }])).toBe("3 coverage gaps");
  const probes = { servers: [{ server: "s", unreached: [{ name: "missed" }] }] };
  expect(coverageGaps(aRun({ coverage, configured: { probe_skip: ["skipped"] }, probes })).items).toEqual([
    { title: ["1 tool that probes did not reach has no fixture"] },
    { title: ["1 tool that no live case uses: ", { name: "skipped" }] },
  ]);
});

test("a crash that is a regression is not also an older lint error", () => {
  const lint = ["old", "new"].map((subject) => ({
    rule: "probe-crash",
    level: "error",
    server: "s",
    subject,
    message: subject,
  }));
  const comparison = { new_lint: [], behaviour: [{ severity: "regression", server: "s", subject: "new" }] };
  const { minor } = lintSections({ record: aRun({ lint }), comparison });
  expect(minor.flatMap(({ items }) => items.map(({ title }) => title[0]))).toEqual(["old"]);
});
