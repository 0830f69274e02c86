import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "dotenv";
import type { Variables } from "../record/secrets.ts";
import { InvalidFilesError } from "../support/errors.ts";
import { isText } from "../support/files.ts";

/** The variables that may hold each provider's key, in order of preference. */
export const KEY_VARIABLES = {
  anthropic: ["ANTHROPIC_API_KEY"],
  openai: ["OPENAI_API_KEY"],
  google: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY"],
  ollama: ["OLLAMA_API_KEY"],
  llm_judge: ["LLM_JUDGE_API_KEY"],
};

export const MODEL_KEY_VARIABLES: string[] = Object.values(KEY_VARIABLES).flat();

/** The environment, over the variables of the folder's `.env`. */
export function withDotEnv(cwd: string, env: Variables): Variables {
  const file = join(cwd, ".env");
  // Python projects often keep a virtual environment in a folder of this name.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return env;
  const bytes = readFileSync(file);
  if (!isText(bytes)) {
    throw new InvalidFilesError([{ file: ".env", message: "The file is not UTF-8. Save it as UTF-8." }]);
  }
  // Not util.parseEnv, which on Node 20 loses the variable after a line of spaces.
  return { ...parse(new TextDecoder().decode(bytes)), ...env };
}

/** The first of the variables that is not blank. GitHub gives a fork's pull request its secrets as empty strings. */
export function firstSet(env: Variables, names: string[]): string | undefined {
  return names.map((name) => env[name]?.trim()).find(Boolean);
}
