import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { CLI, createProject, startNode } from "../helpers/project.ts";
import { calling, scripted } from "../helpers/servers.ts";

const BUILD = "cp source.mjs tools.mjs && echo built >> tracked.txt";
const source = (required) => `export default {
  where: { description: "Reads " + process.cwd(), run: () => "in " + process.cwd() },
  search: { inputSchema: { type: "object", properties: { query: { type: "string" } }, required: ${JSON.stringify(required)} }, run: () => "" },
};`;

/** A repository whose server must be built, with a base commit and a head that may break an untested tool. */
function repository({ required = ["query"], folder = "" } = {}) {
  const project = createProject({
    ".gitignore": "tools.mjs\n",
    [`${folder}tracked.txt`]: "",
    [`${folder}source.mjs`]: source([]),
    [`${folder}evals/where.yaml`]: calling("where", scripted(), "where"),
  });
  const base = project.commit("base");
  project.git("checkout", "-b", "feature");
  project.write({ [`${folder}source.mjs`]: source(required), [`${folder}tools.mjs`]: source(required) });
  project.commit("head");
  return { project, base };
}

test("the base is built elsewhere, compared, and reused next time", async () => {
  const { project, base } = repository();
  const log = createProject().path("setups");
  const args = ["--base", "main", "--setup", `${BUILD} && echo "[$GITHUB_TOKEN]" >> ${log}`];
  for (const _time of [1, 2]) {
    const { status, record } = await project.run(args, { GITHUB_TOKEN: "runner-token" });
    expect([status, record.comparison.base_commit]).toEqual([1, base]);
    expect(record.comparison).toMatchObject({
      cases: [{ change: "unchanged" }],
      contract: [{ severity: "breaking", subject: "search" }],
    });
  }
  expect(readFileSync(log, "utf8")).toBe("[]\n");
  expect([project.git("status", "--porcelain"), project.git("worktree", "list").split("\n").length]).toEqual(["", 1]);
  expect(JSON.parse((await project.cli(["gate", "--format", "json"])).stdout).runs).toBe(2);
});

test("paths inside the checkout are not changes, also in a subfolder and with an absolute --fixtures", async () => {
  const { project } = repository({ required: [], folder: "packages/a/" });
  const args = [
    "run",
    "--base",
    "main",
    "--setup",
    BUILD,
    "--fail-on",
    "changed",
    "--format",
    "json",
    "--fixtures",
    project.path("packages/a/evals"),
  ];
  const { status, stdout } = await startNode([CLI, ...args], { cwd: project.path("packages/a") }).finished;
  expect([status, JSON.parse(stdout).comparison]).toMatchObject([
    0,
    { contract: [], cases: [{ change: "unchanged" }] },
  ]);
});

test("the base's own fixtures run, so a deleted case is seen", async () => {
  const { project } = repository({ required: [] });
  project.git("rm", "evals/where.yaml");
  project.write({ "evals/other.yaml": calling("other", scripted(), "search") });
  expect((await project.run(["--base", "main", "--setup", BUILD])).record.gate.reasons).toMatchObject([
    { rule: "removed" },
  ]);
});

test("a shallow clone fetches the base", async () => {
  const { project, base } = repository();
  const clone = createProject();
  clone.git("clone", "--depth=1", "--branch=feature", `file://${project.dir}`, ".");
  clone.write({ "tools.mjs": source(["query"]) });
  for (const ref of ["origin/main", base, "HEAD~1"]) {
    expect((await clone.run(["--base", ref, "--setup", BUILD])).record.comparison.base_commit).toBe(base);
  }
});

test.each([
  [["--setup", "echo no compiler; exit 3"], /did not build. Give a setup.*\W+setup exited with code 3\W+no compiler/],
  [[], /say how with setup/],
])("a base that does not build fails the gate, with the fix: %j", async (args, note) => {
  const { project } = repository();
  expect(await project.cli(["run", "--base", "main", ...args])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(note),
  });
  expect(existsSync(project.path(".mcp-eval/bases"))).toBe(false);
});

test("an unknown ref is a usage error", async () => {
  expect(await repository().project.cli(["run", "--base", "mian"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"mian" is not a commit'),
  });
});

test("inside a git hook, the commit being made is left alone", async () => {
  const { project } = repository({ required: [] });
  const hook = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" run --base main --setup '${BUILD} && git add -A'\n`;
  writeFileSync(project.path(".git/hooks/pre-commit"), hook, { mode: 0o755 });
  project.write({ "tracked.txt": "edited" });
  project.git("commit", "--all", "--message", "edit");
  expect([project.git("show", "HEAD:tracked.txt"), project.git("status", "--porcelain")]).toEqual(["edited", ""]);
});

test("a path into the checkout does not make the base run the head's server", async () => {
  const { project } = repository();
  const { command, args } = scripted();
  const launcher = `#!/bin/sh\nexec "${command}" "${args[0]}" "$(dirname "$0")/source.mjs"\n`;
  project.git("checkout", "main");
  writeFileSync(project.path("launch"), launcher, { mode: 0o755 });
  project.write({
    "mcp-eval.yaml": { servers: { onPath: { command: "launch" }, absolute: { command: project.path("launch") } } },
  });
  project.commit();
  project.write({ "source.mjs": source(["query"]) });
  const { record } = await project.run(["--base", "main", "--setup", BUILD], {
    PATH: `${project.dir}:${process.env.PATH}`,
  });
  expect(record.comparison.contract.map(({ server }) => server)).toEqual(
    expect.arrayContaining(["onPath", "absolute"]),
  );
});

test("a stored base is not reused under other variables, and one that only the base names does not lose it", async () => {
  const { project } = repository();
  const naming = (variable) =>
    project.write({ "evals/where.yaml": calling("where", scripted({ env: { MODE: `\${${variable}}` } }), "where") });
  naming("OLD");
  project.commit();
  naming("NEW");
  const baseIn = async (NEW) =>
    (await project.run(["--base", "HEAD", "--setup", BUILD], { NEW })).record.comparison.base_run_id;
  expect(new Set([await baseIn("a"), await baseIn("a"), await baseIn("b")]).size).toBe(2);
});

test("a failed setup's log holds no secret that a server is passed", async () => {
  const { project } = repository();
  project.write({ "mcp-eval.yaml": { servers: { licensed: scripted({ env: { L: "${LICENCE}" } }) } } });
  const { stdout } = await project.cli(
    ["run", "--base", "main", "--setup", "export NPM_TOKEN=npm-123456 && echo is $LICENCE $NPM_TOKEN; false"],
    {
      LICENCE: "0123456789abcdefgh",
    },
  );
  expect(stdout).toContain("is *** ***");
});
