import type { Shard } from "../record/run.ts";
import { FAIL_ON_RULES, ISOLATIONS, MODEL_CALLS, type Settings } from "../record/settings.ts";
import { UsageError } from "../support/errors.ts";
import { didYouMean } from "../support/words.ts";

/** Timers overflow past this. */
const MAX_TIMEOUT_MS = 2 ** 31 - 2;

type TextSetting = Exclude<keyof Settings, "lint" | "tool_list_budget" | "on_missing_key">;

const PARSERS: { [Name in TextSetting]: (text: string) => Settings[Name] } = {
  fixtures: String,
  history_dir: String,
  db: String,
  setup: String,
  timeout: (text) => parseWholeNumber(text, MAX_TIMEOUT_MS, "a whole number of milliseconds"),
  concurrency: (text) => (text === "auto" ? text : parseWholeNumber(text, 1000, '"auto" or a whole number')),
  isolation: (text) => parseChoice(text, ISOLATIONS),
  model_calls: (text) => parseChoice(text, MODEL_CALLS),
  min_pass_rate: parseRate,
  lookback_runs: (text) => parseWholeNumber(text, 1_000_000),
  fail_on: (text) =>
    text === "none" ? [] : (text.match(/[^\s,]+/g) ?? [text]).map((rule) => parseChoice(rule, FAIL_ON_RULES)),
};

/** Settings as flags and Action inputs spell them. One that is absent or empty is left to the config. */
export function parseSettings(texts: Partial<Record<keyof Settings, string | undefined>>): Partial<Settings> {
  const entries = Object.entries(PARSERS).flatMap(([name, parse]) => {
    const text = texts[name as TextSetting]?.trim();
    return text ? [[name, parseOption<unknown>(name.replaceAll("_", "-"), text, parse)]] : [];
  });
  return Object.fromEntries(entries);
}

/** Runs a parser, and names the option in its complaint. */
export function parseOption<T>(name: string, text: string, parse: (text: string) => T): T {
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${name} ${error.message}`) : error;
  }
}

export function parseChoice<T extends string>(text: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === text);
  if (choice) return choice;
  throw new UsageError(`must be one of ${choices.join(", ")}, not "${text}".${didYouMean(text, choices)}`);
}

export function parseWholeNumber(text: string, max: number, what = "a whole number", min = 1): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UsageError(`must be ${what} from ${min} to ${max}, not "${text}".`);
}

function parseRate(text: string): number {
  const [, digits, percentSign] = /^(\d*\.?\d+) ?(%?)$/.exec(text) ?? [];
  const rate = Number(percentSign ? `${digits}e-2` : digits);
  if (rate <= 1) return rate;
  throw new UsageError(`must be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${text}".`);
}

export function parseShard(text: string): Shard {
  const [index = 0, total = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new UsageError(`shard must be i/n with i from 1 to n, such as 2/4, not "${text}".`);
}
