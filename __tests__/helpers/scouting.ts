import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { MadeUpApi } from "../../src/runner/probes/api/replies.ts";
import { NODE_SPY, PYTHON_SPY, READS_FILE } from "../../src/runner/probes/api/spies.ts";
import { SourceLiterals } from "../../src/runner/probes/literals.ts";
import { createProject } from "./project.ts";

const REQUEST = { method: "GET", url: "https://api.example/v1/things", headers: {}, body: "" };

/** Scouts a program that reads a reply from its input, and gives what it prints, unwatched, for a reply in any mood. */
export function scouted(command, flag, source) {
  const project = createProject({ "spy.cjs": NODE_SPY, "sitecustomize.py": PYTHON_SPY });
  const spies = { NODE_OPTIONS: `--require "${project.path("spy.cjs")}"`, PYTHONPATH: project.path("") };
  const api = new MadeUpApi(() => undefined, new SourceLiterals(() => [source]));
  const run = (mood, env) =>
    spawnSync(command, [flag, source], {
      input: api.answerer(undefined, {}, mood)(REQUEST, []).body,
      env,
      encoding: "utf8",
    });
  const reads = () => readFileSync(project.path(READS_FILE), "utf8").trim().split("\n");
  for (let hasLearnt = true, turn = 0; hasLearnt && turn < 6; turn++) {
    writeFileSync(project.path(READS_FILE), "");
    run({ isScouted: true }, spies);
    hasLearnt = api.learnReads(reads().map((line) => JSON.parse(line)));
  }
  return (mood = {}) => {
    const { stdout, stderr } = run(mood, {});
    return (stdout + stderr).trim();
  };
}
