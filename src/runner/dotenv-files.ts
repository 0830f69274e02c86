import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "dotenv";
import type { Secrets } from "./made-up.ts";

const MODES = ["", ".development", ".test", ".production"];
const NAMES = MODES.flatMap((mode) => [`.env${mode}`, `.env${mode}.local`]);

/** One variable as it is written. A quoted value may span lines. */
const ENTRY = /^[ \t\uFEFF]*(?:export[ \t]+)?[\w.-]+[ \t]*[=:][ \t]*(?:(["'`])(?:\\[\s\S]|[^\\])*?\1|.*)/gm;

/** The `.env` files that a server may load, each with a text that holds no secret. Loaders look upwards from these places. */
export function dotEnvStandIns(places: string[], secrets: Secrets): [path: string, text: string][] {
  return [...new Set(places.flatMap(withAncestors))]
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .filter((path) => existsSync(path) && statSync(path).isFile())
    .map((path) => [path, withoutSecrets(textOf(path), secrets)]);
}

function withAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withAncestors(dirname(path))];
}

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    // What we may not read, the server may not either.
    return "";
  }
}

/** Settings stay as written, for loaders that expand `$OTHER`. Comments go, since old keys are kept in them. */
function withoutSecrets(text: string, { standIn }: Secrets): string {
  const entries = [...text.matchAll(ENTRY)].flatMap(([written]) =>
    Object.entries(parse(written)).map(([name, value]) => {
      const shown = standIn(name, value);
      if (shown === undefined) return written.trim();
      return `${name}=${/[\s#]/.test(shown) ? `'${shown}'` : shown}`;
    }),
  );
  return entries.map((entry) => `${entry}\n`).join("");
}
