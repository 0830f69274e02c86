import { homedir, hostname } from "node:os";
import { HIDDEN } from "../../record/hidden.ts";
import type { Reply } from "../../record/reply.ts";
import { jsonOf } from "../../suite/assertions/json.ts";
import { isJsonObject, type Json } from "../../support/json.ts";
import { escapeRegex } from "../../support/regex.ts";
import { clip } from "../../support/words.ts";

const MAX_QUOTE_LENGTH = 400;

const OPENS_AS_ERROR =
  /^\W*(?:[\w.]*(?:error|exception)\b(?! (?:rate|count|logs?|codes?)\b)|[\w ]{1,30} (?:error|failed)[:.(]|an? (?:\w+ )?error\b|failed\b|failure\b|traceback\b|unable to|could not|couldn't|cannot|not found|(?:HTTP )?[45]\d\d:? (?:bad|not|client|server|internal|service|too)\b)/i;
const NO_ACCESS =
  /\b(?:unauthori[sz]ed|unauthenticated|forbidden|(?:access|permission) denied|not (?:authenticated|authori[sz]ed|logged in)|authentication (?:failed|required)|(?:invalid|missing|bad|expired|no)[ _](?:\w+[ _])?(?:key|token|credentials|auth)|(?:key|token|credentials?)(?: environment variable)? (?:is |are )?(?:required|missing|invalid|expired|not (?:set|configured)))\b/i;
const NO_NETWORK =
  /\b(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|fetch failed|connection refused|status code [45]\d\d)\b/i;
/** Further on, such words are more likely what the answer is about. */
const OPENING_LENGTH = 120;

/** Whether a call failed. Many servers say so only in the answer, without `isError`. */
export function isFailure(reply: Reply): boolean {
  if (reply.error) return true;
  const json = jsonOf(reply);
  return json === undefined ? readsAsError(reply.output) : holdsError(json);
}

/** Whether no other input would fare better. */
export function lacksAccess(text: string): boolean {
  return NO_ACCESS.test(text) || NO_NETWORK.test(text);
}

function readsAsError(text: string): boolean {
  const opening = text.trimStart().slice(0, OPENING_LENGTH);
  return OPENS_AS_ERROR.test(opening) || lacksAccess(opening.split("\n", 1)[0] ?? "");
}

function holdsError(json: Json): boolean {
  if (typeof json === "string") return readsAsError(json);
  if (!isJsonObject(json)) return false;
  const { error, errors, ok, success, status, statusCode, status_code, code, message, detail, result } = json;
  const isSet = (value: Json | undefined): boolean =>
    typeof value === "object" ? Object.keys(value ?? {}).length > 0 : typeof value !== "number" && Boolean(value);
  return (
    [error, errors].some(isSet) ||
    [ok, success].includes(false) ||
    [status, statusCode, status_code, code].some((value) =>
      /^(?:[45]\d\d|error|fail(?:ed|ure)?)$/i.test(String(value)),
    ) ||
    // Python's SDK wraps a text in `result`.
    [code, message, detail, result].some((value) => typeof value === "string" && readsAsError(value))
  );
}

/** What an error names as a key, unless it is a word such as "expired"; and whatever looks like a token. */
const UNKNOWN_SECRET =
  /(?<=(?:key|token|password|secret)(?: is|["']?[:=])? ?["']?)(?<=\W)(?![a-z]+(?:ed|ing|ion|id|ble)\b|format\b|header\b|length\b|[A-Z_]+\b)[\w+/=-]{6,}(?=[\s.]*$|["',;}])|\b(?=[\w-]*\d)(?=[\w-]*[A-Za-z])[\w-]{24,}/g;

/** A redacted answer as one line that is fit to commit: without what may be a secret, or is of this machine. */
export function quoted(answer: string, cwd: string): string {
  const own = new RegExp(
    [cwd, homedir()]
      .filter(({ length }) => length > 1)
      .map(escapeRegex)
      .join("|") || "(?!)",
    "g",
  );
  const line = answer
    .slice(0, MAX_QUOTE_LENGTH * 10)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(own, (path) => (path === cwd ? "." : "~"))
    .replace(new RegExp(String.raw`\b${escapeRegex(hostname())}\b`, "g"), "localhost")
    .replace(UNKNOWN_SECRET, HIDDEN);
  return clip(line.trim(), MAX_QUOTE_LENGTH) || "(no text)";
}
