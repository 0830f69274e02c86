import { sha256 } from "../support/hash.ts";
import { type Json, mapStrings } from "../support/json.ts";
import { HIDDEN, PLAIN_WORD } from "./hidden.ts";
import { SecretSearch, type Span } from "./secret-search.ts";
import { hideEvident, secretsAmong, type Variables } from "./secrets.ts";

export type Redact = (text: string) => string;

/** Hides secrets. Redact before cutting a text short: half a secret is no longer recognised. */
export interface Redactor {
  text(text: string): string;
  /** A copy of any JSON-like value with every string redacted. */
  value<T>(value: T): T;
  /** Hides this too from now on: a secret that turns up during a run, such as an OAuth token. */
  learn(secret: string): void;
  /** Stands for the names of the variables whose secret is an ordinary word. Undefined if there is none. */
  hiddenWords(): string | undefined;
}

const WORD = new RegExp(`^${PLAIN_WORD}$`);

export function createRedactor(env: Variables, moreSecrets: string[] = []): Redactor {
  const secrets = [...new Set([...secretsAmong(env), ...moreSecrets])];
  const search = new SecretSearch();
  for (const secret of secrets) search.add(secret);
  const words = secrets.filter((secret) => WORD.test(secret));
  const holders = Object.keys(env).filter((name) => words.some((word) => env[name]?.includes(word)));
  const text = (original: string): string => hideEvident(hideSpans(original, search.find(original)));
  return {
    text,
    value: <T>(value: T): T => mapStrings(value as Json, text) as T,
    learn: (secret) => search.add(secret),
    hiddenWords: () => (holders.length > 0 ? sha256(holders.sort().join()).slice(0, 8) : undefined),
  };
}

function hideSpans(text: string, spans: Span[]): string {
  let result = "";
  let copied = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= copied) result += text.slice(copied, start) + HIDDEN;
    copied = Math.max(copied, end);
  }
  return result + text.slice(copied);
}
