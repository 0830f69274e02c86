import type { Project } from "../../project/project.ts";
import { quoteForShell, reproduceCommand } from "../../project/reproduce.ts";
import type { Baseline } from "../../record/comparison.ts";
import type { Inputs } from "../inputs.ts";

/** A workflow can splice any secret into `setup`, and comments are not masked: only short, plain words are repeated. */
function publicSetup(setup: string): string {
  const isPlain = setup.length <= 200 && setup.split(" ").every((word) => /^(?:[a-z./:-]{0,19}|&&)$/.test(word));
  return isPlain ? setup : "<your setup command>";
}

/** The command that repeats this run from the root of a developer's checkout. */
export function localCommand({ workingDirectory }: Inputs, project: Project, baseline: Baseline): string {
  const { setup, ...overrides } = project.options.overrides ?? {};
  const options = { ...project.options, overrides: { ...overrides, setup: setup && publicSetup(setup) } };
  const move = workingDirectory === "." ? "" : `cd ${quoteForShell(workingDirectory)} && `;
  return move + reproduceCommand({ ...project, options }, baseline);
}
