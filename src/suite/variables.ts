import type { Variables } from "../record/secrets.ts";
import { type Json, mapStrings } from "../support/json.ts";
import type { ServerSpec } from "./fixture.ts";

interface VariableUse {
  /** Each variable that was used, with its value. */
  passed: Record<string, string>;
  /** The variables that are not set and have no default. They stay in the text as written. */
  unset: string[];
}

// A default may hold one level of braces, as in `${DIR:-{{tmp}}}` and `${A:-${B}}`.
const VARIABLE = /\$\$\{|\$\{(?:env:)?([A-Za-z_]\w*)(?::-((?:[^{}]|\{\{[^{}]*\}\}|\{[^{}]*\})*))?\}/g;

function expand(text: string, env: Variables, usage: VariableUse): string {
  return text.replace(VARIABLE, (written, name?: string, fallback?: string) => {
    if (name === undefined) return "${";
    const value = typeof env[name] === "string" ? env[name] : undefined;
    // As in a shell, `:-` also stands in for an empty value, which is what a fork gets for a secret.
    if (!value && fallback !== undefined) return expand(fallback, env, usage);
    if (value !== undefined) usage.passed[name] = value;
    else if (!usage.unset.includes(name)) usage.unset.push(name);
    return value ?? written;
  });
}

/** Expands `${VAR}`, `${env:VAR}` and `${VAR:-default}`. `$${` stands for a plain `${`. */
export function expandText(text: string, env: Variables): VariableUse & { text: string } {
  const usage: VariableUse = { passed: {}, unset: [] };
  return { text: expand(text, env, usage), ...usage };
}

export function expandVariables(spec: ServerSpec, env: Variables): VariableUse & { spec: ServerSpec } {
  const usage: VariableUse = { passed: {}, unset: [] };
  return { spec: mapServerTexts(spec, (text) => expand(text, env, usage)), ...usage };
}

/** A copy of the spec with every text replaced, but for its name and its routes. */
export function mapServerTexts(spec: ServerSpec, replace: (text: string) => string): ServerSpec {
  const { name, upstream, ...rest } = spec;
  return { ...spec, ...(mapStrings(rest as Json, replace) as object) };
}

/** The first `${…}` that expansion would leave in the text without a word, such as `${input:key}` or `${KEY:x}`. */
export function unknownVariableForm(text: string): string | undefined {
  return /\$\{[^}]*\}?/.exec(text.replace(VARIABLE, ""))?.[0];
}
