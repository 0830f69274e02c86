import { diffArrays } from "diff";
import { sharedStart } from "../../support/collections.ts";

// Texts are compared token by token, so that a clock or an id hides itself and nothing beside it.

/** A stretch of tokens in which two texts differ. */
export interface Hunk {
  before: string;
  after: string;
  /** The word ahead of it, which tells one place in a text from another. */
  label: string;
  /** A few tokens of what the two texts share on each side of it. */
  lead: string;
  trail: string;
}

/** What explains a difference that is no change. */
export interface Circumstances {
  /** Milliseconds from the one play to the other. */
  elapsed: number;
  /** The call's input and its upstream's answers, as text. What comes from there does not vary. */
  given: string;
}

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
/** Made-up dates lie before 2023, so a later one was read from a clock. */
const YEAR = String.raw`20(?:2[3-9]|[3-9]\d)`;
const PACKED_CLOCK = String.raw`[T_-]?\d\d[-_]?\d\d(?:[-_]?\d\d[\d.-]*)?Z?(?![:\d])`;
const RECENT_DATE = new RegExp(
  [
    String.raw`(?<!\d)${YEAR}[-/._]?[01]\d[-/._]?[0-3]\d(?:${PACKED_CLOCK}|T|(?!\d))`,
    String.raw`(?<!\d)${YEAR}[-/](?:W\d\d?|Q\d|\d\d?(?:/\d\d?)?)(?!\d)`,
    String.raw`\b${YEAR}(?:, \d{1,6}){2,6}\b`,
    String.raw`\b\d\d?[-/.]\d\d?[-/.]${YEAR}\b`,
    String.raw`\b(?:${MONTH}\.? {1,2}\d\d?(?:st|nd|rd|th)?|\d\d?[ -]${MONTH})\b(?!.{0,18}\b20(?:[01]\d|2[0-2])\b)`,
  ].join("|"),
  "g",
);
const CLOCK = String.raw`(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?(?:\s?[AP]M|Z)?`;
const UUID = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}";
const TOKEN = new RegExp(
  String.raw`<\w+>|${UUID}|\d{4}-\d\d-\d\d|T(?=\d\d:)|${CLOCK}|\d+\.\d+|\d+(?=[mµun]?s\b)|[\p{L}\p{N}]+|\s+|.`,
  "gu",
);
const WHOLE_CLOCK = new RegExp(`^${CLOCK}$`);
const ID = new RegExp(String.raw`^(?:${UUID}|(?=.*\d)(?:[0-9a-f]{7,}|\w{16,})|\d{10}\.\d+|0x[0-9a-f]{8,})$`);
const CALENDAR_WORD = new RegExp(`^(?:${YEAR}|${MONTH}|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,3}day)?)$`);
const NUMBER = /^\d+(?:\.\d+)?$/;
const FINE_UNIT = /^\s?(?:[mµun]s|milli|s\b|secs?\b|seconds?\b)/;
const COARSE_UNIT = /^\s?(?:[mhdwy]\b|min|hour|day|week|month|year)/;
const MEASURED =
  /elapsed|took|latency|duration|uptime|(?:^|[\W_])(?:age|ago|pid|rss|heap\w*|ms)(?:$|[\W_])|time\W*$|days|week|(?:^|_)(?:year|month|day|hour|minute|second)s?(?:$|_)/i;

const MINUTE = 60_000;
const HALF_DAY = 720 * MINUTE;
const CONTEXT_TOKENS = 6;
const MAX_EDITS = 300;

const tokensOf = (text: string): string[] => text.replace(RECENT_DATE, "<date> ").match(TOKEN) ?? [];

/** The text with a word in place of each date, clock reading and id. */
export function withoutIds(text: string): string {
  const wordFor = (token: string): string => {
    if (ID.test(token)) return "<id>";
    return WHOLE_CLOCK.test(token) && !isRound(token) ? "<time>" : token;
  };
  return tokensOf(text).map(wordFor).join("");
}

/** The text with `<varies>` wherever another run of the same commit gave something else. */
export function steadyText(text: string, again: string): string {
  if (text === again) return withoutIds(text);
  const pieces = stretches(tokensOf(withoutIds(text)), tokensOf(withoutIds(again)));
  return pieces
    .map(({ shared, before, after }) => shared.join("") + (before.length + after.length ? "<varies>" : ""))
    .join("");
}

/** Where two texts differ by more than time and chance. `place` is the field that holds them, if any. */
export function hunksOf(before: string, after: string, place: string, circumstances: Circumstances): Hunk[] {
  if (before === after) return [];
  const pieces = stretches(tokensOf(before), tokensOf(after));
  let label = "";
  const hunks = pieces.flatMap((piece, index): Hunk[] => {
    label = piece.shared.findLast((token) => /^\p{L}+$/u.test(token)) ?? label;
    const hunk = {
      before: piece.before.join(""),
      after: piece.after.join(""),
      label,
      lead: piece.shared.slice(-CONTEXT_TOKENS).join(""),
      trail: pieces[index + 1]?.shared.slice(0, CONTEXT_TOKENS).join("") ?? "",
    };
    const isNoise =
      piece.before.length === piece.after.length &&
      piece.before.every((token, at) => isSameButForTime(token, piece.after[at] ?? "", hunk, place, circumstances));
    return isNoise ? [] : [hunk];
  });
  // Two long texts that were cut short end in different places as soon as one date is longer than the other.
  return before.endsWith("…") && after.endsWith("…") ? hunks.filter(({ trail }) => trail.length > 1) : hunks;
}

/** What two texts share, and then how they part. */
interface Stretch {
  shared: string[];
  before: string[];
  after: string[];
}

function stretches(before: string[], after: string[]): Stretch[] {
  const start = sharedStart(before, after);
  const end = sharedStart(before.slice(start).reverse(), after.slice(start).reverse());
  const [removed = [], added = []] = [before, after].map((tokens) => tokens.slice(start, tokens.length - end));
  const changes = diffArrays(removed, added, { maxEditLength: MAX_EDITS }) ?? [
    { value: removed, removed: true, added: false },
    { value: added, removed: false, added: true },
  ];
  const pieces: Stretch[] = [{ shared: before.slice(0, start), before: [], after: [] }];
  for (const change of changes) {
    const last = pieces.at(-1) as Stretch;
    if (change.removed) last.before = change.value;
    else if (change.added) last.after = change.value;
    else pieces.push({ shared: change.value, before: [], after: [] });
  }
  return [...pieces, { shared: before.slice(before.length - end), before: [], after: [] }];
}

function isSameButForTime(a: string, b: string, hunk: Hunk, place: string, { elapsed, given }: Circumstances): boolean {
  if (a === b || (CALENDAR_WORD.test(a) && CALENDAR_WORD.test(b))) return true;
  if (WHOLE_CLOCK.test(a) && WHOLE_CLOCK.test(b)) return !isRound(a) || !isRound(b) || movedWithClock(a, b, elapsed);
  // An id may be made from the time or the folder, on which two plays of one run agree.
  if (ID.test(a) && ID.test(b)) return !given.includes(a);
  if (!NUMBER.test(a) || !NUMBER.test(b)) return false;
  if (FINE_UNIT.test(hunk.trail)) return true;
  const isGiven = new RegExp(String.raw`(?<![\w.:-])${a}(?![\w.:-])`).test(given);
  if (isGiven && Number(a) > 1) return false;
  const name = `${place} ${hunk.label}`.trim().replace(/(?<=[a-z])(?=[A-Z])/g, "_");
  return MEASURED.test(name) || COARSE_UNIT.test(hunk.trail) || grewWithTime(Number(a), Number(b), elapsed);
}

function millisecondsOf(clock: string): number {
  const [, hours, minutes, seconds = "0"] = WHOLE_CLOCK.exec(clock) ?? [];
  return (Number(hours) * 60 + Number(minutes)) * MINUTE + Number(seconds.replace(",", ".")) * 1000;
}

/** On the quarter hour, as the times in generated input are. */
const isRound = (clock: string): boolean => millisecondsOf(clock) % (15 * MINUTE) === 0;

function movedWithClock(a: string, b: string, elapsed: number): boolean {
  const drift = Math.abs(millisecondsOf(b) - millisecondsOf(a) - elapsed) % HALF_DAY;
  // The start of the current hour moves in whole hours.
  const slack = Math.abs(elapsed) > 10 * MINUTE ? 61 * MINUTE : 10 * MINUTE;
  return Math.min(drift, HALF_DAY - drift) < slack;
}

/** The age of a made-up thing, in days or any finer unit, is over a thousand. */
function grewWithTime(a: number, b: number, elapsed: number): boolean {
  const yearsApart = Math.abs(elapsed) / (730 * HALF_DAY);
  return a > 1000 && Math.abs(elapsed) > 10 * MINUTE && Math.abs(b - a) <= 1 + a * yearsApart;
}
