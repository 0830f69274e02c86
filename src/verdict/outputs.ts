import { withCoarseTimes } from "../record/fingerprint.ts";
import { ANY_TOKEN, hideLike } from "../record/hidden.ts";
import type { CaseRecord, StepRecord } from "../record/run.ts";
import { hideEvident } from "../record/secrets.ts";
import { type Masks, stableOutput } from "../record/volatile.ts";
import { diffText } from "../support/diff.ts";
import { replaceBigIntegers } from "../support/json.ts";

/** A result's size gets a line when it changes by this factor, and by this many bytes. */
const SIZE_FACTOR = 2;
const SIZE_FLOOR = 1000;

/** Only a step that 1.0.0 recorded has no `size`. It rounded big integers, and knew fewer secrets. */
const isOfFirstRelease = ({ size }: StepRecord): boolean => size === undefined;

/** The masks for base and for head. Each gets the other's too, so that neither a new mask nor an ageing date differs. */
export function masksOf(base: CaseRecord, head: CaseRecord): [Masks, Masks] {
  const patterns = [...new Set([...base.volatile.patterns, ...head.volatile.patterns])];
  return [
    { ...base.volatile, patterns, also_at: head.volatile.at },
    { ...head.volatile, patterns, also_at: base.volatile.at },
  ];
}

/** The diff of two texts that a step gave on base and on head, without what differs between any two runs. */
type Differ = (baseText: string, headText: string) => string;

function differOf(before: StepRecord, after: StepRecord, [baseMasks, headMasks]: [Masks, Masks]): Differ {
  const hadSameWords = before.hidden_words !== undefined && before.hidden_words === after.hidden_words;
  return (baseText, headText) => {
    if (baseText === headText) return "";
    const old = stableOutput(hideEvident(baseText), baseMasks);
    const now = stableOutput(hideEvident(headText), headMasks);
    if (hadSameWords) return diffText(old, now);
    if (isOfFirstRelease(before)) return diffText(hideLike(old, now, ANY_TOKEN), hideLike(now, old));
    // Where the base hid no ordinary word, its `***` was a key or the server's own mask, and a word there is news.
    return diffText(hideLike(old, now), before.hidden_words === undefined ? now : hideLike(now, old));
  };
}

/** How the result of a step differs from that on base. Empty if it does not. */
export function diffOutputs(before: StepRecord, after: StepRecord, masks: [Masks, Masks]): string {
  const diffOf = differOf(before, after, masks);
  const diff = before.truncated || after.truncated ? diffHuge(before, after, diffOf) : diffWhole(before, after, diffOf);
  return diff && [...sizeLine(before, after), diff].join("\n");
}

function diffWhole(before: StepRecord, after: StepRecord, diffOf: Differ): string {
  const mustRound = isOfFirstRelease(before) !== isOfFirstRelease(after);
  const dataOf = ({ structured = "" }: StepRecord): string =>
    mustRound ? replaceBigIntegers(structured, (digits) => String(Number(digits))) : structured;
  // A result with no text has its structuredContent for an output.
  const textOf = (step: StepRecord): string => (step.output === step.structured ? dataOf(step) : step.output);
  const diff = diffOf(before.output, after.output) && diffOf(textOf(before), textOf(after));
  if (diff) return diff;
  const dataDiff = diffOf(dataOf(before), dataOf(after));
  return dataDiff && `@@ structuredContent @@\n${dataDiff}`;
}

function diffHuge(before: StepRecord, after: StepRecord, diffOf: Differ): string {
  const isCoarse = [before, after].some(({ truncated }) => truncated && !truncated.exact_sha256);
  const hashOf = ({ truncated }: StepRecord): string | undefined =>
    isCoarse ? truncated?.stable_sha256 : truncated?.exact_sha256;
  // The same text has another stable form once a fixed date in it is no longer recent.
  const isSameText =
    !isCoarse && before.truncated?.sha256 === after.truncated?.sha256 && !before.structured && !after.structured;
  if (isSameText || hashOf(before) === hashOf(after)) return "";
  // The start of huge JSON can no longer be put in order, so it was kept in order.
  const starts = [before, after].map(({ truncated, output }) => truncated?.stable_start ?? output);
  const [baseStart = "", headStart = ""] = isCoarse ? alike(starts) : starts;
  const summaryOf = (step: StepRecord): string =>
    `${sizeOf(step)} bytes${step.truncated ? `, sha256 ${hashOf(step)?.slice(0, 16)}` : ""}`;
  return (
    diffOf(baseStart, headStart) ||
    ["@@ the change is past the part that the record keeps @@", `-${summaryOf(before)}`, `+${summaryOf(after)}`].join(
      "\n",
    )
  );
}

/** The starts of two outputs, of which 1.0.0 kept one: in one form, and ending at the same line. */
function alike(starts: string[]): string[] {
  const lines = starts.map((start) =>
    withCoarseTimes(start)
      .replace(/"(<timestamp>|-?\d{16,})"/g, "$1")
      .split("\n"),
  );
  const whole = Math.min(...lines.map(({ length }) => length - 1));
  return lines.map((each) => each.slice(0, whole || 1).join("\n"));
}

function sizeOf({ size, truncated, output, structured = "" }: StepRecord): number {
  return size ?? Math.max(truncated?.bytes ?? Buffer.byteLength(output), Buffer.byteLength(structured));
}

function sizeLine(before: StepRecord, after: StepRecord): string[] {
  const [from, to] = [sizeOf(before), sizeOf(after)];
  const isLarge = Math.max(from, to) >= Math.min(from, to) * SIZE_FACTOR && Math.abs(to - from) >= SIZE_FLOOR;
  return isLarge ? [`@@ the result ${to > from ? "grew" : "shrank"} from ${inUnits(from)} to ${inUnits(to)} @@`] : [];
}

function inUnits(bytes: number): string {
  const rounded = (amount: number): number => Number(amount.toFixed(amount < 10 ? 1 : 0));
  if (bytes < 1e3) return `${bytes} bytes`;
  return bytes < 1e6 ? `${rounded(bytes / 1e3)} kB` : `${rounded(bytes / 1e6)} MB`;
}
