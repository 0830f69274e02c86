import { escapeAsJson, escapeCharacter, type Json, mapStrings } from "../support/json.ts";
import { escapeRegex } from "../support/regex.ts";
import { secretsAmong, type Variables } from "./secrets.ts";

/** Hides secrets. Redact before cutting a text short: half a secret is no longer recognised. */
export interface Redactor {
  text(text: string): string;
  /** A copy of any JSON-like value with every string redacted. */
  value<T>(value: T): T;
  /** Hides this too from now on: a secret that turns up during a run, such as an OAuth token. */
  learn(secret: string): void;
}

const HIDDEN = "***";
const URL_PASSWORD = /(:\/\/[^\s/:@"]{0,256}:)[^\s/@"]{1,256}@/g;
const MIN_FRAGMENT_LENGTH = 16;

export function createRedactor(env: Variables, moreSecrets: string[] = []): Redactor {
  const secrets = [...secretsAmong(env), ...moreSecrets];
  let anySecret = patternOf(secrets);
  const text = (original: string): string =>
    (anySecret ? original.replace(anySecret, HIDDEN) : original).replace(URL_PASSWORD, `$1${HIDDEN}@`);
  return {
    text,
    value: <T>(value: T): T => mapStrings(value as Json, text) as T,
    learn(secret) {
      secrets.push(secret);
      anySecret = patternOf(secrets);
    },
  };
}

function patternOf(secrets: string[]): RegExp | undefined {
  const longestFirst = [...new Set(secrets.flatMap(spellingsOf))].filter(Boolean).sort((a, b) => b.length - a.length);
  return longestFirst.length > 0 ? new RegExp(longestFirst.map(escapeRegex).join("|"), "g") : undefined;
}

/** The ways in which a server is likely to repeat a secret. */
function spellingsOf(secret: string): string[] {
  const plain = secret.trim();
  const inJson = escapeAsJson(plain);
  const asciiJson = inJson.replace(/[\u0080-\uffff]/g, escapeCharacter);
  const inForm = new URLSearchParams([["", plain]]).toString().slice(1);
  const fragments = [...plain.split(/\r?\n/).map((line) => line.trim()), ...base64Cores(plain)];
  return [
    plain,
    inJson,
    asciiJson,
    escapeAsJson(inJson),
    inForm,
    encodeURIComponent(Buffer.from(plain).toString()),
    Buffer.from(plain).toString("base64"),
    ...fragments.filter((fragment) => fragment.length >= MIN_FRAGMENT_LENGTH),
  ];
}

/** Inside longer base64, as in Basic authentication, a secret has three spellings, by where it starts. */
function base64Cores(secret: string): string[] {
  return [0, 1, 2].map((skip) => {
    const bytes = Buffer.from(secret).subarray(skip);
    return bytes.subarray(0, bytes.length - (bytes.length % 3)).toString("base64");
  });
}
