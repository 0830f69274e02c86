import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "dotenv";

export type Environment = Record<string, string | undefined>;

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
export function withDotEnv(cwd: string, env: Environment): Environment {
  const file = join(cwd, ".env");
  // Python projects often keep a virtual environment in a folder of this name.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return env;
  // Not util.parseEnv, which on Node 20 loses the variable after a line of spaces.
  return { ...parse(new TextDecoder().decode(readFileSync(file))), ...env };
}

/** The first of the variables that is not blank. GitHub gives a fork's pull request its secrets as empty strings. */
export function firstSet(env: Environment, names: string[]): string | undefined {
  return names.map((name) => env[name]?.trim()).find(Boolean);
}
