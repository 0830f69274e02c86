// A base with no stored run and no `setup`, whose ancestor has a run.
import { symlinkSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { mayAffectAServer, runsFromCheckout } from "../../src/action/baseline/unbuilt.ts";
import { openProject } from "../../src/project/project.ts";
import { answering, BREAKING, createRepository, SAMPLE } from "../helpers/github/repository.ts";
import { checkOut, runAction } from "../helpers/github/runner.ts";
import { store } from "../helpers/github/stored.ts";
import { createProject } from "../helpers/project.ts";

const ONLY_THE_NEW_TOOL = /^❌.*: 1 breaking change \(since\)\.\n/;
const SOURCE = `import "installed";\n${SAMPLE["server.mjs"]}`;
const PACKAGE = { "node_modules/installed/index.js": "" };

/** The server needs a package. The base has dropped one tool and gained another since the stored run. */
async function movedOn(files, since = answering({ spare: undefined, since: "added" })) {
  const repo = await createRepository({ ".gitignore": "node_modules\ndist\n", "package.json": {}, ...files });
  await store(repo, repo.tip());
  repo.advance(since);
  return repo;
}

function runInstalled(repo, event, install = (workspace) => workspace.write(PACKAGE)) {
  const workspace = checkOut(repo, event.sha);
  install(workspace);
  return runAction(repo, event, { workspace });
}

test("the base is run with the head's packages, so what it gained or dropped is not the change's", async () => {
  const repo = await movedOn({ ...SAMPLE, "server.mjs": SOURCE });
  expect((await runInstalled(repo, repo.openPull(BREAKING).enqueue())).summary).toMatch(ONLY_THE_NEW_TOOL);
});

test("a base is built by its own script, and a package that links into the checkout is the base's own", async () => {
  const { "answers.json": answers, ...rest } = SAMPLE;
  const source = SOURCE.replace('"answers.json"', '"node_modules/linked/answers.json"');
  const files = {
    ...rest,
    "package.json": { scripts: { build: "mkdir dist && cp source.mjs dist/main.mjs" } },
    "server.mjs": 'import "./dist/main.mjs";',
    "source.mjs": source,
    "linked/answers.json": answers,
  };
  const repo = await movedOn(files, { "linked/answers.json": { ...answers, since: "added" } });
  const event = repo.openPull({ "linked/answers.json": answers }).event();
  const { summary } = await runInstalled(repo, event, (workspace) => {
    workspace.write({ ...PACKAGE, "dist/main.mjs": source });
    symlinkSync(workspace.path("linked"), workspace.path("node_modules/linked"));
  });
  expect(summary).toMatch(ONLY_THE_NEW_TOOL);
});

test("a base that needs other packages is missing, which the label waives", async () => {
  const repo = await movedOn({ ...SAMPLE, "server.mjs": SOURCE });
  const pull = repo.openPull({ ...BREAKING, "package.json": { dependencies: { installed: "2" } } });
  expect((await runInstalled(repo, pull.event())).summary).toMatch(
    /^❌.*no baseline.*`setup`[\s\S]*1 commit behind, and answers.json changed since/,
  );
  expect((await runInstalled(repo, pull.accept())).status).toBe(0);
});

test("the ancestor stands for a base that cannot be run, if either the base or the change has only prose", async () => {
  const repo = await movedOn({ ...SAMPLE, "server.mjs": 'import "./dist/main.mjs";' }, { "README.md": "New" });
  const build = (workspace) => workspace.write({ "dist/main.mjs": SAMPLE["server.mjs"] });
  expect((await runInstalled(repo, repo.openPull(BREAKING).event(), build)).summary).toMatch(/^❌.*\(spare\)/);
  repo.advance(answering({ since: "added" }));
  expect((await runInstalled(repo, repo.openPull({ "README.md": "Newer" }).event(), build)).status).toBe(0);
});

test("prose and unit tests cannot affect a server, but prompts, fixtures and lists of packages can", () => {
  const inert = ["README.md", "notes.txt", "docs/a/b.md", "pkg/CHANGELOG.md", ".github/x.yml", "src/a.test.ts"];
  const others = ["prompts/a.md", "evals/a.yaml", "requirements-dev.txt", "docs/server.py", "src/LICENSE.ts"];
  expect([...inert, ...others].filter(mayAffectAServer)).toEqual(others);
});

test.each([
  [false, { command: "docker", args: ["run", "shop"] }],
  [false, { command: "node", args: ["/opt/shop/main.js"] }],
  [false, { command: "node", args: ["proxy.js", "http://localhost:3000"] }],
  [false, { command: "npx", args: ["-y", "shop"] }],
  [false, { url: "http://localhost:3000" }],
  [true, { command: "npx", args: ["-y", "tsx", "src/main.ts", "/var/data"] }],
  [true, { command: ".venv/bin/shop", args: ["postgres://localhost/shop"] }],
])("it is %s that %j is each checkout's own", async (isOwn, server) => {
  const { dir } = createProject({ "evals/a.yaml": { name: "a", server, steps: [{ tool: "greet" }] } });
  expect(await runsFromCheckout(await openProject({ cwd: dir, env: {} }))).toBe(isOwn);
});
