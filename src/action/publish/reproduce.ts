import { getInput } from "@actions/core";
import type { Baseline } from "../../record/comparison.ts";
import type { Inputs } from "../inputs.ts";
import { redact } from "../log.ts";

const FLAGS = ["fixtures", "config", "min-pass-rate", "fail-on", "timeout", "concurrency", "isolation"];

const quote = (word: string): string => (/^[\w./,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A workflow can splice any secret into `setup`, and comments are not masked: only short, plain words are repeated. */
function publicSetup(setup: string): string {
  const isPlain = setup.length <= 200 && setup.split(" ").every((word) => /^(?:[a-z./:-]{0,19}|&&)$/.test(word));
  return isPlain ? setup : "<your setup command>";
}

/** The command that repeats this run on a developer's machine. */
export function reproduceCommand({ workingDirectory }: Inputs, baseline: Baseline): string {
  const words = FLAGS.filter((name) => getInput(name)).flatMap((name) => [`--${name}`, getInput(name)]);
  const base = baseline.state === "found" && baseline.record.commit;
  if (base) words.push("--base", base.slice(0, 12));
  if (base && getInput("setup")) words.push("--setup", publicSetup(getInput("setup")));
  const move = workingDirectory === "." ? "" : `cd ${quote(workingDirectory)} && `;
  return redact(`${move}${["mcp-eval", "run", ...words.map(quote)].join(" ")}`);
}
