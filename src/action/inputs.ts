import { posix } from "node:path";
import { getInput, toPosixPath } from "@actions/core";
import type { Shard } from "../record/run.ts";
import { parseSettings, type Settings } from "../record/settings.ts";
import type { Filter } from "../runner/selection.ts";
import { UsageError } from "../support/errors.ts";
import { parseChoice, parseOption, parseShard } from "../support/options.ts";

/** The inputs that say how the Action works. Those that say how the suite runs are `readOverrides`. */
export interface Inputs {
  mode: "run" | "merge" | "comment";
  history: "artifact" | "cache" | "none";
  comment: "always" | "on-change" | "never";
  token: string;
  workingDirectory: string;
  key: string;
  config?: string;
  shard?: Shard;
  shardResult?: string;
  filter: Pick<Filter, "tags" | "skipTags">;
  /** What is wrong with an input. The defaults then stand in, only so that the failure can be published. */
  invalid?: UsageError;
}

/** An empty input, which is what an unset variable or workflow input gives, counts as absent. */
const optional = (name: string): string | undefined => getInput(name) || undefined;

/** The first choice is the default. */
function oneOf<const T extends string>(name: string, choices: readonly [T, ...T[]]): T {
  return parseOption(`The input ${name}`, optional(name) ?? choices[0], (text) => parseChoice(text, choices));
}

type Choices = Pick<Inputs, "mode" | "history" | "comment" | "shard" | "invalid">;

function readChoices(): Choices {
  try {
    const mode = oneOf("mode", ["run", "merge", "comment"]);
    const shard = optional("shard");
    if (shard && mode !== "run") throw new UsageError(`The input shard cannot be used with mode: ${mode}.`);
    return {
      mode,
      history: oneOf("history", ["artifact", "cache", "none"]),
      comment: oneOf("comment", ["always", "on-change", "never"]),
      shard: shard ? parseShard(shard) : undefined,
    };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return {
      mode: "run",
      history: "none",
      comment: optional("comment") === "never" ? "never" : "always",
      invalid: error,
    };
  }
}

export function readInputs(): Inputs {
  const workingDirectory = optional("working-directory") ?? ".";
  return {
    ...readChoices(),
    token: getInput("github-token"),
    workingDirectory,
    key: optional("key") ?? posix.normalize(`${toPosixPath(workingDirectory)}/`).replace(/^\.\/$|\/$/, ""),
    config: optional("config"),
    shardResult: optional("shard-result"),
    filter: { tags: optional("tag")?.split("\n"), skipTags: optional("skip-tag")?.split("\n") },
  };
}

export function readOverrides(): Partial<Settings> {
  return parseSettings((name, { isInput }) => isInput && optional(name));
}
