import { spawnSync } from "node:child_process";
import { expect, test } from "@jest/globals";
import { createProject, faulty } from "../../helpers/project.ts";
import { examplesIn, PAGES } from "./pages.ts";

function actionlint(workflow) {
  const { status, stdout } = spawnSync("actionlint", ["-"], { input: workflow, encoding: "utf8" });
  return { status, stdout };
}

test.each(PAGES.flatMap(examplesIn).filter(({ path }) => path.startsWith(".github")))(
  "$page: $path passes actionlint",
  ({ text }) => {
    expect(actionlint(text)).toEqual({ status: 0, stdout: "" });
  },
);

test.each(["package-lock.json", "pnpm-lock.yaml", "uv.lock"])(
  "the workflow that init writes beside %s passes actionlint",
  async (lockfile) => {
    const project = createProject({ [lockfile]: "", ...(lockfile === "uv.lock" ? {} : { "package.json": {} }) });
    const { command, args } = faulty();
    await project.cli(["init", "--", command, ...args]);
    expect(actionlint(project.read(".github/workflows/mcp-eval.yml"))).toEqual({ status: 0, stdout: "" });
  },
);
