import { type Fingerprint, fingerprint, type Said, withRoundedData } from "../record/fingerprint.ts";
import type { Redactor } from "../record/redaction.ts";
import type { AssertionRecord, StepRecord } from "../record/run.ts";
import type { Volatile } from "../record/volatile.ts";
import { memo, sharedStart } from "../support/collections.ts";
import { messageOf } from "../support/errors.ts";
import { sha256 } from "../support/hash.ts";
import type { Json } from "../support/json.ts";
import { clip } from "../support/words.ts";

// All that a server said passes through here on its way into a record: redacted first, then cut to size.

const MAX_OUTPUT_LENGTH = 100_000;
const MAX_MESSAGE_LENGTH = 2000;
const MAX_LOG_LENGTH = 2000;
/** How much of what two huge texts share is kept before the place where they differ. */
const LEAD_IN_LENGTH = 1000;
const INDENT_AND_KEY = /\n *(?:("[^"\\]*(?:\\.[^"\\]*)*":) )?/g;

export function recordedOutput(
  reply: Said,
  redactor: Redactor,
  volatile: Volatile,
): Pick<StepRecord, "output" | "structured" | "truncated" | "size" | "hidden_words"> {
  const { text, data, isTwice } = redacted(reply, redactor);
  const bytes = Buffer.byteLength(text);
  const recorded = {
    output: startOf(text),
    structured: data && startOf(data),
    size: Math.max(bytes, Buffer.byteLength(data ?? "")),
    hidden_words: redactor.hiddenWords(),
  };
  if (Math.max(text.length, data?.length ?? 0) <= MAX_OUTPUT_LENGTH) return recorded;

  const known = new Map<string, Fingerprint>();
  const parsed = isTwice ? { text: reply.output, value: reply.structured as Json } : undefined;
  const of = (whole: string): Fingerprint =>
    memo(known, whole, () => fingerprint(whole, volatile, MAX_OUTPUT_LENGTH, parsed));
  if (data && isTwice) known.set(data, of(text));
  const rounded = reply.structured_text ? redacted(withRoundedData(reply), redactor) : { text, data };
  const truncated = {
    bytes,
    sha256: sha256(text),
    stable_start: startOf(of(text).start),
    stable_sha256: sha256(`${of(rounded.text).coarse} ${rounded.data && of(rounded.data).coarse}`),
    exact_sha256: sha256(`${of(text).stable} ${data && of(data).stable}`),
  };
  return { ...recorded, truncated };
}

/** `isTwice`: a huge output is its structured content in print, as most are, so the work on one can stand for both. */
function redacted(reply: Said, redactor: Redactor): { text: string; data?: string; isTwice?: boolean } {
  const { output, structured, structured_text } = reply;
  const text = redactor.text(output);
  if (structured === undefined && !structured_text) return { text };
  const mayBeTwice = output.length > MAX_OUTPUT_LENGTH && typeof structured === "object" && !structured_text;
  const isIndented = mayBeTwice && output[1] === "\n" && output === JSON.stringify(structured, null, 2);
  if (isIndented && text === output) {
    // Only its start is kept, where a secret that spans fields would show in one spacing and not in the other.
    const start = compactStart(output, 2 * MAX_OUTPUT_LENGTH);
    if (redactor.text(start) === start) return { text, data: start, isTwice: true };
  }
  const json = structured_text ?? JSON.stringify(structured);
  if (json === output) return { text, data: text, isTwice: mayBeTwice };
  return { text, data: redactor.text(json), isTwice: isIndented };
}

/** At least `length` characters of an indented JSON text, if it has as many, as they are without the indents. */
function compactStart(indented: string, length: number): string {
  let compact = "";
  for (let start = 0; start < indented.length && compact.length < length; ) {
    const lineEnd = indented.indexOf("\n", start + length);
    const end = lineEnd === -1 ? indented.length : lineEnd;
    compact += indented.slice(start, end).replace(INDENT_AND_KEY, "$1");
    start = end;
  }
  return compact;
}

/** A copy, because a slice would keep the whole of a huge text in memory. */
function startOf(text: string): string {
  return text.length > MAX_OUTPUT_LENGTH ? structuredClone(clip(text, MAX_OUTPUT_LENGTH)) : text;
}

export function recordedMessage(error: unknown, redactor: Redactor): string {
  return clip(redactor.text(messageOf(error)), MAX_MESSAGE_LENGTH);
}

export function recordedAssertion(assertion: AssertionRecord, redactor: Redactor): AssertionRecord {
  const { message, expected, received, ...rest } = redactor.value(assertion);
  const from =
    Math.max(expected?.length ?? 0, received?.length ?? 0) > MAX_OUTPUT_LENGTH ? leadIn(expected, received) : 0;
  const cut = (text: string | undefined): string | undefined => text && clip(text.slice(from), MAX_OUTPUT_LENGTH);
  return { ...rest, message: clip(message, MAX_MESSAGE_LENGTH * 5), expected: cut(expected), received: cut(received) };
}

function leadIn(expected = "", received = ""): number {
  return Math.max(0, sharedStart(expected, received) - LEAD_IN_LENGTH);
}

export function logTail(log: string, redactor: Redactor): string {
  const text = redactor.text(log).trimEnd();
  return text.length > MAX_LOG_LENGTH ? `…${text.slice(-MAX_LOG_LENGTH)}` : text;
}
