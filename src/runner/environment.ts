import { resolve } from "node:path";
import type { Command } from "../client/process.ts";
import { MODEL_KEY_VARIABLES } from "../llm/environment.ts";
import {
  secretsAmong,
  secretsAmongPassed,
  secretsInArguments,
  secretsInShellCommand,
  type Variables,
} from "../record/secrets.ts";
import type { ModelSpec, ServerSpec } from "../suite/fixture.ts";
import { expandText, expandVariables } from "../suite/variables.ts";
import { HOOK_VARIABLE } from "../support/git.ts";

export const RUNNER_VARIABLE =
  /^(?:(?:INPUT|STATE|ACTIONS)_.*|GH_TOKEN|GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST))$/i;

/** What servers and `setup` inherit: everything but the runner's credentials and control files, and model keys. */
export function inheritedEnvironment(env: Variables, models: Exclude<ModelSpec, string>[]): Variables {
  // A variable that a model's `api_key` names is a model key like any other.
  const ownKeys = models.flatMap(({ api_key = "" }) => Object.keys(expandText(api_key, env).passed));
  const modelKeys = new Set([...MODEL_KEY_VARIABLES, ...ownKeys]);
  const isWithheld = (name: string): boolean =>
    RUNNER_VARIABLE.test(name) || HOOK_VARIABLE.test(name) || modelKeys.has(name);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isWithheld(name)));
}

export function commandOf(spec: ServerSpec, cwd: string, inherited: Variables): Command {
  const { command = "", args, env } = spec;
  return { command, args, cwd: resolve(cwd, spec.cwd ?? ""), env: { ...inherited, ...env } };
}

export interface ExpandedServer {
  spec: ServerSpec;
  secrets: string[];
  /** A message for each `${VAR}` that has no value. */
  problems: string[];
}

export function expandServer(written: ServerSpec, variables: Variables): ExpandedServer {
  const { spec, passed, unset } = expandVariables(written, variables);
  const secrets = [
    ...secretsAmongPassed(passed),
    ...[spec.env, spec.headers, { url: spec.url }].flatMap(secretsAmong),
    ...secretsInArguments(spec.args),
    ...secretsInShellCommand(spec.command ?? ""),
  ];
  const server = spec.name ? `The server "${spec.name}"` : "The server";
  const problems = unset.map(
    (name) =>
      `${server} needs the environment variable ${name}, which is not set. Set it, or give a default: \${${name}:-value}`,
  );
  return { spec, secrets, problems };
}
