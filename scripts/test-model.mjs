// Runs examples/conversations on a real local model: npm run test:model [-- MODEL.gguf]
// A small model fails some cases, and that is reported. The exit status says whether mcp-eval did its own part.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { startLlama } from "./test-model/llama.mjs";

const scratch = mkdtempSync(join(tmpdir(), "mcp-eval-model-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));

function runExamples(name, url, flags, stdio) {
  const file = join(scratch, `${name}.json`);
  const args = [resolve("dist/cli.js"), "run", "--history-dir", join(scratch, "history"), "--report", `json=${file}`];
  const env = { ...process.env, MODEL_URL: url };
  const { status } = spawnSync(process.execPath, [...args, ...flags], { cwd: "examples/conversations", env, stdio });
  if (status !== 0 && status !== 1) throw new Error(`The ${name} run could not be judged`);
  return { file, cases: JSON.parse(readFileSync(file, "utf8")).cases };
}

function summarize({ case_name, status, models, metrics = [] }) {
  const scores = metrics.map(({ name, score }) => `${name} ${score}`).join(", ");
  return { case: case_name, status, "model calls": models?.live_calls ?? 0, scores };
}

function faultsOf(live, replayed) {
  const turns = live.flatMap(({ models }) => models?.transcript ?? []);
  const isReplayed = (name) =>
    replayed.some((each) => each.case_name === name && each.reused && each.status === "pass");
  return [
    !turns.some(({ call }) => call && !call.failed && !call.stubbed) && "No tool call of the model reached the server.",
    !live.some(({ metrics }) => metrics?.length) && "No transcript was scored.",
    ...live.map(
      ({ case_name, status }) => status === "pass" && !isReplayed(case_name) && `${case_name} was not reused.`,
    ),
  ].filter(Boolean);
}

try {
  const llama = await startLlama(process.argv[2]);
  const live = runExamples("live", llama.url, [], "inherit");
  await llama.stop();
  const replayed = runExamples("replayed", "", ["--baseline", live.file], "ignore");
  console.table(live.cases.map(summarize));
  const faults = faultsOf(live.cases, replayed.cases);
  console.log(faults.join("\n") || "Every case that passed did so again from stored answers, with the model stopped.");
  process.exit(faults.length > 0 ? 1 : 0);
} catch (error) {
  console.error(error.message);
  process.exit(2);
}
