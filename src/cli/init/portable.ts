import { isAbsolute, relative, sep } from "node:path";
import { looksSecret, secretsAmong, secretsInArguments, type Variables } from "../../record/secrets.ts";
import type { ServerSpec } from "../../suite/fixture.ts";
import { mapServerTexts } from "../../suite/variables.ts";
import { escapeRegex } from "../../support/regex.ts";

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
  const texts = [...words, ...Object.values(typed.headers)];
  // A short secret, such as `hunter2`, may be part of a longer word by chance.
  const isTyped = (secret: string): boolean =>
    texts.some((text) => (secret.length < 12 ? text === secret : text.includes(secret)));
  // However short it is; the scheme of an Authorization header stays.
  const inHeaders = Object.entries(typed.headers).flatMap(([name, value]) =>
    looksSecret(name) ? [value.replace(/^(?:bearer|basic|token) +/i, "")] : secretsAmong({ [name]: value }),
  );
  const found = [...inHeaders, ...secretsInArguments(words), ...secretsAmong(env).filter(isTyped)];
  const secrets = found.filter((secret) => secret && !secret.includes("${")).sort((a, b) => b.length - a.length);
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
  const anySecret = new RegExp(
    secrets.map((secret) => (secret.length < 6 ? `(?<=^| )${escapeRegex(secret)}$` : escapeRegex(secret))).join("|") ||
      "(?!)",
    "g",
  );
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
  const spec = mapServerTexts({ ...typed, command }, (text) => fromCheckout(text.replace(anySecret, variableFor)));
  return { spec, variables, notes };
}
