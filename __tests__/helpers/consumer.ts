import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { createProject, ROOT } from "./project.ts";
import { isJudging, startProvider } from "./provider.ts";

let tarball = "";

/** The path of what `npm pack` makes of this checkout. */
export function pack() {
  if (tarball) return tarball;
  const { dir } = createProject();
  const name = execFileSync("npm", ["pack", "--silent", "--pack-destination", dir], { cwd: ROOT, encoding: "utf8" });
  tarball = join(dir, name.trim());
  return tarball;
}

/** A project outside the checkout that has the packed package and, of what is installed `from`, only `packages`. */
export function createConsumer(files, packages = [], from = ROOT) {
  const project = asConsumer(createProject(files));
  const installed = project.path("node_modules/mcp-eval-action");
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xzf", pack(), "-C", installed, "--strip-components=1"]);
  project.link(packages, from);
  return project;
}

/** The project, with what a user does in one. */
export function asConsumer(project) {
  const node = (args, env = {}, program = process.execPath) =>
    new Promise((resolve) => {
      const options = { cwd: project.dir, env: { PATH: process.env.PATH, ...env } };
      execFile(program, args, options, (error, stdout, stderr) =>
        resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
      );
    });
  return {
    ...project,
    node,
    link(packages, from = ROOT) {
      for (const name of packages) {
        const link = project.path(`node_modules/${name}`);
        mkdirSync(dirname(link), { recursive: true });
        symlinkSync(join(from, "node_modules", name), link, "junction");
      }
    },
    tsc: (...args) => node([join(ROOT, "node_modules/typescript/bin/tsc"), ...args]),
    /** Runs Jest or Vitest, told to write `results.json`, and gives each test's status and failure by its title. */
    async runTests(args, env = {}, program = process.execPath) {
      const finished = await node([...args, "--outputFile=results.json"], env, program);
      const files = JSON.parse(project.read("results.json")).testResults;
      const tests = files.flatMap(({ assertionResults }) => assertionResults);
      if (tests.length === 0) throw new Error(`No test ran: ${files[0]?.message}\n${finished.stderr}`);
      const results = tests.map(({ title, status, failureMessages }) => [
        title,
        status === "passed" ? status : `${status}: ${failureMessages.join("\n")}`,
      ]);
      return { ...finished, results: Object.fromEntries(results) };
    },
  };
}

/**
 * A model that does as it is told. Each user message is a JSON list of `[tool, arguments]`, which it calls one at a
 * time before it repeats the last result. It fails on the message "break". As a judge, it passes criteria that the
 * evidence holds word for word.
 */
export const startObedientModel = () =>
  startProvider((request) => {
    const { users, results, text } = request;
    if (isJudging(request)) {
      const [, criteria] = /Criteria: (.*)/.exec(text);
      if (criteria === "break") return { status: 401, error: "the judge is down" };
      return { json: { pass: text.split("<evidence>")[1].includes(criteria), reasoning: "I looked for the words." } };
    }
    if (users.at(-1) === "break") return { status: 500, error: "the provider is down" };
    const next = users.flatMap((user) => JSON.parse(user))[results.length];
    return next ? { calls: [{ name: next[0], args: next[1] ?? {} }] } : `Here you  are: ${results.at(-1) ?? "nothing"}`;
  });
