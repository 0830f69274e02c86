import { expect, test } from "@jest/globals";
import { createProject } from "../helpers/project.ts";
import { calling, scripted, statuses } from "../helpers/servers.ts";

/** Two cases that each pass alone, on a read-only tool that echoes `n`. */
function runTwoReaders(run, more = {}) {
  const reading = (n) => calling(`case ${n}`, "app", "read", { output_equals: String(n) }, { n });
  return createProject({
    "tools.mjs": `let calls = 0, busy = false, last;
      const pause = () => new Promise((resolve) => setTimeout(resolve, 300));
      export default {
        read: { annotations: { readOnlyHint: true }, async run({ n }) { ${run}; return String(n); } },
        die: { annotations: { readOnlyHint: true }, run: () => process.exit(1) },
      };`,
    "mcp-eval.yaml": { isolation: "auto", servers: { app: scripted() } },
    "evals/1.yaml": reading(1),
    "evals/2.yaml": reading(2),
    ...more,
  }).run(["evals"]);
}

test.each([
  ["dies on its second call", "if (++calls === 2) process.exit(1)"],
  ["errs when calls overlap", 'if (busy) throw new Error("busy"); busy = true; await pause(); busy = false'],
  ["mixes up overlapping calls", "last = n; await pause(); n = last"],
])("a server that %s fails, though each case passes alone", async (_name, run) => {
  const { status, record } = await runTwoReaders(run);
  expect(status).toBe(1);
  expect(record.cases.find((result) => result.status !== "pass").notes).toEqual([
    expect.stringContaining("It passes alone"),
  ]);
});

test("a server that does not start for the cases' second try in turn still gets a verdict", async () => {
  const { status, record, stderr } = await runTwoReaders("", {
    "tools.mjs": `import { appendFileSync, readFileSync } from "node:fs";
      appendFileSync("starts", "x");
      if (readFileSync("starts", "utf8") === "xxx") process.exit(1);
      let calls = 0;
      export default { read: { annotations: { readOnlyHint: true }, run: ({ n }) => String(n + calls++) } };`,
  });
  expect([status, statuses(record)]).toEqual([1, { "case 1": "pass", "case 2": "fail" }]);
  expect(stderr).toContain("did not start again");
});

test("a case that kills its server alone does not take the others with it", async () => {
  const { record } = await runTwoReaders("await pause()", { "evals/3.yaml": calling("dies", "app", "die") });
  expect(statuses(record)).toEqual({ "case 1": "pass", "case 2": "pass", dies: "error" });
});
