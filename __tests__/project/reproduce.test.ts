import { expect, test } from "@jest/globals";
import { openProject } from "../../src/project/project.ts";
import { reproduceCommand } from "../../src/project/reproduce.ts";
import { createProject } from "../helpers/project.ts";

test.each([
  [true, "mcp-eval run --probe"],
  [false, "mcp-eval run --no-probe"],
])("a switch that is %s is written as the command takes it", async (probe, command) => {
  const project = await openProject({ cwd: createProject().dir, env: {}, overrides: { probe } });
  expect(reproduceCommand(project, { state: "none" })).toBe(command);
});
