import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { openServer } from "../../project/open-server.ts";
import type { Project } from "../../project/project.ts";
import { environmentFor } from "../../project/redactor.ts";
import { looksSecret, secretsAmong, type Variables } from "../../record/secrets.ts";
import type { ServerSpec } from "../../suite/fixture.ts";
import { messageOf } from "../../support/errors.ts";
import { type Candidate, type OpenServer, tryEach } from "./attempts.ts";
import { type Exploration, explore } from "./explore.ts";
import { lacksAccess } from "./failures.ts";

// CI has none of the keys that a server inherits here. So the server is explored without them, and each one that it
// turns out to need is written into its `env`, where the workflow can supply it.

const MAX_ROUNDS = 6;
/** Each costs a start of the server. */
const MAX_KEYS_TRIED = 12;
const MAX_SCRIPT_BYTES = 2 ** 24;

/** As a server names a variable, or as pydantic names the setting that it reads from one. */
const VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b|^\w+(?=\n +Field required)/gm;
const ERROR_CODE = /^(?:ERR|INVALID|MISSING|NO|BAD|EXPIRED|YOUR)_|_(?:ERROR|FAILED|INVALID|MISSING|REQUIRED|EXPIRED)$/;
const IS_WANTED = /environment|\benv\b|not (?:set|configured|defined|found)|required|missing|\bset\b|KeyError/i;

/** What else a server needs to name an account, with a value that reaches nobody's. */
const ACCOUNT_SETTINGS: [RegExp, string][] = [
  [/_(?:URL|URI|ENDPOINT)$/, "https://service.example"],
  [/_(?:HOST|DOMAIN)$/, "service.example"],
  [/_EMAIL$/, "user@example.com"],
  [/_(?:USER|USERNAME|ID|ORG|ACCOUNT|WORKSPACE|SUBDOMAIN)$/, "example"],
];
const MADE_UP_KEY = "made-up-key-0000000000000000";

export interface KeyedServer extends Exploration {
  spec: ServerSpec;
  /** The variables that it needs and that have no value here, so that it was given made-up ones. */
  madeUp: string[];
}

/** Explores a server, and adds to its `env` the variables that it needs. */
export async function exploreWithKeys(project: Project, typed: ServerSpec, signal: AbortSignal): Promise<KeyedServer> {
  const available = environmentFor({ ...project, env: project.variables }, []);
  const keys = Object.keys(available).filter((name) => isKey(name, available));
  const env = Object.fromEntries(Object.entries(project.env).filter(([name]) => !keys.includes(name)));
  const madeUpFor = (name: string): string =>
    ACCOUNT_SETTINGS.find(([pattern]) => pattern.test(name))?.[1] ?? MADE_UP_KEY;
  const writtenValue = (name: string): string => {
    if (available[name]) return `\${${name}}`;
    // A model's key or the runner's token goes to no server that was not told to get it.
    const isWithheld = !(name in environmentFor({ ...project, env: { [name]: "" } }, []));
    return isWithheld ? madeUpFor(name) : `\${${name}:-${madeUpFor(name)}}`;
  };
  const given = (names: string[]): ServerSpec => ({
    ...typed,
    env: { ...Object.fromEntries(names.map((name) => [name, writtenValue(name)])), ...typed.env },
  });
  const opener =
    (names: string[]): OpenServer =>
    () =>
      openServer({ ...project, env }, given(names), signal);

  const script = textOfScripts(typed, project.cwd);
  const needed = keys.filter((name) => new RegExp(String.raw`\b${name}\b`).test(script));
  let firstFailure: unknown;
  for (let round = 1; ; round++) {
    const found = await explore(opener(needed), project).catch((error: unknown) => {
      signal.throwIfAborted();
      firstFailure ??= error;
      return messageOf(error);
    });
    const refusals = typeof found === "string" ? [{ answer: found, candidate: undefined }] : found.refusals;
    const isNew = (name: string): boolean => !needed.includes(name) && !env[name];
    const isAskedFor = (name: string): boolean => keys.includes(name) || isNeededKind(name);
    let more = refusals
      .flatMap(({ answer }) => variablesIn(answer))
      .filter(isNew)
      .filter(isAskedFor);
    const telling = refusals.find(({ answer }) => lacksAccess(answer)) ?? refusals[0];
    if (more.length === 0 && telling) {
      const ask = (names: string[]): Promise<string> => answerOf(opener([...needed, ...names]), telling.candidate);
      more = await keysThatMatter(keys.filter(isNew), telling.answer, ask);
    }
    if (more.length > 0 && round < MAX_ROUNDS) needed.push(...new Set(more));
    else if (typeof found === "string") throw firstFailure;
    else return { ...found, spec: given(needed), madeUp: needed.filter((name) => !available[name]) };
  }
}

function isKey(name: string, variables: Variables): boolean {
  return /^[A-Za-z_]\w*$/.test(name) && secretsAmong({ [name]: variables[name] }).length > 0;
}

function isNeededKind(name: string): boolean {
  return !ERROR_CODE.test(name) && (looksSecret(name) || ACCOUNT_SETTINGS.some(([pattern]) => pattern.test(name)));
}

function variablesIn(answer: string): string[] {
  return IS_WANTED.test(answer) ? (answer.match(VARIABLE) ?? []).map((name) => name.toUpperCase()) : [];
}

/** The text of the files that the command line names. */
function textOfScripts({ args }: ServerSpec, cwd: string): string {
  const read = (path: string): string => {
    try {
      const stats = statSync(path);
      return stats.isFile() && stats.size <= MAX_SCRIPT_BYTES ? readFileSync(path, "utf8") : "";
    } catch {
      // Most arguments are no paths.
      return "";
    }
  };
  return args.map((arg) => read(resolve(cwd, arg))).join("\n");
}

/** For a server that does not say what it lacks: the keys without which its answer is another. */
async function keysThatMatter(
  keys: string[],
  withNone: string,
  ask: (keys: string[]) => Promise<string>,
): Promise<string[]> {
  if (keys.length === 0) return [];
  const wording = (answer: string): string => answer.replace(/[\w-]*\d[\w-]*/g, "");
  const withAll = wording(await ask(keys));
  if (withAll === wording(withNone)) return [];
  if (keys.length === 1) return keys;
  const mattering: string[] = [];
  for (const key of keys.slice(0, MAX_KEYS_TRIED)) {
    if (wording(await ask(keys.filter((other) => other !== key))) !== withAll) mattering.push(key);
  }
  return mattering;
}

/** Why the server does not start, or the call fails. Empty if all is well. */
async function answerOf(open: OpenServer, candidate: Candidate | undefined): Promise<string> {
  try {
    const [attempt] = await tryEach(open, candidate ? [candidate] : [], await open());
    return attempt && "answer" in attempt ? attempt.answer : "";
  } catch (error) {
    return messageOf(error);
  }
}
