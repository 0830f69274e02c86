import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { CLI, createProject, packaged, ROOT, startNode } from "../helpers/project.ts";

test("this repository's own evals pass, and a second run shows no change", async () => {
  const history = createProject().dir;
  const run = (...args) =>
    startNode([CLI, "run", "--history-dir", history, "--format", "json", ...args], { env: { CI: "true" } }).finished;
  const first = await run();
  const { gate, run_id, servers } = JSON.parse(first.stdout);
  expect([first.status, gate.reasons]).toEqual([0, []]);
  expect(servers.map(({ name }) => name)).toEqual(expect.arrayContaining(["everything", "memory", "filesystem"]));

  const { comparison } = JSON.parse(
    (await run("--baseline", run_id, "evals/everything", "evals/memory", "evals/filesystem")).stdout,
  );
  expect([comparison.contract, comparison.cases.filter(({ change }) => change !== "unchanged")]).toEqual([[], []]);
});

test("the gate catches the directory_tree regression that server-filesystem 2025.11.25 shipped", async () => {
  const project = createProject({ "evals/tree.yaml": readFileSync(join(ROOT, "evals/filesystem/tree.yaml")) });
  const use = (version) =>
    project.write({
      "mcp-eval.yaml": { servers: { filesystem: packaged(`server-filesystem-${version}`, "{{tmp}}") } },
    });
  use("2025-12");
  const good = await project.run();
  use("2025-11");
  const { status, record } = await project.run(["--baseline", good.record.run_id]);
  expect([good.status, status]).toEqual([0, 1]);
  expect(record.comparison).toMatchObject({ cases: [{ change: "regression" }], contract: [] });
  expect(record.cases[0].steps[0].output).toContain("Output validation error");
});
