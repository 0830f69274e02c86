import { createHash, type Hash } from "node:crypto";
import { canonicalJson, isJsonObject, type Json, mayLoseDigits, printInPieces, unwrapTokens } from "../support/json.ts";
import type { Reply } from "./reply.ts";
import { replaceDateTimes } from "./times.ts";
import { maskResult, maskText, parseMasked, type Volatile } from "./volatile.ts";

// The snapshots and hashes that 1.0.0 stored have a coarser form than that of `stableOutput`: any time is
// `<timestamp>`, and a big integer is in quotes.

const TIME_LABEL = /<timestamp:[a-z-]+>/g;
const PIECE_LENGTH = 2 ** 16;

export function coarseOutput(output: string, volatile: Volatile): string {
  const masked = maskText(output, volatile);
  const value = parseMasked(masked);
  return value === undefined ? masked : withQuotedTokens(canonicalJson(value, 2));
}

/** What a record keeps of a reply. */
export type Said = Pick<Reply, "output" | "structured" | "structured_text" | "result">;

/** The reply as 1.0.0 read it: with the big integers of structuredContent rounded, also where that is the output. */
export function withRoundedData<T extends Said>(reply: T): T {
  const { output, structured, structured_text, result } = reply;
  if (structured_text === undefined) return reply;
  const isOwnText = Array.isArray(result?.content) && result.content.some((block) => isJsonObject(block) && block.text);
  const rounded = isOwnText ? output : output.replace(structured_text, () => JSON.stringify(structured));
  return { ...reply, output: rounded, structured_text: undefined };
}

const withQuotedTokens = (json: string): string => unwrapTokens(json, '"$1"');

/** A text in either form, with its times as the coarse form has them. */
export function withCoarseTimes(text: string): string {
  return replaceDateTimes(text.replace(TIME_LABEL, "<timestamp>"), () => "<timestamp>");
}

export interface Fingerprint {
  /** At least `length` characters of the stable form, if it has as many. */
  start: string;
  stable: string;
  coarse: string;
}

/** The hashes of both forms of a huge output, neither of which is ever held whole. `parsed` may save parsing it. */
export function fingerprint(
  output: string,
  volatile: Volatile,
  length: number,
  parsed?: { text: string; value: Json },
): Fingerprint {
  const masked = maskResult(output, volatile);
  const value = masked === parsed?.text && !mayLoseDigits(masked) ? parsed.value : parseMasked(masked);
  const stable = createHash("sha256");
  let coarse: Hash | undefined;
  let start = "";
  const take = (piece: string): void => {
    const [exact, rough] = [unwrapTokens(piece), withCoarseTimes(withQuotedTokens(piece))];
    if (start.length <= length) start += exact;
    // Up to their first difference, the two forms share one hash.
    if (rough !== exact) coarse ??= stable.copy();
    coarse?.update(rough);
    stable.update(exact);
  };
  let gathered = value === undefined ? masked : "";
  if (value !== undefined) {
    printInPieces(value, (piece) => {
      gathered += piece;
      if (gathered.length < PIECE_LENGTH) return;
      take(gathered);
      gathered = "";
    });
  }
  take(gathered);
  const hash = stable.digest("hex");
  return { start, stable: hash, coarse: coarse?.digest("hex") ?? hash };
}
