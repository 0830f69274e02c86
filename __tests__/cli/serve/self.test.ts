import { expect, test } from "@jest/globals";
import { CLI, createProject, NODE_FLAGS } from "../../helpers/project.ts";

test.each(["legacy", "modern"])("the server passes our own lint, and describes every tool: %s", async (protocol) => {
  const server = { command: process.execPath, args: [...NODE_FLAGS, CLI, "serve"], protocol };
  const project = createProject({ "evals/a.yaml": { name: "a", server, steps: [{ id: "list", tool: "list_cases" }] } });
  const { status, record } = await project.run();
  expect([status, record.lint]).toEqual([0, []]);
  const { tools } = record.servers[0].contract;
  const described = { description: expect.any(String), outputSchema: { type: "object" } };
  expect(tools).toMatchObject(Array(10).fill(described));
  expect(tools.flatMap(({ name, annotations }) => (annotations.readOnlyHint ? name : [])).sort()).toEqual([
    "compare_results",
    "discover_fixtures",
    "evaluate_deployment_gate",
    "generate_html_report",
    "list_cases",
  ]);
});
