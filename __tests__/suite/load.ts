import { loadConfig } from "../../src/suite/config.ts";
import { loadSuite } from "../../src/suite/suite.ts";
import { createProject } from "../helpers/project.ts";

async function loadProject({ dir }) {
  return loadSuite(dir, "evals", await loadConfig(dir));
}

export const load = (files) => loadProject(createProject(files));

export async function loadOne(text, files = {}) {
  return (await load({ "evals/a.yaml": text, ...files })).fixtures[0];
}

/** The lines that the user would read. */
export async function problemsIn(files) {
  try {
    await load(files);
    return [];
  } catch (error) {
    if (!error.problems) throw error;
    return error.message.split("\n");
  }
}

export const STEPS = "steps: [{ id: s, tool: t, expected_output: ok, expect: { output_contains: ok } }]\n";
