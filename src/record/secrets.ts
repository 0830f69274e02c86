import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { asText, isJsonObject, parseJson } from "../support/json.ts";

export type Variables = Record<string, string | undefined>;

/** Anything shorter is a flag or a count, and hiding it would garble ordinary text. */
const MIN_SECRET_LENGTH = 6;
/** From this length, a value passed as `${VAR}` is hidden whatever its name. */
const LONG_VALUE_LENGTH = 16;

const SECRET_WORD =
  /(?:token|secrets?|password|passwd|passphrase|apikey|credentials?|authorization|cookie|_(?:keys?|pass|pwd|auth|pat|jwt|dsn|sig|signature|webhook))(?=_)/;
const SETTING_NAME = /_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/;
const KEY_THAT_IS_NO_SECRET = /^_(?:pwd|input_key|git_config_key_\d+)_$/;
/** `TOKEN_URL` is an address; `WEBHOOK_URL` is a credential. */
const PLAIN_ADDRESS = /(?<!webhook|secret)_(?:url|uri|host|endpoint|domain)_$/;

/** Whether a variable, header, flag or field of this name is likely to hold a secret. */
export function looksSecret(name: string): boolean {
  const words = `_${name.replace(/([a-z])([A-Z])/g, "$1_$2").replace(/\W/g, "_")}_`.toLowerCase();
  return SECRET_WORD.test(words) && ![SETTING_NAME, KEY_THAT_IS_NO_SECRET, PLAIN_ADDRESS].some((re) => re.test(words));
}

/** The secrets among variables, headers or flags: values with secret-looking names, and credentials inside URLs. */
export function secretsAmong(variables: Variables): string[] {
  return Object.entries(variables).flatMap(([name, value = ""]) => {
    const isSecret = looksSecret(name) && !(isAbsolute(value) && existsSync(value));
    const token = /^(?:bearer|basic|token) +(\S{8,})$/i.exec(value)?.[1];
    const whole = isSecret ? [value, ...assignedIn(value)] : [];
    const parts = secretsAmongFields(value);
    return [
      ...whole,
      ...(token && (isSecret || /^bearer/i.test(value)) ? [token] : []),
      ...parts,
      ...secretsInUrl(value),
    ].filter(isWorthHiding);
  });
}

/** The secrets in a command line, such as `--token=…`, `--api-key …` and `postgres://user:…@host`. */
export function secretsInArguments(args: string[]): string[] {
  return args.flatMap((arg, index) => {
    const [, name = "", value = args[index + 1]] = /^(-[\w-]+)(?:=(.*))?$/s.exec(arg) ?? [];
    const [, header = "", headerValue] = /^([\w-]+)(?:: *|=)(.+)$/s.exec(arg) ?? [];
    const flagValue = value?.startsWith("--") ? undefined : value;
    return secretsAmong({ [name]: flagValue, [header]: headerValue, argument: arg });
  });
}

/** What a fixture passes as `${VAR}` was kept out of the repository for a reason, unless it is short or a path. */
export function secretsAmongPassed(passed: Variables): string[] {
  return Object.values(passed).filter(
    (value): value is string => value !== undefined && value.length >= LONG_VALUE_LENGTH && !isPath(value),
  );
}

/** A value may be a JSON object of headers or credentials, or a connection string such as `User=a;Password=b`. */
function secretsAmongFields(text: string): string[] {
  const json = text.startsWith("{") ? parseJson(text) : undefined;
  const fields = isJsonObject(json)
    ? Object.entries(json).map(([name, value]) => [name, asText(value)])
    : Array.from(text.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g), (match) =>
        match.slice(1).filter(Boolean),
      );
  return secretsAmong(Object.fromEntries(fields.map(([name, value]) => [`field ${name}`, value])));
}

/** One secret may hold a whole `.env` file. */
function assignedIn(text: string): string[] {
  return Array.from(text.matchAll(/^\s*[A-Za-z_]\w*=(.+)$/gm), ([, value = ""]) => value);
}

function secretsInUrl(text: string): string[] {
  if (!text.includes("://") || !URL.canParse(text)) return [];
  const { username, password, search, searchParams } = new URL(text);
  const credential = password || (username.length >= LONG_VALUE_LENGTH ? username : "");
  const decoded = new URLSearchParams(`=${credential.replaceAll("+", "%2B")}`).get("") ?? "";
  const asTyped = Array.from(search.matchAll(/([^?&=]+)=([^&]*)/g), (match) => match.slice(1));
  return [credential, decoded, ...[asTyped, searchParams].flatMap((pairs) => secretsAmong(Object.fromEntries(pairs)))];
}

function isWorthHiding(value: string): boolean {
  return value.trim().length >= MIN_SECRET_LENGTH && !/^(?:enabled|disabled|default|required|optional)$/i.test(value);
}

function isPath(value: string): boolean {
  // Base64 can start with a slash too, so an absolute path must start at a real folder.
  const topFolder = /^\/[^/]+\//.exec(value)?.[0];
  return /^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.test(value) || existsSync(topFolder ?? value);
}

/** The secrets spliced into a shell command, such as `NPM_TOKEN=… npm ci`. */
export function secretsInShellCommand(command: string): string[] {
  return secretsInArguments(command.replace(/["']/g, "").split(/\s+/));
}
