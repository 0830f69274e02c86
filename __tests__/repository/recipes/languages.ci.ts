// The recipes that need Python or Go. Run by .ci/checks/recipes.sh.
import { execSync } from "node:child_process";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { copyOfExample, edit } from "./examples.ts";

/** Builds need the machine's own package settings. */
const { env } = process;

test.each([
  ["python", "server.py", "text.split()", 'text.split(" ")'],
  ["go", "main.go", "strings.Fields(in.Text)", 'strings.Split(in.Text, " ")'],
])(
  "%s: a bug is a regression from a base that setup builds",
  async (recipe, file, before, after) => {
    const project = copyOfExample(`recipes/${recipe}`);
    project.commit();
    edit(project, file, before, after);
    execSync(parse(project.read("mcp-eval.yaml")).setup, { cwd: project.dir, env, stdio: "pipe" });
    const { status, record } = await project.run(["--base", "HEAD"], env);
    expect([status, record.probes.reached]).toEqual([1, 1]);
    expect(record.comparison.cases).toMatchObject([{ case_name: "counts-words", change: "regression" }]);
  },
  600_000,
);

test("database: each run starts from the seed", async () => {
  const project = copyOfExample("recipes/database");
  execSync("uv sync", { cwd: project.dir, env, stdio: "pipe" });
  for (const _run of [1, 2]) expect(await project.run([], env)).toMatchObject({ status: 0, record: { passed: 1 } });
}, 600_000);
