// A base that has a suite is found and checked out, wherever it keeps it and as far as the head is.
import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { locateSuite } from "../../src/project/base/locate.ts";
import { checkOut, createRepository, findCommit, wherePartedFrom } from "../../src/project/base/repository.ts";
import { openProject } from "../../src/project/project.ts";
import { BREAKING, fixture, SAMPLE } from "../helpers/github/repository.ts";
import { createProject } from "../helpers/project.ts";

const CASE = fixture("greet", "hello");

async function baseOf(head, fetchEnv = undefined) {
  const copy = createProject();
  const repository = { root: copy.dir, headRoot: realpathSync(head.dir), fetchEnv };
  await createRepository(repository);
  return { copy, repository, commit: await findCommit(repository, "main") };
}

test.each([
  ["in its place", { "evals/a.yaml": CASE }, {}, { cwd: "." }],
  ["where its own config says", { "mcp-eval.yaml": "fixtures: old", "old/a.yaml": CASE }, {}, { cwd: "." }],
  ["when a flag names a new folder", { "old/a.yaml": CASE }, { fixtures: "new" }, { cwd: ".", fixtures: "old" }],
  ["when the package moved", { "old/evals/a.yaml": CASE }, {}, { cwd: ".", fixtures: "old/evals" }],
  ["when its config moved too", { "old/mcp-eval.yaml": "", "old/evals/a.yaml": CASE }, {}, { cwd: "old" }],
  ["in probes alone", { "mcp-eval.yaml": "probe: true" }, {}, { isOnlyConfig: false }],
  ["nowhere, beside a workflow", { ".github/workflows/ci.yml": "name: a\nsteps:\n  - tool: b" }, {}, undefined],
  ["nowhere, beside another package's", { "other/evals/a.yaml": CASE }, {}, undefined],
])("the base's suite is found %s", async (_name, files, overrides, place) => {
  const head = createProject(files);
  head.commit();
  head.git("rm", "-rq", "--ignore-unmatch", "old", ".github");
  const { repository, commit } = await baseOf(head);
  const found = await locateSuite(await openProject({ cwd: head.dir, env: {}, overrides }), repository, commit);
  expect(found).toEqual(place && expect.objectContaining(place));
});

test("a submodule is checked out at the base's commit of it, whoever owns the checkout", async () => {
  const library = createProject({ "version.txt": "1" });
  library.commit();
  const head = createProject();
  head.commit();
  head.git("-c", "protocol.file.allow=always", "submodule", "add", library.dir, "lib");
  head.commit();
  head.write({ "lib/version.txt": "2" });
  head.git("-C", "lib", "commit", "--all", "--message", "two");
  if (process.getuid?.() === 0) execFileSync("chown", ["-R", "4242", head.dir]);
  const { copy, repository, commit } = await baseOf(head);
  await checkOut(repository, commit);
  expect([copy.read("lib/version.txt"), head.read("lib/version.txt")]).toEqual(["1", "2"]);
});

test("LFS files are fetched with the credential if the head has them, and not at all if it has only pointers", async () => {
  const POINTER = "version https://git-lfs.github.com/spec/v1\n";
  const head = createProject({ ".gitattributes": "data.bin filter=lfs", "data.bin": POINTER });
  head.git("init", "--initial-branch=main");
  for (const [name, value] of Object.entries({ clean: "cat", required: "true" }))
    head.git("config", `filter.lfs.${name}`, value);
  head.git("config", "filter.lfs.smudge", 'if [ -n "$GIT_LFS_SKIP_SMUDGE" ]; then cat; else printenv CREDENTIAL; fi');
  head.commit();
  const checkedOut = async () => {
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", CREDENTIAL: "fetched" };
    const { copy, repository, commit } = await baseOf(head, env);
    await checkOut(repository, commit);
    return copy.read("data.bin");
  };
  expect(await checkedOut()).toBe(POINTER);
  head.write({ "data.bin": "content" });
  expect(await checkedOut()).toBe("fetched\n");
});

test("a base whose fixtures are all invalid still gives its contract", async () => {
  const { "evals/count.yaml": _count, "evals/greet.yaml": _greet, ...server } = SAMPLE;
  const project = createProject({ ...server, "evals/old.yaml": CASE.replace("output_contains", "output_contans") });
  project.commit();
  project.git("rm", "evals/old.yaml");
  project.write({ ...BREAKING, "evals/greet.yaml": CASE });
  const { status, stdout } = await project.cli(["run", "--base", "main"]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/Invalid on base.*old.yaml[\s\S]*1 breaking change \(spare\)/),
  ]);
});

test("a branch that has moved on stands for where the head left it, and a commit for itself", async () => {
  const head = createProject();
  const parting = head.commit("first");
  const tip = head.commit("on main");
  head.git("checkout", "-b", "topic", parting);
  const { repository } = await baseOf(head);
  expect(await wherePartedFrom(repository, "main", tip)).toBe(tip);
  head.commit("on the topic");
  expect([await wherePartedFrom(repository, "main", tip), await wherePartedFrom(repository, tip, tip)]).toEqual([
    parting,
    tip,
  ]);
});
