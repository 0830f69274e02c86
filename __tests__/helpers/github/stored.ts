// Puts runs straight into the stand-in's artifacts, which is quicker than running the Action for each.
import { randomUUID } from "node:crypto";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { historyName } from "../../../src/action/names.ts";
import { createProject } from "../project.ts";
import { SAMPLE } from "./repository.ts";
import { WORKFLOW } from "./state.ts";

export const HISTORY = historyName("", WORKFLOW, "main");

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, value]) => [name, strToU8(JSON.stringify(value))])));

export const jsonIn = ({ zip }, file = "record.json") => JSON.parse(strFromU8(unzipSync(new Uint8Array(zip))[file]));

let sampleRun = null;

/** A real, passing run of the sample, as if of this commit. */
export async function recordOf(commit, fields = {}) {
  sampleRun ??= createProject(SAMPLE).run();
  return { ...(await sampleRun).record, run_id: randomUUID(), commit, ...fields };
}

/** Stores it as a push to main would, except as `run`, `record` and `artifact` say. */
export async function store({ github }, commit, { run, record, artifact } = {}) {
  const zip = artifact?.zip ?? zipOf({ "record.json": await recordOf(commit, record) });
  return github.addArtifact(github.addRun({ head_sha: commit, ...run }), HISTORY, zip, artifact);
}
