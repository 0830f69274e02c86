import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect } from "@jest/globals";
import { openSandbox } from "../../../src/client/sandbox/sandbox.ts";
import { createProject } from "../../helpers/project.ts";
import { testInSandbox } from "../../helpers/sandbox.ts";

/** Opens a sandbox for the time of `use`, which gets a way to run a script there. */
async function inSandbox(project, tmp, use) {
  const sandbox = await openSandbox({ projects: [project.dir], tmp });
  const sh = (script) => {
    const { command, args, env } = sandbox.wrap({
      command: "sh",
      args: ["-c", script],
      cwd: project.dir,
      env: process.env,
    });
    return execFileSync(command, args, { env, encoding: "utf8" });
  };
  try {
    return use(sh, sandbox);
  } finally {
    await sandbox.close();
  }
}

testInSandbox("tells what has changed since the last look", async () => {
  const project = createProject({ "data/a.txt": "a", "data/b.txt": "b" });
  const tmp = createProject({ "seed.txt": "seed", "gone.txt": "" });
  await inSandbox(project, tmp.dir, (sh, sandbox) => {
    const after = (script) => {
      sh(script);
      const short = (path) => path.replace(project.dir, ".").replace(tmp.dir, "tmp");
      return sandbox
        .changedFiles()
        .map(({ path, change, content }) => `${short(path)} ${content ?? change}`)
        .sort();
    };
    expect(after(`cat data/a.txt ${tmp.path("seed.txt")}`)).toEqual([]);
    expect(after("printf 1 > data/a.txt; rm data/b.txt; mkdir new")).toEqual([
      "./data/a.txt 1",
      "./data/b.txt deleted",
      "./new/ written",
    ]);
    expect(after("printf 2 > data/a.txt; rmdir new")).toEqual(["./data/a.txt 2", "./new/ deleted"]);
    expect(after(`cd ${tmp.dir}; printf 3 > seed.txt; rm gone.txt`)).toEqual([
      "tmp/gone.txt deleted",
      "tmp/seed.txt 3",
    ]);
    expect(after("mkdir __pycache__; touch __pycache__/a.pyc")).toEqual([]);
  });
  expect([tmp.read("seed.txt"), project.read("data/a.txt")]).toEqual(["3", "a"]);
});

testInSandbox("the next sandbox finds what was compiled, and nothing else", async () => {
  const project = createProject({ "lib/a.py": "" });
  await inSandbox(project, undefined, (sh) => sh("mkdir lib/__pycache__; touch lib/__pycache__/a.pyc lib/state.json"));
  const found = await inSandbox(project, undefined, (sh) => sh("find lib -type f | sort"));
  expect(found.trim().split("\n").sort()).toEqual(["lib/__pycache__/a.pyc", "lib/a.py"]);
  expect(readdirSync(project.path("lib"))).toEqual(["a.py"]);
});
