import { isAbsolute, relative, sep } from "node:path";
import { secretsAmong, secretsInArguments, type Variables } from "../../record/secrets.ts";
import type { ServerSpec } from "../../suite/fixture.ts";
import { mapServerTexts } from "../../suite/variables.ts";

export interface PortableServer {
  spec: ServerSpec;
  /** The value of each `${VAR}` that now stands for a secret. */
  variables: Record<string, string>;
  /** What will need attention before it works elsewhere. */
  notes: string[];
}

/** A server as typed on a command line, made fit to commit: no secrets, and no paths into this checkout. */
export function makePortable(typed: ServerSpec, cwd: string, env: Variables): PortableServer {
  const words = [typed.command ?? "", ...typed.args, typed.url ?? ""];
  // A short secret, such as `postgres`, may be part of a longer word by chance.
  const isTyped = (secret: string): boolean =>
    words.some((word) => (secret.length < 12 ? word === secret : word.includes(secret)));
  const secrets = [...secretsInArguments(words), ...secretsAmong(env).filter(isTyped)];
  const variables: Record<string, string> = {};
  const notes: string[] = [];

  const variableFor = (secret: string): string => {
    const holder = Object.entries({ ...env, ...variables }).find(([, value]) => value === secret)?.[0];
    const name = holder ?? `SERVER_SECRET_${Object.keys(variables).length + 1}`;
    if (!holder)
      notes.push(`A secret was written as \${${name}}. Set that variable, or put it in .env, before you run.`);
    variables[name] = secret;
    return `\${${name}}`;
  };
  const hideSecrets = (text: string): string =>
    secrets.reduce((hidden, secret) => hidden.replaceAll(secret, variableFor), text);
  const fromCheckout = (text: string): string => {
    const [, flag, value = ""] = /^(--?[\w-]+=)(.+)$/s.exec(text) ?? [];
    if (flag) return flag + fromCheckout(value);
    if (!isAbsolute(text)) return text;
    const path = relative(cwd, text);
    if (path.split(sep)[0] !== ".." && !isAbsolute(path)) return path === "" ? "." : `./${path.replaceAll(sep, "/")}`;
    notes.push(`${text} is outside this project, so CI may not have it. For a folder to work in, use "{{tmp}}".`);
    return text;
  };
  const command = typed.command === process.execPath ? "node" : typed.command;
  const spec = mapServerTexts({ ...typed, command }, (text) => fromCheckout(hideSecrets(text)));
  return { spec, variables, notes };
}
