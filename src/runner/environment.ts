import { MODEL_KEY_VARIABLES } from "../llm/environment.ts";
import type { Variables } from "../record/secrets.ts";
import { HOOK_VARIABLE } from "../support/git.ts";

const RUNNER_VARIABLE =
  /^(?:(?:INPUT|STATE|ACTIONS)_.*|GH_TOKEN|GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST))$/i;

/** What servers and `setup` inherit: everything but the runner's credentials and control files, and model keys. */
export function inheritedEnvironment(env: Variables): Variables {
  const isWithheld = (name: string): boolean =>
    RUNNER_VARIABLE.test(name) || HOOK_VARIABLE.test(name) || MODEL_KEY_VARIABLES.includes(name);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isWithheld(name)));
}
