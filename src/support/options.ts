import { UsageError } from "./errors.ts";
import { didYouMean } from "./words.ts";

// Values as people type them in a flag or an Action input. Each complaint follows the option's name.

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

export function parseRate(text: string): number {
  const [, digits, percentSign] = /^(\d*\.?\d+) ?(%?)$/.exec(text) ?? [];
  const rate = Number(percentSign ? `${digits}e-2` : digits);
  if (rate <= 1) return rate;
  throw new UsageError(`must be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${text}".`);
}

export function parseShard(text: string): { index: number; total: number } {
  const [index = 0, total = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new UsageError(`shard must be i/n with i from 1 to n, such as 2/4, not "${text}".`);
}
