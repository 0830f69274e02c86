import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const ours = (...args) => [process.execPath, join(ROOT, "dist/cli.js"), ...args];

const scratch = mkdtempSync(join(tmpdir(), "mcp-eval-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files. An object is written as JSON in a `.json` file, else as YAML. */
export function folderWith(files) {
  const folder = mkdtempSync(join(scratch, "work-"));
  for (const [name, content] of Object.entries(files)) {
    const serialize = name.endsWith(".json")
      ? JSON.stringify
      : (value) => stringify(value, { aliasDuplicateObjects: false });
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : serialize(content));
  }
  return folder;
}

/** One run of a command: wall and CPU time in ms, servers included, and its largest process in MB. */
export function measure(command, cwd, { status: expected = 0, env = {} } = {}) {
  const usage = join(scratch, "usage");
  const started = performance.now();
  const options = { cwd, env: { PATH: process.env.PATH, ...env }, encoding: "utf8", maxBuffer: 2 ** 30 };
  const { status, error, stdout, stderr } = spawnSync(
    "time",
    ["--quiet", "-f", "%U %S %M", "-o", usage, ...command],
    options,
  );
  const wall = performance.now() - started;
  if (error) throw new Error(`The benchmark needs GNU time on the PATH: ${error.message}`);
  if (status !== expected)
    throw new Error(`${command.join(" ")} exited with ${status}:\n${(stdout + stderr).slice(-2000)}`);
  const [user, system, kilobytes] = readFileSync(usage, "utf8").split(" ").map(Number);
  return { wall, cpu: (user + system) * 1000, memory: kilobytes / 1024, stdout };
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Quick jobs vary most, so they get more rounds while this time lasts. */
const ENOUGH_MS = 7000;
const MAX_ROUNDS = 15;

/** Runs the contenders in turn, at least `rounds` times after one to warm caches, and gives each one's medians. */
export async function interleave(contenders, rounds) {
  const playRound = async () => {
    const results = [];
    for (const run of contenders) results.push(await run());
    return results;
  };
  const until = performance.now() + ENOUGH_MS;
  const [first] = await playRound();
  const figures = Object.keys(first).filter((field) => typeof first[field] === "number");
  const samples = [];
  while (
    samples.length < rounds ||
    samples.length % 2 === 0 ||
    (performance.now() < until && samples.length < MAX_ROUNDS)
  )
    samples.push(await playRound());
  const medianOf = (index, field) => median(samples.map((round) => round[index][field]));
  return contenders.map((_, index) => Object.fromEntries(figures.map((field) => [field, medianOf(index, field)])));
}

export const ms = (amount) => `${Math.round(amount)} ms`;
export const mb = (amount) => `${Math.round(amount)} MB`;
export const times = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));

export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeader(...cells) {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
