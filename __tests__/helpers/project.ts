import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "@jest/globals";
import { stringify } from "yaml";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.js");

/** A fixture's `server` for one mode of the misbehaving test server. */
export const faulty = (mode = "ok", extra = {}) => ({
  command: process.execPath,
  args: [join(ROOT, "__tests__/helpers/faulty-server.mjs"), mode],
  ...extra,
});

/** The script of a server, by its path from the root: the quicker copy, if jest/global-setup.mjs makes one. */
export const serverScript = (path) =>
  [join(ROOT, ".build/servers", `${path}.mjs`)].find(existsSync) ?? join(ROOT, path);

/** A fixture's `server` for an installed npm package. */
export const packaged = (name, ...args) => ({
  command: process.execPath,
  args: [serverScript(`node_modules/${name}/dist/index.js`), ...args],
});

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** The benchmark uses these helpers too, and must get none of the tests' short cuts. */
export const IS_TEST = "JEST_WORKER_ID" in process.env;

/** Each run of a base asks every Python on PATH what it is, and pyenv's shims take longer than the run. */
export const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !(IS_TEST && /pyenv.shims$/.test(folder)))
  .join(delimiter);

/**
 * A short process gains nothing from collecting garbage or from optimising fetch's WebAssembly. Start the command
 * with these wherever you can: the compile cache is kept for one set of flags.
 */
export const NODE_FLAGS = IS_TEST ? ["--min-semi-space-size=16", "--single-threaded-gc", "--liftoff-only"] : [];

/** Tests see neither the developer's keys nor the CI system that runs them. */
const BARE_ENV = { PATH, HOME: process.env.HOME, TMPDIR: process.env.TMPDIR, SystemRoot: process.env.SystemRoot };

/** Starts a Node script; `finished` resolves with its exit status and all that it printed. */
export function startNode(args, { cwd = ROOT, env = {} } = {}) {
  const child = spawn(process.execPath, [...NODE_FLAGS, ...args], { cwd, env: { ...BARE_ENV, ...env } });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  const finished = new Promise((resolve) =>
    child.on("close", (status, signal) => resolve({ status, signal, ...printed })),
  );
  return { child, printed, finished };
}

/** A temporary folder with the given files. An object is written as YAML, or as JSON in a `.json` file. */
export function createProject(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "mcp-eval-test-")));
  folders.push(dir);
  const project = {
    dir,
    path: (name) => join(dir, name),
    read: (name) => readFileSync(join(dir, name), "utf8"),
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        const serialize = name.endsWith(".json") ? JSON.stringify : stringify;
        const isRaw = typeof content === "string" || Buffer.isBuffer(content);
        mkdirSync(dirname(join(dir, name)), { recursive: true });
        writeFileSync(join(dir, name), isRaw ? content : serialize(content));
      }
    },
    git: (...args) =>
      execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
        cwd: dir,
        encoding: "utf8",
        stdio: "pipe",
      }).trim(),
    /** Commits everything, in a repository that is made on first use, and returns the commit. */
    commit(message = "change") {
      project.git("init", "--initial-branch=main");
      project.git("add", "--all");
      project.git("commit", "--allow-empty", "--message", message);
      return project.git("rev-parse", "HEAD");
    },
    start: (args, env = {}) => startNode([CLI, ...args], { cwd: dir, env }),
    /** Runs the built command to its end. */
    cli: (args, env = {}) => project.start(args, env).finished,
    /** `mcp-eval run --format json`, with the record parsed. */
    async run(args = [], env = {}) {
      const result = await project.cli(["run", "--format", "json", ...args], env);
      return { ...result, record: result.stdout ? JSON.parse(result.stdout) : undefined };
    },
  };
  project.write(files);
  return project;
}

/** Polls until the condition holds. */
export async function until(condition, timeout = 60_000) {
  const deadline = Date.now() + timeout;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}
