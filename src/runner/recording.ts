import type { Redactor } from "../record/redaction.ts";
import type { Reply } from "../record/reply.ts";
import type { AssertionRecord, StepRecord } from "../record/run.ts";
import { stableOutput, type Volatile } from "../record/volatile.ts";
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
  { output, structured }: Pick<Reply, "output" | "structured">,
  redactor: Redactor,
  volatile: Volatile,
): Pick<StepRecord, "output" | "structured" | "truncated"> {
  const json = structured === undefined ? undefined : JSON.stringify(structured);
  const [text, data] = [redactor.text(output), json && redactor.text(json)];
  const recorded = { output: clip(text, MAX_OUTPUT_LENGTH), structured: data && clip(data, MAX_OUTPUT_LENGTH) };
  if (Math.max(text.length, data?.length ?? 0) <= MAX_OUTPUT_LENGTH) return recorded;

  const stable = stableOutput(text, volatile);
  const hash = sha256(stable);
  // Most servers give the same JSON twice, and it is costly to put in order.
  const isRepeat = (): boolean => output === json || output === JSON.stringify(structured, null, 2);
  const dataHash = data && (isRepeat() ? hash : sha256(stableOutput(data, volatile)));
  const truncated = {
    bytes: Buffer.byteLength(text),
    sha256: sha256(text),
    stable_start: clip(stable, MAX_OUTPUT_LENGTH),
    stable_sha256: sha256(`${hash} ${dataHash}`),
  };
  return { ...recorded, truncated };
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
