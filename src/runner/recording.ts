import type { Contract } from "../record/contract.ts";
import type { Redactor } from "../record/redaction.ts";
import type { Reply } from "../record/reply.ts";
import type { AssertionRecord, StepRecord } from "../record/run.ts";
import { maskLiterals, maskPatterns, maskText, stableOutput, type Volatile } from "../record/volatile.ts";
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

/** Text for readers, in which a timestamp or a UUID is no promise. */
const PROSE_KEYS = new Set(["description", "title", "instructions", "default"]);
/** Redacting these would rename things: `postgres` is a common password, and a common part of a tool's name. */
const NAMING_KEYS = new Set(["name", "required", "type"]);

/** The contract as a record keeps it: without secrets, and the same in every run of an unchanged server. */
export function recordedContract(contract: Contract, redactor: Redactor, volatile: Volatile): Contract {
  const clean = (text: string, key: string): string => {
    if (NAMING_KEYS.has(key) && /^[a-z_-]+$/i.test(text)) return text;
    const redacted = redactor.text(text);
    if (PROSE_KEYS.has(key)) return maskText(redacted, volatile);
    return maskLiterals(
      key === "const" || key === "enum" ? maskPatterns(redacted, volatile.patterns) : redacted,
      volatile.literals,
    );
  };
  const cleanField = (key: string, value: unknown): unknown => {
    if (typeof value === "string") return clean(value, key);
    if (Array.isArray(value)) return value.map((item) => cleanField(key, item));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, cleanField(name, inner)]));
  };
  // `_meta` is for hosts: a model does not pay for it, and we do not compare it.
  const tools = contract.tools.map(({ _meta, ...tool }) => tool);
  return cleanField("", { ...contract, tools }) as Contract;
}

/** All that either lists. One server may list different things when it is started on different files. */
export function uniteContracts(first: Contract, second: Contract): Contract {
  const unite = <T>(own: T[], other: T[], keyOf: (item: T) => string): T[] => {
    const known = new Set(own.map(keyOf));
    return [...own, ...other.filter((item) => !known.has(keyOf(item)))];
  };
  return {
    ...first,
    tools: unite(first.tools, second.tools, ({ name }) => name),
    prompts: unite(first.prompts, second.prompts, ({ name }) => name),
    resources: unite(first.resources, second.resources, ({ uri }) => uri),
    resource_templates: unite(first.resource_templates, second.resource_templates, ({ uriTemplate }) => uriTemplate),
  };
}
