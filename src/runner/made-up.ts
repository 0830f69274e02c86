import { looksRandom, madeUpSecret } from "../record/credentials.ts";
import { hideEvident, looksSecret, secretsAmong } from "../record/secrets.ts";
import type { ServerSpec } from "../suite/fixture.ts";
import { expandVariables } from "../suite/variables.ts";
import { listOf } from "../support/shapes.ts";
import type { RunContext } from "./context.ts";
import { RUNNER_VARIABLE } from "./environment.ts";

export interface Secrets extends Pick<RunContext, "env" | "variables"> {
  /** What a variable gets in place of this value, if that holds a secret. */
  standIn(name: string, value: string): string | undefined;
}

/** `USE_AUTH=true` is a switch, whatever its name. */
const SWITCH = /^(?:true|false|yes|no|on|off|enabled|disabled|\d{1,5})$/i;

/** A server checks that these have the right form before it sends anything. */
const FORMS: [RegExp, (name: string, word: string) => string][] = [
  [/webhook(?:_?ur[il])?$/i, (name, word) => `https://${word}.example/${madeUpSecret(name)}`],
  [/(?:ur[il]|endpoint|origin)$/i, (_name, word) => `https://${word}.example`],
  [/(?:host|hostname|domain)$/i, (_name, word) => `${word}.example`],
  [/e?mail$/i, (_name, word) => `${word}@example.com`],
  [/(?:^|_)port$/i, () => "443"],
];

/** It depends on the name alone, so that base, head and a fork, which has no secrets, all get the same. */
function madeUp(name: string): string {
  const word = name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^-|-$/g, "");
  const [, form] = FORMS.find(([ending]) => ending.test(name)) ?? [];
  return form?.(name, word) ?? (looksSecret(name) ? madeUpSecret(name) : `made-up-${word}`);
}

/** The variables for servers that are to get no real secret. Values written in the fixture stay as they are. */
export function withMadeUpSecrets(written: ServerSpec | ServerSpec[], real: Omit<Secrets, "standIn">): Secrets {
  const specs = listOf(written);
  const required = new Set(specs.flatMap((spec) => expandVariables(spec, {}).unset));
  const passed = new Set(specs.flatMap((spec) => Object.keys(expandVariables(spec, real.variables).passed)));
  const [env, variables] = [{ ...real.env }, { ...real.variables }];

  function standIn(name: string, value: string): string | undefined {
    const inside = secretsAmong({ [name]: value });
    const isEvident = inside.length === 0 && hideEvident(value) !== value;
    const isSecret = looksSecret(name) ? !SWITCH.test(value) : isEvident || (passed.has(name) && looksRandom(value));
    if (isSecret) return madeUp(name);
    if (inside.length === 0) return undefined;
    return inside.reduce((rest, part) => rest.replaceAll(part, madeUpSecret(name)), value);
  }

  for (const [name, value = ""] of Object.entries({ ...real.env, ...real.variables })) {
    const shown = standIn(name, value);
    if (shown === undefined) continue;
    // Also what only `.env` has: a server that reads that file itself leaves alone what is already set.
    if (!RUNNER_VARIABLE.test(name)) env[name] = shown;
    // With `${KEY:-default}` a fork gets the default, so everyone does.
    variables[name] = required.has(name) ? shown : undefined;
  }
  // A fork gets an empty value for each secret and variable of the repository.
  for (const name of required) variables[name] ||= madeUp(name);
  return { env, variables, standIn };
}
