// Each job at a size and at ten times that size: time and memory should grow no faster than the job.
import { spawn } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, interleave, mb, measure, ms, ours, printHeader, printRow, ROOT, times } from "./measure.mjs";

const server = { command: process.execPath, args: [join(ROOT, "bench/server.mjs")] };
const step = (index, expected = "row") => ({
  id: `s${index}`,
  tool: "tool_0",
  input: { n: index },
  expect: { output_contains: expected },
});
const simulated = (index, output) => ({ name: `case-${index}`, steps: [{ ...step(0), expected_output: output }] });
const suite = (amount, make) => Object.fromEntries(times(amount, (index) => [`evals/${index}.yaml`, make(index)]));
const passingSuite = (amount) => suite(amount, (index) => simulated(index, "row"));
const oneCall = () => folderWith({ "evals/a.yaml": { name: "a", server, steps: [step(0)] } });

/** Runs a suite twice, the second time on a changed server, and compares the runs. */
function runAgainstBase(env) {
  const folder = oneCall();
  measure(ours("run", "--report", "json=base.json"), folder, { env });
  return () =>
    measure(ours("run", "--baseline", "base.json", "--format", "markdown"), folder, {
      env: { ...env, VARIANT: "b" },
      status: 1,
    });
}

function reportFailures(format) {
  return (size) => {
    const folder = folderWith(suite(size, (index) => simulated(index, `wrong ${index}`)));
    measure(ours("run", "--report", "json=run.json"), folder, { status: 1 });
    return () => measure(ours("report", "run.json", "--format", format), folder);
  };
}

/** Each job prepares a size, and returns what to time. */
const JOBS = [
  [
    "Simulated fixtures",
    1000,
    (size) => {
      const folder = folderWith(passingSuite(size));
      return () => measure(ours("run"), folder);
    },
  ],
  [
    "Simulated fixtures, through the library",
    1000,
    (size) => {
      const folder = folderWith({ ...passingSuite(size), "run.cjs": `require(${JSON.stringify(ROOT)}).runSuite();` });
      return () => measure([process.execPath, "run.cjs"], folder);
    },
  ],
  [
    "Simulated fixtures, through `run_suite`, with a client's start",
    1000,
    (size) => {
      const [command, ...args] = ours("serve");
      const calls = {
        name: "a",
        server: { command, args, cwd: folderWith(passingSuite(size)) },
        steps: [{ id: "a", tool: "run_suite" }],
      };
      const folder = folderWith({ "evals/a.yaml": calls });
      return () => measure(ours("run"), folder);
    },
  ],
  [
    "Conversations of two 500 ms model calls, 20 at once",
    100,
    (size, modelUrl) => {
      const model = { provider: "openai-compatible", base_url: modelUrl, name: "slow" };
      const steps = [{ id: "ask", say: "Go", expect: { called_tool_once: "tool_0" } }];
      const folder = folderWith(suite(size, (index) => ({ name: `case-${index}`, server, model, steps })));
      return () => measure(ours("run", "--concurrency", "20"), folder);
    },
  ],
  [
    "Live steps in one fixture",
    5000,
    (size) => {
      const folder = folderWith({ "evals/a.yaml": { name: "a", server, steps: times(size, (index) => step(index)) } });
      return () => measure(ours("run"), folder);
    },
  ],
  ["Run and diff an output, in kB", 10_000, (size) => runAgainstBase({ ROWS: String(size * 10) })],
  ["Run and diff tools with recursive `$ref`s, all changed", 2000, (size) => runAgainstBase({ TOOLS: String(size) })],
  [
    "Secrets hidden in a 10 MB output",
    200,
    (size) => {
      const secrets = Object.fromEntries(
        times(size, (index) => [`TOKEN_${index}`, randomBytes(24).toString("base64")]),
      );
      const folder = oneCall();
      return () => measure(ours("run"), folder, { env: { ...secrets, ROWS: "100000" } });
    },
  ],
  [
    "Stored runs of 60 cases, gated",
    1000,
    (size) => {
      const folder = folderWith(passingSuite(60));
      measure(ours("run", "--report", "json=run.json"), folder);
      const record = JSON.parse(readFileSync(join(folder, "run.json"), "utf8"));
      for (const run_id of times(size, () => randomUUID())) {
        writeFileSync(join(folder, `.mcp-eval/runs/0_${run_id}.json`), JSON.stringify({ ...record, run_id }));
      }
      return () => measure(ours("gate", "--lookback-runs", String(size)), folder);
    },
  ],
  ["Failures in a comment", 5000, reportFailures("markdown")],
  ["Failures in an HTML report", 5000, reportFailures("html")],
  [
    "Shards of 4 cases, merged",
    50,
    (size) => {
      const folder = folderWith(passingSuite(size * 4));
      const files = times(size, (index) => `${index + 1}.json`);
      for (const [index, file] of files.entries())
        measure(ours("run", "--shard", `${index + 1}/${size}`, "--report", `json=${file}`), folder);
      return () => measure(ours("merge", ...files), folder);
    },
  ],
];

export async function measureScale(rounds, filter) {
  const model = spawn(process.execPath, [join(ROOT, "bench/model.mjs")]);
  const modelUrl = `http://127.0.0.1:${Number(await once(model.stdout, "data"))}/v1`;
  printHeader("Job", "Size", "Time", "Memory", "A tenth: time", "A tenth: memory");
  for (const [name, size, prepare] of JOBS.filter(([job]) => filter.test(job))) {
    const results = await interleave([prepare(size, modelUrl), prepare(size / 10, modelUrl)], rounds);
    printRow(name, size, ...results.flatMap(({ wall, memory }) => [ms(wall), mb(memory)]));
  }
  model.stdin.end();
}
