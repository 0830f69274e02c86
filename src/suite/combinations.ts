import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Problem } from "../support/errors.ts";
import { isJsonObject, type Json } from "../support/json.ts";
import { valueIn } from "../support/json-paths.ts";
import { didYouMean } from "../support/words.ts";
import { stepClientProblems } from "./client-keys.ts";
import { caseShape, PHASES } from "./definition.ts";
import type { Fixture, Step } from "./fixture.ts";
import { report, type Source, SPARE_KEY } from "./source.ts";

const CONVERSATION_KEYS = ["metrics", "stubs", "system_prompt", "temperature", "max_steps"];
const IN_EITHER_FILE = "in this file or in mcp-eval.yaml";

/** The rules that span several keys. They go by what was written, so that an invalid key is not also called missing. */
export function checkCombinations(source: Source, fixture: Fixture, cwd: string): void {
  const { steps, repeat, min_passes } = fixture;
  const saying = steps.find(({ kind }) => kind === "say");
  const reportAt = ({ file = source.file, line }: Step, message: string): void =>
    void source.problems.push({ file, line, message });
  const isServerless = fixture.servers.length === 0 && (fixture.simulation_asked || lacks(source, "server"));

  if (valueIn(source.value, ["transcript"]) !== undefined) {
    checkTranscriptCase(source, fixture, cwd);
  } else if (saying) {
    if (!fixture.model && lacks(source, "model")) {
      reportAt(saying, `A "say" step needs a "model", ${IN_EITHER_FILE}.`);
    }
    if (isServerless) {
      reportAt(saying, 'A "say" step needs a "server", whose tools the model can call.');
    }
  } else if (lacks(source, "steps") && lacks(source, "transcript")) {
    report(source, [], 'A case needs "steps". If this file is data, keep it in a folder whose name starts with "_".');
  } else if (steps.length > 0 && steps.every(({ target }) => target)) {
    for (const key of CONVERSATION_KEYS.filter((key) => !isBlank(valueIn(source.value, [key])))) {
      report(source, [key], `"${key}" needs a conversation, but no step has "say".`);
    }
  }
  for (const step of fixture.servers.length > 0 ? steps : []) {
    if (step.expected_output === undefined || Object.keys(step.expect).length > 0) continue;
    reportAt(
      step,
      '"expected_output" is only for simulated cases, and checks nothing here. Write "expect: { output_equals: … }".',
    );
  }
  if (source.problems.length === 0 && !fixture.servers.some(({ command }) => command !== undefined)) {
    const why = 'needs a server with a "command". One that is already running cannot be led to a stand-in.';
    if (fixture.upstream) report(source, ["upstream"], `"upstream" ${why}`);
    for (const step of steps.filter(({ expect }) => "requests" in expect)) reportAt(step, `"requests" ${why}`);
  }
  for (const step of source.problems.length === 0 ? steps : []) {
    for (const problem of stepClientProblems(step, fixture.servers)) reportAt(step, problem);
  }
  if (min_passes > repeat) {
    report(source, ["min_passes"], `"min_passes" is ${min_passes}, but "repeat" is only ${repeat}.`);
  }
}

/** For a case with no other problem, so that one mistake gives one message. */
export function forgottenServer({ file, servers, simulation_asked, draft, transcript, steps }: Fixture): Problem[] {
  if (servers.length > 0 || simulation_asked || draft || transcript) return [];
  if (steps.some((step) => step.expected_output !== undefined)) return [];
  const message = `The case names no "server", so it would test nothing. Name one ${IN_EITHER_FILE}, or write "server: simulated".`;
  return [{ file, line: 1, message }];
}

function checkTranscriptCase(source: Source, { transcript, model, judge_model }: Fixture, cwd: string): void {
  const written = (key: string): Json | undefined => valueIn(source.value, [key]);
  for (const key of [...PHASES, "server", "stubs"].filter((key) => written(key) !== undefined)) {
    report(source, [key], `"transcript" scores a recorded conversation, so the case cannot have "${key}".`);
  }
  if (isBlank(written("metrics"))) {
    report(source, ["transcript"], '"transcript" needs "metrics" to score it by.');
  } else if (!model && !judge_model && lacks(source, "model") && lacks(source, "judge_model")) {
    report(source, ["metrics"], `"metrics" needs a "judge_model" or a "model", ${IN_EITHER_FILE}.`);
  }
  if (transcript && !existsSync(resolve(cwd, transcript))) {
    report(
      source,
      ["transcript"],
      `The transcript ${transcript} does not exist. Paths start at the working directory.`,
    );
  }
}

/** False also for a key that is there but misspelt, since that has been reported. */
function lacks({ value }: Source, key: string): boolean {
  const isTypo = (written: string): boolean =>
    !(written in caseShape.shape || SPARE_KEY.test(written)) && didYouMean(written, [key]) !== "";
  return !Object.keys(value ?? {}).some((written) => written === key || isTypo(written));
}

function isBlank(value: Json | undefined): boolean {
  return value === undefined || value === null || (isJsonObject(value) && Object.keys(value).length === 0);
}
