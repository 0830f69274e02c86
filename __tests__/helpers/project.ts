import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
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

/** A fixture's `server` for an installed npm package. */
export const packaged = (name, ...args) => ({
  command: process.execPath,
  args: [join(ROOT, "node_modules", name, "dist/index.js"), ...args],
});

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** Tests see neither the developer's keys nor the CI system that runs them. */
const BARE_ENV = { PATH: process.env.PATH, HOME: process.env.HOME, SystemRoot: process.env.SystemRoot };

/** Starts a Node script; `finished` resolves with its exit status and all that it printed. */
export function startNode(args, { cwd = ROOT, env = {} } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...BARE_ENV, ...env } });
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
