import type { Replacer } from "./volatile.ts";

const CLOCK = String.raw`\d{1,2}:\d\d:\d\d`;
const WEEKDAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)";
const ISO = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?/g;
const ANY_DATE_TIME = new RegExp(
  [
    ISO.source,
    String.raw`\b${WEEKDAY} \w{3} \d\d \d{4} ${CLOCK} GMT[+-]\d{4}(?: \([\w ]{1,60}\))?`,
    String.raw`\b${WEEKDAY}, \d\d \w{3} \d{4} ${CLOCK} GMT`,
    String.raw`\b(?:\d{1,2}/\d{1,2}/\d{4}, )?${CLOCK}\s[AP]M\b`,
  ].join("|"),
  "g",
);
/** Without this, the far quicker search for ISO times finds them all. */
const NOT_ISO = /:\d\d\s(?:GMT|[AP]M)/;
const EPOCH = /(?<![\d.])\d{10}(?:\d{3}){0,3}(?:\.\d+)?(?!\d)/g;
/** Written out, it is far quicker to rule out than `\d{10}`. */
const TEN_DIGITS = /\d\d\d\d\d\d\d\d\d\d/;
const EPOCH_UNITS: Record<number, string> = { 10: "s", 13: "ms", 16: "us", 19: "ns" };

const DAY_MS = 86_400_000;
/** An expiry or the start of a report is now, give or take a number of days: up to a month, or one of these. */
const LONG_TERMS = [45, 60, 90, 120, 180, 365, 366, 730, 731];
const DAYS_IN_MONTH = 31;
const SLACK_MS = 300_000;

export function replaceDateTimes(text: string, replace: (value: string) => string): string {
  if (!/\d:\d\d/.test(text)) return text;
  return text.replace(NOT_ISO.test(text) ? ANY_DATE_TIME : ISO, replace);
}

function replaceEpochs(text: string, replace: (value: string, time: number) => string): string {
  return TEN_DIGITS.test(text)
    ? text.replace(EPOCH, (value) => replace(value, Number(value.slice(0, 10)) * 1000))
    : text;
}

/** Masks every date with a time, and each number that is a time within a day of `at`. */
export function maskAllTimes(text: string, at: number, replace: Replacer): string {
  return replaceEpochs(
    replaceDateTimes(text, (value) => replace("timestamp", value)),
    (value, time) => (Math.abs(time - at) < DAY_MS ? replace("timestamp", value) : value),
  );
}

/** Masks the times that were read from the clock at one of these moments, each with a label that names its form. */
export function maskTimesOfRun(text: string, moments: number[], replace: Replacer): string {
  const isOfRun = (time: number): boolean => moments.some((at) => followsClock(time - at));
  const masked = replaceDateTimes(text, (value) => {
    const form = formOf(value);
    const isVolatile = form === "clock" || isOfRun(Date.parse(value.replace(/,(?=\d)/, ".").replace("\u202f", " ")));
    return isVolatile ? replace(`timestamp:${form}`, value) : value;
  });
  return replaceEpochs(masked, (value, time) =>
    isOfRun(time) ? replace(`timestamp:${EPOCH_UNITS[value.replace(/\..*/, "").length]}`, value) : value,
  );
}

function followsClock(offset: number): boolean {
  const days = Math.round(offset / DAY_MS);
  const isUsualTerm = Math.abs(days) <= DAYS_IN_MONTH || LONG_TERMS.includes(Math.abs(days));
  return Math.abs(offset) < DAY_MS || (isUsualTerm && Math.abs(offset - days * DAY_MS) < SLACK_MS);
}

/** Decimals and the way a zone is written vary by themselves, so they are no part of the form. */
function formOf(value: string): string {
  if (value[4] === "-") return `${value[10] === "T" ? "iso" : "sql"}${/[Z+-]/.test(value.slice(16)) ? "" : "-local"}`;
  if (value.includes("GMT")) return value.includes(",") ? "http" : "js";
  return value.includes("/") ? "locale" : "clock";
}
