import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { PROBE_RULES } from "../contract/lint-probes.ts";
import { withDotEnv } from "../llm/environment.ts";
import type { Variables } from "../record/secrets.ts";
import { ALL_SETTINGS, DEFAULT_SETTINGS, type Settings } from "../record/settings.ts";
import { loadConfig } from "../suite/config.ts";
import type { Config, Suite } from "../suite/fixture.ts";
import { displayPath } from "../suite/read.ts";
import { type LoadOptions, loadSuite } from "../suite/suite.ts";
import { InvalidFilesError, UsageError } from "../support/errors.ts";
import { didYouMean, listSome } from "../support/words.ts";

export interface ProjectOptions {
  cwd: string;
  env: Variables;
  /** The config file, where it is not `mcp-eval.yaml`. */
  config?: string | undefined;
  /** What flags or inputs say, which beats the config. */
  overrides?: Partial<Settings>;
}

/** A working directory with its config read and its settings decided. */
export interface Project {
  cwd: string;
  env: Variables;
  /** `env` and `.env`. */
  variables: Variables;
  config: Config;
  /** Paths in it are from `cwd`, with forward slashes. */
  settings: Settings;
  /** What it was opened with, so that it can be opened again, here or in a checkout of another commit. */
  options: ProjectOptions;
}

export async function openProject(options: ProjectOptions): Promise<Project> {
  const { cwd, env, overrides } = options;
  const config = await loadConfig(cwd, options.config && projectPath(cwd, options.config));
  if (config.settings.lint) await checkLintRules(config);
  const settings = { ...DEFAULT_SETTINGS, ...config.settings, ...overrides };
  // Choosing a folder on the command line must not leave the config's database in charge.
  if (overrides?.history_dir && !overrides.db) settings.db = undefined;
  for (const [name, { value }] of ALL_SETTINGS) {
    const path = settings[name];
    if (value.kind === "path" && typeof path === "string") Object.assign(settings, { [name]: projectPath(cwd, path) });
  }
  return { cwd, env, variables: withDotEnv(cwd, env), config, settings, options };
}

/** A path as a user typed it, `~` included, in the one spelling that records use. */
export function projectPath(cwd: string, path: string): string {
  const expanded = path.replace(/^~(?=$|[\\/])/, homedir);
  return displayPath(cwd, expanded) || ".";
}

export function hasProbes({ settings, config }: Project): boolean {
  return settings.probe && config.servers.length > 0;
}

/** The project's fixtures. Having none, and no probes, is an error, since a gate over nothing would be green. */
export async function loadFixtures(project: Project, options?: LoadOptions): Promise<Suite> {
  const { cwd, config, settings } = project;
  // A folder that was chosen by name and is missing is more likely a slip.
  const isUnused = settings.fixtures === DEFAULT_SETTINGS.fixtures && !existsSync(resolve(cwd, settings.fixtures));
  if (isUnused && hasProbes(project)) return { fixtures: [], passed_over: [] };
  const suite = await loadSuite(cwd, settings.fixtures, config, options);
  if (suite.fixtures.length > 0 || hasProbes(project)) return suite;
  const passedOver = suite.passed_over.length > 0 ? ` Not fixtures: ${listSome(suite.passed_over)}.` : "";
  throw new UsageError(
    `No fixtures in ${settings.fixtures}.${passedOver} "mcp-eval init -- COMMAND" writes the first ones.`,
  );
}

async function checkLintRules({ file = "", settings }: Config): Promise<void> {
  const { LINT_RULES } = await import("../contract/lint.ts");
  const known = [...LINT_RULES.map(({ id }) => id), ...Object.values(PROBE_RULES)];
  const unknown = Object.keys(settings.lint ?? {}).filter((id) => !known.includes(id));
  if (unknown.length === 0) return;
  throw new InvalidFilesError(
    unknown.map((id) => ({ file, message: `Unknown lint rule "${id}".${didYouMean(id, known)}` })),
  );
}
