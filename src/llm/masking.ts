import type { Redact } from "../record/redaction.ts";
import type { Transcript, TranscriptTurn } from "../record/transcript.ts";
import { maskResult, maskText, type Volatile } from "../record/volatile.ts";
import { sha256 } from "../support/hash.ts";
import { escapeAsJson, type Json, mapStrings, parseJson } from "../support/json.ts";
import { escapeRegex } from "../support/regex.ts";

/**
 * Lets two runs recognise one conversation although their ids, timestamps and folders differ.
 *
 * A value is volatile only if a server said it first. What the fixture, a tool's definition or the model came up with
 * is compared exactly, also where a server repeats it. Elsewhere a volatile value becomes a token that says where the
 * server gave it, so the token stands for the matching value of any other run.
 */
export interface Masker {
  /** A hash of the conversation, masked. The transcript may only have grown since the last call. */
  digest(transcript: Transcript): string;
  /** The value as JSON text, with a token for each volatile value known so far. */
  hide(value: unknown): string;
  /** The reverse of `hide`, with this run's values. Undefined if this run has none for a token. */
  reveal(hidden: string): Json | undefined;
  /** Masks a text that mixes all sources. It loses too much to be compared without the digest. */
  blur(text: string): string;
}

const TOKEN = /⟦[^⟦⟧]*⟧/g;
/** A shorter value, such as 7, may turn up by chance, so its token stands for that value alone. */
const DISTINCTIVE_LENGTH = 4;

/** A text with digests, as 1.0.0 made them: to that release, any time was like any other. */
export function withCoarseDigests(text: string): string {
  return text.replace(/\+times:[0-9a-f]{64}/g, "");
}

/** `written` is all that the fixture and the tools' definitions say. */
export function createMasker(volatile: Volatile, written: Json, redact: Redact): Masker {
  const writtenText = textIn(written);
  const exact = new Set<string>();
  const valueByToken = new Map<string, string>();
  const tokenByValue = new Map<string, string>();
  const occurrences = new Map<string, number>();
  let digest = "";
  /** A hash of the fixed times that servers have given, and of the forms of the others. */
  let times = "";
  let digested = 0;

  function name(value: string, place: string): void {
    if (exact.has(value)) return;
    const token = `⟦${place}${value.length < DISTINCTIVE_LENGTH ? ` ${Buffer.from(value).toString("hex")}` : ""}⟧`;
    valueByToken.set(token, value);
    if (!tokenByValue.has(value)) tokenByValue.set(value, token);
  }

  // Numbered by occurrence, because two timestamps may be equal in one run and not in the next.
  function learn(label: string, value: string): void {
    const number = (occurrences.get(label) ?? 0) + 1;
    occurrences.set(label, number);
    name(value, `${label} ${number}`);
    if (label !== "masked") return;
    // A mask such as `id=\w+` covers more than the id that a model passes on.
    const words = (value.match(/[\w-]{4,}/g) ?? []).filter((word) => !writtenText.includes(word));
    for (const [index, word] of words.entries()) name(word, `${label} ${number}.${index}`);
  }

  function maskSaid(text: string): string {
    return maskText(text, volatile, (label, value) => {
      if (exact.has(value)) return value;
      learn(label, value);
      if (label === "timestamp") times = sha256(times + maskResult(value, volatile));
      return label === "uuid" ? (tokenByValue.get(value) as string) : `<${label}>`;
    });
  }

  function keepExact(text: string): void {
    maskText(text, volatile, (_label, value) => {
      if (!tokenByValue.has(value)) exact.add(value);
      return value;
    });
  }

  function replaceKnown(json: string, replace: (token: string, value: string) => string): string {
    const found = new Map<string, string>();
    for (const [value, token] of tokenByValue) {
      if (json.includes(escapeAsJson(value))) found.set(escapeAsJson(value), replace(token, escapeAsJson(value)));
    }
    if (found.size === 0) return json;
    const longestFirst = [...found.keys()].sort((a, b) => b.length - a.length);
    return json.replace(
      new RegExp(longestFirst.map(asWholeWord).join("|"), "g"),
      (value) => found.get(value) as string,
    );
  }

  const hide = (value: unknown): string => replaceKnown(JSON.stringify(value), (token) => token);

  function maskAuthored(value: Json): string {
    keepExact(textIn(value));
    return hide(value);
  }

  function maskTurn(turn: TranscriptTurn): string[] {
    if (turn.role !== "tool") return [turn.role, maskAuthored(turn.text)];
    const { name, arguments: args, failed, stubbed } = turn.call;
    const call = maskAuthored([name, args, failed !== undefined]);
    return [call, stubbed ? maskAuthored(turn.result) : maskSaid(turn.result)];
  }

  for (const [literal, label] of Object.entries(volatile.literals)) learn(label, literal);
  keepExact(writtenText);

  return {
    hide,
    digest(transcript) {
      for (const turn of transcript.slice(digested))
        digest = sha256(JSON.stringify([digest, maskTurn(turn).map(redact)]));
      digested = transcript.length;
      return times ? `${digest}+times:${times}` : digest;
    },
    reveal(hidden) {
      if (hidden.match(TOKEN)?.some((token) => !valueByToken.has(token))) return undefined;
      return parseJson(hidden.replace(TOKEN, (token) => escapeAsJson(valueByToken.get(token) as string)));
    },
    blur: (text) =>
      replaceKnown(maskText(text, volatile), (_token, value) =>
        value.length < DISTINCTIVE_LENGTH ? value : "<masked>",
      ),
  };
}

/** The `n` of an escaped newline is not part of the word that follows it. */
function asWholeWord(value: string): string {
  const start = /^\w/.test(value) ? String.raw`(?<!(?<!\\)\w)` : "";
  return `${start}${escapeRegex(value)}${/\w$/.test(value) ? String.raw`(?!\w)` : ""}`;
}

/** The value both as JSON and string by string, since a mask may be written for either. */
function textIn(value: Json): string {
  const texts = [JSON.stringify(value)];
  mapStrings(value, (text) => texts.push(text));
  return texts.join("\n");
}
