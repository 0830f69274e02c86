import { expect, test } from "@jest/globals";
import { comparisonData } from "../../../src/cli/serve/comparison-data.ts";
import { aFullOutcome } from "../../report/outcomes.ts";

test("what probes found is in the data, as far as it fits", () => {
  const outcome = aFullOutcome();
  const finding = {
    severity: "regression",
    subject: "add",
    message: "`add` now fails",
    fixture: "name: a\n".repeat(20),
  };
  const behaviour = Array(500).fill({ ...finding, server: "app", call: "add {}", diff: "" });
  const data = comparisonData({ ...outcome, comparison: { ...outcome.comparison, behaviour } });
  expect(data.behaviour[0]).toEqual(finding);
  expect(data.behaviour.length + data.behaviour_omitted).toBe(500);
});
