import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { createProject, ROOT } from "../helpers/project.ts";

test("the tracker's suite passes, and a request that no assertion covers is a diff when it changes", async () => {
  const project = createProject();
  cpSync(join(ROOT, "examples/tracker"), project.dir, {
    recursive: true,
    filter: (path) => !path.endsWith(".mcp-eval"),
  });
  symlinkSync(join(ROOT, "node_modules"), project.path("node_modules"), "junction");
  const { status, record } = await project.run();
  expect([status, record.passed, record.lint]).toEqual([0, 3, []]);

  project.write({
    "server.mjs": project.read("server.mjs").replace('"/issues", { title, labels }', '"/issues", { title }'),
  });
  const changed = await project.cli([
    "run",
    "--baseline",
    record.run_id,
    "--fail-on",
    "changed",
    "--format",
    "markdown",
  ]);
  expect(changed.status).toBe(1);
  expect(changed.stdout).toMatch(/POST https:\/\/api\.tracker\.example\/v1\/issues[\s\S]*^- +"labels"/m);
  expect(changed.stdout).not.toMatch(/lists-every-page|retries-and-reports-failures/);
});
