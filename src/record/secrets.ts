import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { asText, isJsonObject, parseJson } from "../support/json.ts";
import { HIDDEN } from "./hidden.ts";

export type Variables = Record<string, string | undefined>;

/** Anything shorter is a flag or a count, and hiding it would garble ordinary text. */
const MIN_SECRET_LENGTH = 6;
/** From this length, a value passed as `${VAR}` is hidden whatever its name. */
const LONG_VALUE_LENGTH = 16;

/** Each is tried on a name as `_lower_case_words_`. Words may be run together, as in `DBPASS`. */
const SECRET_WORD = new RegExp(
  `(?:${[
    "(?:token|secret|password|passwd|passphrase|passcode|credential|cookie)s?(?:value|id|string|hash)?",
    "(?<!mon|tur|don|hoc|joc|whis|hot|sort|primary|foreign)keys?",
    "(?<!by|com|over|under|sur|multi|single)pass",
    "pwd?|auth|authorization|creds?|jwt|bearer|mnemonic",
    "_(?:pat|dsn|sig|signature|webhook|salt|pepper|psk|pin)",
    // Only at the end: `HOOK_EVENT` is no secret.
    "_(?:sk|hook|hook_url)(?=_$)",
  ].join("|")})(?=_)`,
);
/** Here a token is a piece of a model's text. */
const TOKEN_COUNT = /(?:_(?:max|min|num|total|input|output|thinking|budget|context)_(?:[a-z]+_)?|max)tokens_/;
const SETTING_NAME = /_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/;
const KEY_THAT_IS_NO_SECRET = /^_(?:(?:old)?pwd|input_key|git_config_key)_$/;
/** `TOKEN_URL` is an address; `WEBHOOK_URL` is a credential. */
const PLAIN_ADDRESS = /(?<!hook|secret)_(?:url|uri|host|endpoint|domain)_$/;

/** In `://host:…@`, what follows the colon may be a port, a drive's path or a template, with an `@` further on. */
const NO_PASSWORD = [
  String.raw`(?<=(?:http|ws)s?://[^\s/]*)\d{1,5}[/?#]`,
  String.raw`\d{1,5}(?:/[^\s@?]{0,256})?\?`,
  "(?:[{<$][^@]{0,40})?/",
].join("|");
/** A password may hold `/` and `@`. */
const URL_PASSWORD = new RegExp(
  String.raw`(://[^\s/:@"[]{0,256}:)(?!${NO_PASSWORD})([^\s@"]{1,256}(?:@[^\s@"/?,]{1,64}){0,4})(?=@)`,
  "g",
);
/** Go's MySQL driver: `user:password@tcp(host)/database`. */
const DSN_PASSWORD = /((?<![\w.-])[\w.-]{1,64}:)(?!\/\/)([^\s"]{1,256}?)(?=@(?:tcp[46]?|unix)\()/g;
/** libpq, ODBC and ADO.NET: `host=db password=…`. */
const KEYWORD_PASSWORD = /((?:password|pwd) ?= ?)('[^'"\n]{1,256}'|\{[^}"\n]{1,256}\}|[^\s;&"'\\]{1,256})/gi;
const CONNECTION_KEYWORD = /(?:^|[\s;"'])(?:host|hostaddr|server|dbname|database|data source|user id|uid|dsn)=/i;
const CONNECTION_LENGTH = 200;

/** Keys that say what they are: GitHub's, GitLab's, npm's, Slack's, Stripe's, Anthropic's, OpenAI's and Google's. */
const KNOWN_KEY =
  /\b(?:(?:gh[pousr]|npm)_[A-Za-z\d]{36}|github_pat_\w{22}|(?:glpat|xox[abprs]|sk-ant|sk-proj)-[\w-]{20}|[sr]k_live_\w{20}|AIza[\w-]{35})[\w-]*/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w+/=\s\\]{40,8000}-----END [A-Z ]{0,20}PRIVATE KEY-----/g;

/** Hides what is plainly a secret, whether or not we were given it. */
export function hideEvident(text: string): string {
  return replacePasswords(text, () => HIDDEN)
    .replace(KNOWN_KEY, HIDDEN)
    .replace(PRIVATE_KEY, HIDDEN);
}

/** Replaces the password of each URL and connection string in the text. */
function replacePasswords(text: string, replace: (password: string) => string): string {
  const hide = (_all: string, before: string, password: string): string => before + replace(password);
  // Looking for one character is many times quicker than any pattern.
  const hasAt = text.includes("@");
  const outsideUrls = hasAt ? text.replace(URL_PASSWORD, hide) : text;
  const rest = hasAt && /@(?:tcp[46]?|unix)\(/.test(text) ? outsideUrls.replace(DSN_PASSWORD, hide) : outsideUrls;
  if (!text.includes("=")) return rest;
  return rest.replace(KEYWORD_PASSWORD, (all, before, password, at: number, whole: string) => {
    const around = whole.slice(Math.max(0, at - CONNECTION_LENGTH), at + all.length + CONNECTION_LENGTH);
    return CONNECTION_KEYWORD.test(around) ? hide(all, before, password) : all;
  });
}

/** A name as `_lower_case_words_`. */
export function underscored(name: string): string {
  return `_${name.replace(/([a-z])([A-Z])/g, "$1_$2")}_`.toLowerCase().replace(/[^a-z]+/g, "_");
}

/** Whether a variable, header, flag or field of this name is likely to hold a secret. */
export function looksSecret(name: string): boolean {
  const words = underscored(name);
  const exceptions = [SETTING_NAME, KEY_THAT_IS_NO_SECRET, PLAIN_ADDRESS, TOKEN_COUNT];
  return SECRET_WORD.test(words) && !exceptions.some((exception) => exception.test(words));
}

/** The secrets among variables, headers or flags: values with secret-looking names, and credentials inside any value. */
export function secretsAmong(variables: Variables): string[] {
  return Object.entries(variables).flatMap(([name, value = ""]) => {
    const isSecret = looksSecret(name) && !(isAbsolute(value) && existsSync(value));
    const [, scheme = "", token = ""] = /^(bearer|basic|token) +(\S{8,})$/i.exec(value) ?? [];
    return [
      ...(isSecret ? [value, ...partsOf(value)] : []),
      ...(isSecret || /bearer/i.test(scheme) ? [token] : []),
      ...secretsAmongFields(value),
      ...secretsInUrl(value),
      ...passwordsIn(value),
      // Options for a program, as in JAVA_OPTS, or a whole command.
      ...(/(?:^|\s)--?\w/.test(value) && /\s/.test(value) ? secretsInWords(splitCommand(value)) : []),
    ].filter(isWorthHiding);
  });
}

/** The passwords of the URLs and connection strings in a text. */
function passwordsIn(text: string): string[] {
  const found: string[] = [];
  replacePasswords(text, (password) => {
    found.push(password.replace(/^['{](.*)['}]$/, "$1"));
    return HIDDEN;
  });
  return found;
}

/** The secrets in a command line, such as `--token=…`, `--api-key …` and `postgres://user:…@host`. */
export function secretsInArguments(args: string[]): string[] {
  return [...secretsInWords(args), ...args.flatMap((argument) => secretsAmong({ argument }))];
}

function secretsInWords(args: string[]): string[] {
  return args.flatMap((arg, index) => {
    const [, name = "", value = args[index + 1]] = /^(-[\w.-]+)(?:=(.*))?$/s.exec(arg) ?? [];
    const [, header = "", headerValue] = /^([\w-]+)(?:: *|=)(.+)$/s.exec(arg) ?? [];
    const flagValue = value?.startsWith("--") ? undefined : value;
    return secretsAmong({ [name]: flagValue, [header]: headerValue });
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

/** One secret may hold a whole `.env` file, a list of keys, cookies, or a user's name and password. */
function partsOf(text: string): string[] {
  const assigned = Array.from(
    text.matchAll(/^\s*(?:export )?[A-Za-z_]\w*=(["']?)(.+?)\1\s*$/gm),
    (match) => match[2] ?? "",
  );
  const json = text.startsWith("[") ? parseJson(text) : undefined;
  const isList = !/^[{-]|:\/\//.test(text);
  const items = Array.isArray(json) ? json.map(asText) : isList ? text.split(/[,;\s]+|^[\w.@-]+:/) : [];
  // An item that is only a word, as in a passphrase, would be hidden wherever it stands.
  const tokens = items
    .map((item) => item.replace(/^[\w-]+=(?=[^=])/, ""))
    .filter((item) => /^(?=.*[\d_-]).{8}/.test(item));
  return [...assigned, ...tokens];
}

function secretsInUrl(text: string): string[] {
  if (!text.includes("://") || !URL.canParse(text)) return [];
  const { username, password, search, searchParams } = new URL(text);
  const credential = password || (username.length >= LONG_VALUE_LENGTH ? username : "");
  const decoded = new URLSearchParams(`=${credential.replaceAll("+", "%2B")}`).get("") ?? "";
  const asTyped = Array.from(search.matchAll(/([^?&=]+)=([^&]*)/g), (match) => match.slice(1));
  return [credential, decoded, ...[asTyped, searchParams].flatMap((pairs) => secretsAmong(Object.fromEntries(pairs)))];
}

/** A setting's value, or a default password that everybody knows. */
const NO_SECRET = /^(?:enabled|disabled|default|required|optional|postgres|password|secret)$/i;

function isWorthHiding(value: string): boolean {
  return value.trim().length >= MIN_SECRET_LENGTH && !NO_SECRET.test(value);
}

function isPath(value: string): boolean {
  // Base64 can start with a slash too, so an absolute path must start at a real folder.
  const topFolder = /^\/[^/]+\//.exec(value)?.[0];
  return /^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.test(value) || existsSync(topFolder ?? value);
}

/** The secrets spliced into a shell command, such as `NPM_TOKEN=… npm ci`. */
export function secretsInShellCommand(command: string): string[] {
  return secretsInArguments(splitCommand(command));
}

function splitCommand(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|[^\s"';&|]|&(?![&\s]))+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
