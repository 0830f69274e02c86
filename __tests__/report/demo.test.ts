import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { createProject, startNode } from "../helpers/project.ts";

test("the demo goes from green to red, prints the comment, and leaves nothing behind", async () => {
  const { dir } = createProject();
  const { status, stdout } = await startNode(["examples/demo.mjs"], { env: { TMPDIR: dir } }).finished;
  expect(status).toBe(0);
  expect(stdout).toMatch(/MCP evals passed: 5 of 5 cases passed.*❌ \*\*MCP evals failed.*the check is red/s);
  expect(stdout).toMatch(/1 regression.*```diff.*\n-\s+"name": "Trail Blazer"/s);
  expect(stdout).toMatch(/#### 1 breaking change.*quantity.*#### 1 routing change.*\n-Call this only when/s);
  expect(stdout).toMatch(/behaviour change.*`add-to-cart` now returns `quantity`|they were left out/s);
  expect(readdirSync(dir).filter((name) => name.startsWith("mcp-eval"))).toEqual([]);
});
