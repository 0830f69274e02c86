import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { checkOut } from "../../helpers/github/runner.ts";
import { createProject, ROOT } from "../../helpers/project.ts";

const REUSABLE = ".github/workflows/evals.yml";
const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("a release names its own repository, pins the reusable workflow and moves v1, but never an existing version or for a pre-release", () => {
  const { run } = parse(read(".github/workflows/release.yml")).jobs.release.steps.find(({ id }) => id === "tag");
  const origin = createProject({ [REUSABLE]: read(REUSABLE), "dist/init.js": 'uses:"org/mcp-eval-action@v1"' });
  function release(version) {
    origin.write({ "package.json": { version } });
    const { dir, path } = checkOut({ origin }, origin.commit());
    const env = { PATH: process.env.PATH, GITHUB_OUTPUT: path("output"), GITHUB_REPOSITORY: "acme/gate" };
    return spawnSync("bash", ["-e", "-c", run], { cwd: dir, env }).status;
  }

  expect([release("1.0.0"), release("1.1.0")]).toEqual([0, 0]);
  expect([release("1.0.0"), release("1.2.0-beta.1")]).toEqual([1, 1]);
  expect(origin.git("tag").split("\n")).toEqual(["v1", "v1.0.0", "v1.1.0"]);
  expect(origin.git("rev-parse", "v1")).toBe(origin.git("rev-parse", "v1.1.0"));
  expect(origin.git("show", `v1.0.0:${REUSABLE}`)).toContain("uses: acme/gate@v1.0.0\n");
  expect(origin.git("show", "v1:dist/init.js")).toBe('uses:"acme/gate@v1"');
});
