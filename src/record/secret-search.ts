import { memo } from "../support/collections.ts";

// Finds known secrets in a text, however an encoder has spelt them: the text is decoded, layer by layer, and searched.

/** From `start` up to `end`. */
export type Span = [start: number, end: number];

/** One family of escapes. It accepts what any encoder of that family may write. */
interface Decoder {
  /** In every escape, and far quicker to rule out than the pattern. */
  sign: string;
  pattern: RegExp;
  decode(written: string): string;
}

const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

const character = (digits: string, base: number): string =>
  String.fromCodePoint(Math.min(Number.parseInt(digits, base), 0x10ffff));

const BACKSLASHES: Decoder = {
  sign: "\\",
  pattern: /\\(?:u[\da-fA-F]{4}|u\{[\da-fA-F]{1,6}\}|U[\da-fA-F]{8}|x[\da-fA-F]{2}|[0-3][0-7]{2}|[nrtbf_\W])/g,
  decode(written) {
    const body = written.slice(1);
    if (body.length === 1) return CONTROLS[body] ?? body;
    return /^\d/.test(body) ? character(body, 8) : character(body.replace(/^.\{?/, ""), 16);
  },
};

const DECODERS: Decoder[] = [
  BACKSLASHES,
  { sign: "%", pattern: /%[\da-f]{2}/gi, decode: (written) => character(written.slice(1), 16) },
  {
    sign: "&",
    pattern: /&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|amp|lt|gt|quot|apos);/g,
    decode: (written) =>
      ENTITIES[written.slice(1, -1)] ??
      (/x/i.test(written) ? character(written.slice(3), 16) : character(written.slice(2), 10)),
  },
  // SQL, CSV and YAML double a quote.
  { sign: "'", pattern: /''/g, decode: () => "'" },
  { sign: '"', pattern: /""/g, decode: () => '"' },
  // Long base64 is broken into lines.
  { sign: "\n", pattern: /\r?\n(?<=(?<![\w+/])[\w+/]{60,76}\r?\n)/g, decode: () => "" },
];

/** As in a URL, inside JSON, inside JSON. */
const MAX_LAYERS = 3;
/** What an outer layer may have escaped of an inner layer's escapes. */
const ESCAPE_SYNTAX = "\\%&#;{}";
/** Base64 that is known to hold encoded text: JSON, as in a JWT, and Basic authentication. */
const BASE64_RUN = /eyJ[\w+/-]+=*|Basic [\w+/]+=*/g;
/** A longer run is a file, of which only the secret is hidden. */
const MAX_RUN_LENGTH = 4096;
/** A line of a secret that has several is hidden alone from this length. */
const MIN_LINE_LENGTH = 16;

/** The text is sampled, four characters at a time, so densely that every needle holds one whole sample. */
const SAMPLE_LENGTH = 4;
const MAX_STRIDE = 12;
const HASH_BITS = 18;

function hashAt(text: string, at: number): number {
  const code = text.charCodeAt(at) ^ (text.charCodeAt(at + 1) << 8) ^ (text.charCodeAt(at + 2) << 16);
  return Math.imul(code ^ (text.charCodeAt(at + 3) << 24), 0x9e3779b1) >>> (32 - HASH_BITS);
}

interface Index {
  stride: number;
  isKnown: Uint8Array;
  /** By a sample's hash: how far into a needle it may lie, with the lengths of those needles. */
  places: Map<number, Map<number, Set<number>>>;
}

function indexFor(needles: Set<string>): Index {
  const stride = [...needles].reduce((most, { length }) => Math.min(most, length - SAMPLE_LENGTH + 1), MAX_STRIDE);
  const index: Index = { stride, isKnown: new Uint8Array(2 ** HASH_BITS), places: new Map() };
  for (const needle of needles) {
    for (let offset = 0; offset < stride; offset++) {
      const hash = hashAt(needle, offset);
      index.isKnown[hash] = 1;
      const lengths = memo(index.places, hash, () => new Map<number, Set<number>>());
      memo(lengths, offset, () => new Set<number>()).add(needle.length);
    }
  }
  return index;
}

/** The time of a search grows with the text, and not with the number of secrets. */
export class SecretSearch {
  private readonly needles = new Set<string>();
  private index: Index | undefined;
  /** An escape that stands for none of these characters cannot be part of a secret. */
  private readonly alphabet = new Set(["", ...ESCAPE_SYNTAX]);

  add(secret: string): void {
    for (const needle of needlesFor(secret.trim()).filter(({ length }) => length >= SAMPLE_LENGTH)) {
      this.needles.add(needle);
      for (const unit of [...needle, ...needle.split("")]) this.alphabet.add(unit);
    }
    this.index = undefined;
  }

  /** In no order, and they may overlap. */
  find(text: string, layers = MAX_LAYERS): Span[] {
    if (this.needles.size === 0) return [];
    const found = [this.findPlain(text)];
    if (layers > 0) {
      found.push(...DECODERS.map((decoder) => this.findDecoded(text, decoder, layers - 1)));
      if (layers >= MAX_LAYERS - 1) found.push(this.findInBase64(text));
    }
    return found.flat();
  }

  private findPlain(text: string): Span[] {
    this.index ??= indexFor(this.needles);
    const { stride, isKnown, places } = this.index;
    const spans: Span[] = [];
    for (let at = 0; at + SAMPLE_LENGTH <= text.length; at += stride) {
      const hash = hashAt(text, at);
      if (isKnown[hash] === 0) continue;
      for (const [offset, lengths] of places.get(hash) ?? []) {
        for (const length of lengths) {
          const [start, end] = [at - offset, at - offset + length];
          if (start >= 0 && end <= text.length && this.needles.has(text.slice(start, end))) spans.push([start, end]);
        }
      }
    }
    return spans;
  }

  private findDecoded(text: string, { sign, pattern, decode }: Decoder, layers: number): Span[] {
    if (!text.includes(sign)) return [];
    const pieces: string[] = [];
    /** Where each escape ends, in the decoded text and in the original. */
    const [ends, originalEnds] = [[0], [0]];
    let [copied, length] = [0, 0];
    for (const { 0: written, index } of text.matchAll(pattern)) {
      const meant = decode(written);
      if (!this.alphabet.has(meant)) continue;
      pieces.push(text.slice(copied, index) + meant);
      length += index - copied + meant.length;
      copied = index + written.length;
      ends.push(length);
      originalEnds.push(copied);
    }
    if (pieces.length === 0) return [];
    const inOriginal = (place: number): number => {
      const last = lastAtMost(ends, place);
      return (originalEnds[last] as number) + place - (ends[last] as number);
    };
    const spans = this.find(pieces.join("") + text.slice(copied), layers);
    return spans.map(([start, end]) => [inOriginal(start), inOriginal(end)]);
  }

  /** For a secret that was encoded before it went into base64. */
  private findInBase64(text: string): Span[] {
    const spans: Span[] = [];
    for (const { 0: written, index } of text.matchAll(BASE64_RUN)) {
      const run = written.replace("Basic ", "");
      const end = index + written.length;
      if (run.length > MAX_RUN_LENGTH) continue;
      if (this.find(Buffer.from(run, "base64").toString(), 1).length > 0) spans.push([end - run.length, end]);
    }
    return spans;
  }
}

function lastAtMost(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((sorted[middle] as number) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** What is left of a secret once every escape is decoded. */
function needlesFor(secret: string): string[] {
  // A key is often stored on one line, with `\n` for its line breaks, and a password as it stands in a URL.
  const stored = [secret, ...DECODERS.slice(0, 2).map(({ pattern, decode }) => secret.replace(pattern, decode).trim())];
  return [...new Set(stored)].flatMap((text) => {
    const bytes = Buffer.from(text);
    // `%C3%A9` decodes to two bytes, and a form has `+` for a space.
    const whole = [text, bytes.toString("latin1")].flatMap((form) => [form, form.replaceAll(" ", "+")]);
    const lines = text.split("\n").map((line) => line.trim());
    const hex = bytes.toString("hex");
    return [
      ...whole,
      ...lines.filter(({ length }) => length >= MIN_LINE_LENGTH),
      hex,
      hex.toUpperCase(),
      ...inBase64(bytes),
    ];
  });
}

/** Inside longer base64, as in Basic authentication, a secret has three spellings, by where it starts. */
function inBase64(bytes: Buffer): string[] {
  return (["base64", "base64url"] as const).flatMap((encoding) => [
    bytes.toString(encoding),
    ...[0, 1, 2].map((before) =>
      Buffer.concat([Buffer.alloc(before), bytes])
        .toString(encoding)
        .slice(Math.ceil((before * 4) / 3), Math.floor(((before + bytes.length) * 4) / 3)),
    ),
  ]);
}
