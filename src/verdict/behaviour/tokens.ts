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
  /** Milliseconds from the one play to the other. None for two plays of one commit, where any number that moves is unsteady. */
  elapsed?: number;
  /** No quarter of an hour began during the plays, and so no hour or day did, in any time zone. */
  isSameQuarter?: boolean;
  /** The text is of a request, whose dates can come from nowhere but the call and the clock. */
  isSent?: boolean;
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
const RECENT_EPOCH = String.raw`(?:1[7-9]|[23]\d)\d{8}(?:\d{3})?(?:\.\d+)?`;
const TOKEN = new RegExp(
  String.raw`<\w+>|${UUID}|\d{4}-\d\d-\d\d|T(?=\d\d:)|${CLOCK}|\d+\.\d+|\d+(?=[mµun]?s\b)|[\p{L}\p{N}]+|\s+|.`,
  "gu",
);
const WHOLE_EPOCH = new RegExp(`^${RECENT_EPOCH}$`);
const WHOLE_CLOCK = new RegExp(`^${CLOCK}$`);
const ID = new RegExp(
  String.raw`^(?:${UUID}|(?=.*\d)(?:(?=.*[a-f])[0-9a-f]{7,}|\w{16,})|${RECENT_EPOCH}|0x[0-9a-f]{8,})$`,
);
const CALENDAR_WORD = new RegExp(`^(?:${YEAR}|${MONTH})$`);
const WEEKDAY = /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,3}day)?$/;
const NUMBER = /^\d+(?:\.\d+)?$/;
const FINE_UNIT = /^\s?(?:[mµun]s|milli|s\b|secs?\b|seconds?\b)/;
const TIMED = /elapsed|took|latency|duration|(?:^|[\W_])ms(?:$|[\W_])|time\W*$/i;
const OF_MACHINE =
  /uptime|(?:^|[\W_])(?:age|ago|pid|rss|heap\w*|inode|freemem)(?:$|[\W_])|(?:mem(?:ory)?|disk|cpu)_(?:us[ae]|free|total|load)|(?:free|used|total)_(?:mem|disk|space)/i;
/** A short hash may happen to have no letter, and an id may be made from the time. */
const HASHED = /(?:^|[\W_])(?:id|sha|hash|commit|index|etag)(?:$|[\W_])/i;

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const HALF_DAY = 12 * HOUR;
/** By how it is written after a number or in a name, in milliseconds. */
const UNITS: [RegExp, RegExp, number][] = [
  [/^\s?(?:m\b|min)/, /(?:^|[ _])minutes?(?:$|[ _])/i, MINUTE],
  [/^\s?(?:h\b|hour)/, /(?:^|[ _])hours?(?:$|[ _])/i, HOUR],
  [/^\s?(?:[dwy]\b|day|week|month|year)/, /days|week|(?:^|[ _])(?:year|month|day)s?(?:$|[ _])/i, 24 * HOUR],
  [/^$./, /(?:^|[ _])seconds?(?:$|[ _])/i, 1000],
];
/** How much later in its play one commit may make a call than the other. */
const DRIFT = 5 * MINUTE;
/** Two processes agree on a timing of this size too seldom to do so for every call. */
const TELLING_TIME = 10;
const CONTEXT_TOKENS = 6;
const MAX_EDITS = 300;

function tokensOf(text: string, keepsDays = false): string[] {
  const mask = (date: string): string => `${(keepsDays && /^\d{4}-\d\d-\d\d/.exec(date)?.[0]) || "<date>"} `;
  return text.replace(RECENT_DATE, mask).match(TOKEN) ?? [];
}

/** The text with a word in place of each date, clock reading and id. */
export function withoutIds(text: string): string {
  const wordFor = (token: string): string => {
    if (ID.test(token)) return "<id>";
    return WHOLE_CLOCK.test(token) && !isRound(token) ? "<time>" : token;
  };
  return tokensOf(text).map(wordFor).join("");
}

/** For a file or a key, where a long number is an id too: a short hash may happen to have no letter. */
export const nameWithoutIds = (name: string): string => withoutIds(name).replace(/\b\d{7,}\b/g, "<id>");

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
  const keepsDays = circumstances.isSent && circumstances.isSameQuarter;
  const pieces = stretches(tokensOf(before, keepsDays), tokensOf(after, keepsDays));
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

function isSameButForTime(a: string, b: string, hunk: Hunk, place: string, circumstances: Circumstances): boolean {
  const { elapsed, given } = circumstances;
  if (a === b) return true;
  // Elsewhere a weekday may be a part of when a file was checked out.
  if (WEEKDAY.test(a) && WEEKDAY.test(b))
    return (
      a.endsWith("day") === b.endsWith("day") && !(circumstances.isSameQuarter && /week/i.test(place + hunk.label))
    );
  if (CALENDAR_WORD.test(a) && CALENDAR_WORD.test(b)) return true;
  if (WHOLE_CLOCK.test(a) && WHOLE_CLOCK.test(b))
    return !isRound(a) || !isRound(b) || movedWithClock(a, b, elapsed ?? 0);
  const name = `${place} ${hunk.label}`.trim().replace(/(?<=[a-z])(?=[A-Z])/g, "_");
  const isId = (token: string, other: string): boolean =>
    ID.test(token) || (/^\d{7,}$/.test(token) && (/[a-f]/.test(other) || HASHED.test(name)));
  if (WHOLE_EPOCH.test(a) && WHOLE_EPOCH.test(b)) return !given.includes(a) && isSameEpoch(a, b, circumstances);
  // An id may be made from the time or the folder, on which two plays of one run agree.
  if (isId(a, b) && isId(b, a)) return !given.includes(a);
  if (!NUMBER.test(a) || !NUMBER.test(b) || elapsed === undefined) return false;
  const least = Math.min(Number(a), Number(b));
  if (FINE_UNIT.test(hunk.trail) && least < TELLING_TIME) return true;
  if (new RegExp(String.raw`(?<![\w.:-])${a}(?![\w.:-])`).test(given) && Number(a) > 1) return false;
  if (OF_MACHINE.test(name) || /^\D{0,10}\bago\b/.test(hunk.trail) || (TIMED.test(name) && least < TELLING_TIME))
    return true;
  const unit =
    FINE_UNIT.test(hunk.trail) || TIMED.test(name)
      ? 1000
      : UNITS.find(([after, named]) => after.test(hunk.trail) || named.test(name))?.[2];
  return (
    (unit !== undefined && ticked(Number(a), Number(b), unit, circumstances)) ||
    grewWithTime(Number(a), Number(b), elapsed)
  );
}

/** Two readings of the clock are in one unit and, if they were sent in one quarter of an hour, lie close together. */
function isSameEpoch(a: string, b: string, { isSent, isSameQuarter }: Circumstances): boolean {
  const [was = "", is = ""] = [a, b].map((epoch) => epoch.replace(/\..*/, ""));
  const apart = Math.abs(Number(was.slice(0, 10)) - Number(is.slice(0, 10))) * 1000;
  return was.length === is.length && !(isSent && isSameQuarter && apart > HOUR / 2);
}

/** Whether a count of some unit of time can have gone from the one to the other, perhaps by way of starting again. */
function ticked(a: number, b: number, unit: number, { elapsed = 0, isSameQuarter }: Circumstances): boolean {
  // Made-up times lie on the quarter hour, so only a fraction of their age can change between two quarters.
  if (isSameQuarter && unit >= HOUR) return Math.abs(a - b) < 0.3;
  const most = (Math.abs(elapsed) + DRIFT) / unit + 1;
  return Math.min(Math.abs(a - b), a, b) <= most;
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
  const isFine = a > 10_000_000 && Math.abs(b - a) <= a * (yearsApart + DRIFT / (730 * HALF_DAY));
  return isFine || (a > 1000 && Math.abs(elapsed) > 10 * MINUTE && Math.abs(b - a) <= 1 + a * yearsApart);
}
