// Building the base must change nothing that the head runs, and the base must not run the head's code.
import { chmodSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { relocate, relocateCommand } from "../../src/project/base/relocate.ts";
import { CLI, createProject, startNode, until } from "../helpers/project.ts";
import { AFTER, BEFORE, CAUGHT, repository, SERVER } from "./two-builds.ts";

/** A whole server in one file, which any installer can copy. */
const program = (answers) =>
  `#!${process.execPath}\n${SERVER.replace(/^import (\{.*\}) from (".*");/gm, "const $1 = require($2);").replace(/JSON.parse\(readFileSync.*/, `${JSON.stringify(answers)};`)}`;

const withProgram = (server) =>
  repository(
    server,
    { "shop.cjs": program(BEFORE), "package.json": { name: "shop", version: "1.0.0", bin: "shop.cjs" } },
    { "shop.cjs": program(AFTER) },
  );

test("paths are moved however they are spelt, and others are left alone", () => {
  const { dir, path } = createProject({ "a b/app/src/x": "", "a b/app-2/x": "" });
  symlinkSync(path("a b/app"), path("link"));
  const moves = new Map([[path("a b/app"), "/base"]]);
  const moved = (text) => relocate(text.replaceAll("@", dir), moves).replaceAll(dir, "@");
  expect(["@/a b/app", "--root=@/link/src/new", "/usr/bin:@/link:@/a b/app/src", "file://@/link/x"].map(moved)).toEqual(
    ["/base", "--root=/base/src/new", "/usr/bin:/base:/base/src", "file:///base/x"],
  );
  for (const text of ["@/a b/app-2/x", "https://example.com@/link", "@"]) expect(moved(text)).toBe(text);
  expect(relocateCommand('cd ~/link && "$HOME/link/x" ~/other', moves, dir)).toBe('cd /base && "/base/x" ~/other');
});

test("the checkout's path in a server's env, behind a symbolic link, leads to the base's own", async () => {
  const { project, home, gate } = withProgram(({ home }) => ({
    command: "sh",
    args: ["-c", 'exec "$APP/shop.cjs"'],
    env: { APP: home.path("link") },
  }));
  symlinkSync(project.dir, home.path("link"));
  expect(await gate()).toEqual(CAUGHT);
});

test.each([
  ["a script outside it", ({ home }) => ({ command: home.path("start.sh") })],
  ["a script of its own", () => ({ command: "sh", args: ["start.sh"] })],
  ["a .env that the server reads", () => ({ command: "sh", args: ["-c", 'unset APP; . ./.env; exec "$APP"'] })],
])("the checkout's path in %s leads to the base's own", async (_name, server) => {
  const { project, home, gate } = withProgram(server);
  const script = { "start.sh": `#!/bin/sh\nexec ${project.path("shop.cjs")}\n` };
  home.write(script);
  chmodSync(home.path("start.sh"), 0o755);
  project.write(script);
  project.git("add", "start.sh");
  project.git("commit", "-m", "script");
  project.write({ ".env": `APP=${project.path("shop.cjs")}\n` });
  expect(await gate()).toEqual(CAUGHT);
});

/** Keeps each image as a file, and each name as a link to one. */
const ENGINE = `#!/bin/sh
images=$(dirname "$0")
case $1 in
  build) id=$(cksum < shop.cjs | cut -d' ' -f1); cp shop.cjs "$images/$id"; ln -sf "$id" "$images/shop:latest" ;;
  image) echo "shop:latest $(readlink "$images/shop:latest")" ;;
  tag) ln -sf "$2" "$images/$3" ;;
  run) exec "$images/shop:latest" ;;
esac
`;

test("the head gets back an image whose name the base's build took, and does not lend it", async () => {
  const { home, gate, shell } = repository(
    () => ({ command: "docker", args: ["run", "-i", "shop"] }),
    { "shop.cjs": program(BEFORE), Dockerfile: "" },
    { "shop.cjs": program(AFTER) },
  );
  home.write({ "bin/docker": ENGINE });
  shell("chmod +x ~/bin/docker && docker build -t shop .");
  expect(await gate()).toEqual({ status: 1, reasons: [expect.stringContaining("would run the head's image")] });
  expect(await gate("docker build -t shop .")).toEqual(CAUGHT);
});

test("a global npm install of the base leaves the head's alone", async () => {
  const { home, gate, shell } = withProgram(() => ({ command: "shop" }));
  const npm = { npm_config_prefix: home.dir, npm_config_update_notifier: "false" };
  const setup = "npm install --global --install-links --offline --no-audit .";
  shell(setup, npm);
  expect(await gate(undefined, npm)).toEqual({ status: 1, reasons: [expect.stringContaining("the head's shop")] });
  expect(await gate(setup, npm)).toEqual(CAUGHT);
  expect(home.read("bin/shop")).toBe(program(AFTER));
});

test("a program that setup copies by itself goes to a copy of the place, or else nothing is judged", async () => {
  const { home, gate, shell } = withProgram(() => ({ command: "shop" }));
  shell("mkdir ~/bin && cp shop.cjs ~/bin/shop");
  expect(await gate("cp shop.cjs ~/bin/shop")).toEqual(CAUGHT);
  expect(home.read("bin/shop")).toBe(program(AFTER));
  expect(await gate("from=$PWD; cd; cp $from/shop.cjs bin/shop")).toEqual({
    status: 2,
    reasons: expect.stringContaining("which the head uses too"),
  });
});

test.each([
  ["cp", { status: 1, reasons: [expect.stringContaining("would run the head's shop")] }],
  ["ln -s", CAUGHT],
])("with no setup, a shell does not get the base the head's program, installed with %s", async (install, verdict) => {
  const { gate, shell } = withProgram(() => ({ command: "sh", args: ["-c", "exec shop"] }));
  shell(`mkdir ~/bin && ${install} "$PWD/shop.cjs" ~/bin/shop`);
  expect(await gate()).toEqual(verdict);
});

test("setup reads no .bashrc and cannot change the repository's config; after kill -9 the next run clears up", async () => {
  const { project, home, env: usual } = withProgram(() => ({ command: "./shop.cjs" }));
  const env = { ...usual, TMPDIR: home.path("tmp") };
  home.write({ ".bashrc": "touch ~/read" });
  const setup = "git config core.hooksPath theirs; echo $$ > ~/pid.new; mv ~/pid.new ~/pid; exec sleep 60";
  const { child, finished } = startNode([CLI, "run", "--base", "main", "--setup", setup], { cwd: project.dir, env });
  await until(() => existsSync(home.path("pid")));
  child.kill("SIGKILL");
  process.kill(Number(home.read("pid")));
  await finished;
  const left = () => readdirSync(home.path("tmp")).filter((name) => name.startsWith("mcp-eval-base"));
  expect(left()).toHaveLength(1);
  await project.run([], env);
  expect([left(), existsSync(home.path("read"))]).toEqual([[], false]);
  expect(project.read(".git/config")).not.toContain("theirs");
});
