import { sha256 } from "../support/hash.ts";
import { clip } from "../support/words.ts";
import { HIDDEN } from "./hidden.ts";
import type { Redact } from "./redaction.ts";
import type { RequestRecord, SentRequest } from "./requests.ts";
import { looksSecret, underscored } from "./secrets.ts";
import { stableOutput, type Volatile } from "./volatile.ts";

// A server may hold credentials that the redactor was never told of: from a login, a file or its own source.
// In HTTP they give themselves away by where they stand.

const MADE_UP = /madeup[0-9a-f]{34}/g;
/** A JWT, or a key with its issuer's prefix. Looser than `hideEvident`, which must leave a server's prose alone. */
const WELL_KNOWN =
  /(?<![\w-])(?:eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*|(?:gh[oprsu]_|github_pat_|glpat-|xox[abeprs]-|[rs]k_(?:live|test)_|sk-(?:ant|proj)-|AIza)[\w-]{16,})/g;
/** Each gives what comes before a value, the name in that, and the value. */
const NAMED_VALUES = [
  /("([\w.-]{1,60})"\s{0,9}:\s{0,9}")([^"\\]*(?:\\.[^"\\]*)*)/g,
  /(?<=^|[?&#]|&amp;|\\u0026)(([\w.%[\]-]{1,60})=)([^&\s"\\<#]*)/g,
  /(<(?:\w{1,20}:)?([\w-]{1,60})(?: [^<>]{0,200})?>)([^<]+)(?=<\/)/g,
  // Inside a JSON string: more JSON, or GraphQL.
  /(\b([\w.-]{1,60})(?:\\+")?\s{0,9}:\s{0,9}\\+")([^"\\]*)/g,
];
const NAMED_NUMBER = /("([\w.-]{1,60})"\s{0,9}:\s{0,9})(\d{4,})(?![\d.])/g;
const NAMED_COLLECTION = /("([\w.-]{1,60})"\s{0,9}:\s{0,9})(\{[^{}]{0,8000}\}|\[[^[\]]{0,8000}\])/g;

// Each is tried on a name as `_lower_case_words`.
const SURE_NAME =
  /(?:token|secret|password|passwd|passphrase|passcode|authorization|credentials?|cookie|signature|(?:api|access|secret|private|auth)_?key|_(?:pass|pwd|auth|jwt|bearer|sig))$/;
/** These also name coins, the ends of letters and modes of signing in. */
const DOUBTFUL_NAME = /(?:^_token|_signature|_auth|_credentials|_sig|_pass)$/;
const PLAINLY_NO_SECRET = /^(?:[a-z]{1,5}|bearer|include|same-origin|[\p{L},.'-]+(?: [\p{L},.'-]{1,12})+)$/iu;
const POSSIBLE_NAME = /session|_sid$|app_?id|assertion|verifier|^_code$/;
const PAGING_NAME =
  /(?:_(?:next|prev|previous|cursor|sync)|page|pagination|continuation|delta|skip|idempotency)_?(?:token|key)$/;
const ISSUE_KEY = /^[A-Z][A-Z\d]*-\d+$/;
/** That a server sends `Bearer undefined` is a bug to show. */
const NO_VALUE = /^(?:|undefined|null|none|nil|true|false)$/i;
const SCHEME = /^(?:bearer|basic|token|bot|digest|oauth|apikey|key|negotiate|ntlm|dpop|ssws|aws4-[\w-]+)(?: +|$)/i;
const MIN_REPEATED_LENGTH = 8;

const CARRIER_HEADER =
  /^(?:host|connection|keep-alive|content-length|transfer-encoding|accept-encoding|te|expect|proxy-.*|sec-fetch-mode)$/;
const RANDOM_HEADER =
  /(?:request|correlation|invocation|trace|span)-?id$|^(?:traceparent|tracestate|sentry-trace|baggage|b3|content-md5)$|idempotency|nonce|(?:^|-)(?:date|timestamp|content-sha256)$/;
const MAX_VALUE_LENGTH = 20_000;

/** What stands in for the secret of this name, on every machine. */
export function madeUpSecret(name: string): string {
  return `madeup${sha256(name).slice(0, 34)}`;
}

export function holdsMadeUpSecret(text: string): boolean {
  return text.search(MADE_UP) >= 0;
}

/** Long, unbroken and mixed, as keys are and as words, paths and addresses are not. */
export function looksRandom(value: string): boolean {
  return /^(?:[\w+=%-]{20,}|[a-z\d+/]{40,}=*)$/i.test(value) && /\d/.test(value) && /[a-z]/i.test(value);
}

/** A form writes `user[token]` as `user%5Btoken%5D`. */
function snakeNameOf(name: string): string {
  return underscored(name.replace(/%5[bd]/gi, "_")).slice(0, -1);
}

/** Stricter than for a variable: in an API, `key` mostly names an issue, and `page_token` is a place in a list. */
function isCredential(name: string, value: string, isInUrl = false): boolean {
  const words = snakeNameOf(name);
  if (NO_VALUE.test(value) || PAGING_NAME.test(words)) return false;
  if (DOUBTFUL_NAME.test(words) && PLAINLY_NO_SECRET.test(value)) return false;
  if (isInUrl && words === "_key") return isDistinctive(value) && !ISSUE_KEY.test(value);
  return SURE_NAME.test(words) || (looksRandom(value) && (looksSecret(name) || POSSIBLE_NAME.test(words)));
}

/** Hides the credentials in JSON, XML, a form or a URL, and leaves all else as it was. `found` is told of each. */
export function hideCredentials(text: string, found: (secret: string) => void = () => {}): string {
  const hide = (secret: string): string => {
    found(secret);
    return HIDDEN;
  };
  const hideNumber = (whole: string, before: string, name: string, digits: string): string =>
    /pass|secret/i.test(name) && isCredential(name, digits) ? `${before}"${hide(digits)}"` : whole;
  const hideWithin = (_whole: string, before: string, name: string, collection: string): string =>
    isCredential(name.replace(/s$/, ""), collection)
      ? before + collection.replace(/(?<=")[^"\\]{20,}(?=")/g, (value) => (looksRandom(value) ? hide(value) : value))
      : before + collection.replace(NAMED_COLLECTION, hideWithin);
  return NAMED_VALUES.reduce(
    (rest, pattern) =>
      rest.replace(pattern, (whole, before, name, value) =>
        isCredential(name, value, before.endsWith("=")) ? before + hide(value) : whole,
      ),
    text
      .replace(MADE_UP, hide)
      .replace(WELL_KNOWN, hide)
      .replace(NAMED_NUMBER, hideNumber)
      .replace(NAMED_COLLECTION, hideWithin),
  );
}

export function hideParameter(name: string, value: string): string {
  return isCredential(name, value, true) ? HIDDEN : hideField(name, value);
}

/** The value of a form's field, hidden if it is a credential or holds one. */
export function hideField(name: string, value: string, found: (secret: string) => void = () => {}): string {
  if (!isCredential(name, value)) return hideCredentials(value, found);
  found(value);
  return HIDDEN;
}

/** Of a credential, only the scheme is left: `Bearer ***`. */
export function hideHeader(name: string, value: string, found: (secret: string) => void = () => {}): string {
  const scheme = SCHEME.exec(value)?.[0] ?? "";
  const secret = value.slice(scheme.length);
  const isSecret = looksSecret(name) || isCredential(name, value) || /^bearer /i.test(value);
  if (!isSecret || NO_VALUE.test(secret) || PAGING_NAME.test(snakeNameOf(name))) return hideCredentials(value, found);
  const inBasic = /^basic/i.test(scheme) ? Buffer.from(secret, "base64").toString().split(":").slice(1) : [];
  // In `set-cookie`, all but the first pair are attributes.
  const cookies = /cookie$/.test(name) ? secret.split(";", name === "cookie" ? undefined : 1) : [];
  for (const part of [secret, ...inBasic, ...cookies.map((pair) => pair.replace(/^[^=]*=/, ""))]) found(part);
  return scheme + HIDDEN;
}

/** Whether hiding the value wherever it stands is safe: a short one, or a word, also stands there by chance. */
export function isDistinctive(secret: string): boolean {
  return secret.length >= MIN_REPEATED_LENGTH && !/^[a-z]{1,15}$|\s/i.test(secret);
}

/** The request without its credentials, and without what differs each time that it is sent. */
export function withoutCredentials(
  request: SentRequest,
  redact: Redact,
  found: (secret: string) => void = () => {},
): RequestRecord {
  const places = new Set<string>();
  const ofHeaders: string[] = [];
  const noteIn =
    (place: string) =>
    (secret: string): void => {
      places.add(place);
      if (place.startsWith("header") && isDistinctive(secret)) ofHeaders.push(secret);
      found(secret);
    };
  const clean = (place: string, text: string, hide: typeof hideCredentials = hideCredentials): string => {
    const hidden = hide(redact(text), noteIn(place));
    const cleaned = ofHeaders.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), hidden);
    if (cleaned !== text) places.add(place);
    return cleaned;
  };

  const headers = Object.entries(request.headers)
    .filter(([name]) => !CARRIER_HEADER.test(name))
    .map(([name, value]) => [
      name,
      // By its name first: the redactor may know the value with its scheme, and would hide both.
      RANDOM_HEADER.test(name)
        ? "<varies>"
        : clean(`header ${name}`, hideHeader(name, value, noteIn(`header ${name}`))),
    ]);
  const url = withHost(request.url, clean("url", request.url));
  const isForm = request.form !== undefined && request.json === undefined;
  const form = Object.entries(isForm ? (request.form ?? {}) : {}).map(([name, values]) => [
    clean("body", name),
    values.map((value) => clean("body", value, (text, tell) => hideField(name, text, tell))),
  ]);
  const body = isForm ? "" : clean("body", request.body);
  return {
    method: request.method,
    url,
    headers: Object.fromEntries(headers),
    ...(body && { body }),
    ...(isForm && { form: Object.fromEntries(form) }),
    ...(places.size > 0 && { credentials: [...places].sort() }),
  };
}

/** The start of an address may itself be a secret, as a webhook's is. What is left must still be a URL. */
function withHost(url: string, hidden: string): string {
  if (/^https?:\/\//.test(hidden) && URL.canParse(hidden)) return hidden;
  return `${new URL(url).protocol}//${HIDDEN}/${hidden.replace(/^(?:https?:\/\/)?[^/?]*\/?/, "")}`;
}

/** The request as a record keeps it. A long body or field is cut, and ends with a hash of the whole. */
export function recordedRequest(request: SentRequest, redact: Redact, volatile: Volatile): RequestRecord {
  const cut = (text: string): string => {
    if (text.length <= MAX_VALUE_LENGTH) return text;
    const stable = stableOutput(text, volatile);
    return `${clip(stable, MAX_VALUE_LENGTH)}\n<cut, sha256 ${sha256(stable).slice(0, 16)}>`;
  };
  const { body, form, ...rest } = withoutCredentials(request, redact);
  const fields = form && Object.entries(form).map(([name, values]) => [name, values.map(cut)]);
  return { ...rest, ...(body && { body: cut(body) }), ...(fields && { form: Object.fromEntries(fields) }) };
}
