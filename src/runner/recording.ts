import { type Fingerprint, fingerprint } from "../record/fingerprint.ts";
import type { Redactor } from "../record/redaction.ts";
import type { Reply } from "../record/reply.ts";
import type { AssertionRecord, StepRecord } from "../record/run.ts";
import type { Volatile } from "../record/volatile.ts";
import { sharedStart } from "../support/collections.ts";
import { messageOf } from "../support/errors.ts";
import { sha256 } from "../support/hash.ts";
import { clip } from "../support/words.ts";

// All that a server said passes through here on its way into a record: redacted first, then cut to size.

const MAX_OUTPUT_LENGTH = 100_000;
const MAX_MESSAGE_LENGTH = 2000;
const MAX_LOG_LENGTH = 2000;
/** How much of what two huge texts share is kept before the place where they differ. */
const LEAD_IN_LENGTH = 1000;

export function recordedOutput(
  { output, structured, structured_text }: Pick<Reply, "output" | "structured" | "structured_text">,
  redactor: Redactor,
  volatile: Volatile,
): Pick<StepRecord, "output" | "structured" | "truncated" | "size" | "hidden_words"> {
  const json = structured_text ?? (structured === undefined ? undefined : JSON.stringify(structured));
  const text = redactor.text(output);
  const data = json === output ? text : json && redactor.text(json);
  const bytes = Buffer.byteLength(text);
  const recorded = {
    output: startOf(text),
    structured: data && startOf(data),
    size: Math.max(bytes, Buffer.byteLength(data ?? "")),
    hidden_words: redactor.hiddenWords(),
  };
  if (Math.max(text.length, data?.length ?? 0) <= MAX_OUTPUT_LENGTH) return recorded;

  const fingerprintOf = (whole: string): Fingerprint => fingerprint(whole, volatile, MAX_OUTPUT_LENGTH);
  const ofText = fingerprintOf(text);
  // Most servers give the same JSON twice, and it is costly to put in order.
  const isRepeat = (): boolean =>
    output === json || (!structured_text && output[1] === "\n" && output === JSON.stringify(structured, null, 2));
  const ofData = data ? (isRepeat() ? ofText : fingerprintOf(data)) : undefined;
  // The coarse hash is that of 1.0.0, which rounded the big integers of structuredContent.
  const ofRounded = structured_text ? fingerprintOf(redactor.text(JSON.stringify(structured))) : ofData;
  const truncated = {
    bytes,
    sha256: sha256(text),
    stable_start: startOf(ofText.start),
    stable_sha256: sha256(`${(output === json ? ofRounded : ofText)?.coarse} ${ofRounded?.coarse}`),
    exact_sha256: sha256(`${ofText.stable} ${ofData?.stable}`),
  };
  return { ...recorded, truncated };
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
  const redacted = redactor.text(log).trimEnd();
  return redacted.length > MAX_LOG_LENGTH ? `…${redacted.slice(-MAX_LOG_LENGTH)}` : redacted;
}
