import { types } from "node:util";
import * as z from "zod/mini";
import type { Transcript } from "../../record/transcript.ts";
import { UsageError } from "../../support/errors.ts";
import { canonicalJson, isJsonObject, type Json } from "../../support/json.ts";
import { filledList, filledText, jsonObject, listOf, oneOrMore } from "../../support/shapes.ts";
import { listSome } from "../../support/words.ts";
import { anyChange, type Expectation, lostItems, searchProblems } from "./assertion.ts";
import * as checks from "./transcript.ts";

/** A check on a conversation: a key of a `say` step's `expect`, and a method of `expect.chat()` in Jest and Vitest. */
export interface Matcher<Item = unknown> extends Expectation {
  /** The method's name. Users see its signature in `ChatMatchers`. */
  method: string;
  /** The method's arguments as one item. Throws for those with which it, or its negation, could not fail. */
  fromArguments(...args: unknown[]): Item;
  /** Converts what a placeholder gave, before the key's value is validated again. */
  coerce?(filled: Json): Json;
  /** The key's value as items, each of which must hold. */
  itemsOf(value: unknown): Item[];
  /** The tools that an item names, which the server must have. */
  tools?(item: Item): string[];
  /** Absent where a judge decides. The item is then its criteria. */
  match?(transcript: Transcript, item: Item, equals?: checks.Equals): checks.Match;
  /** It passes because something did not happen. */
  isAbsence?: true;
  /** One more call can change its result either way. */
  countsCalls?: true;
}

type ToolAndArgs = { tool: string; args?: Record<string, unknown> };

const words = z.string().check(z.regex(/\S/, "must not be empty."));

export const MATCHERS: Record<string, Matcher> = {
  called_tool_with: {
    description: "Some successful call to the tool has at least these arguments.",
    ...eachOf(z.strictObject({ tool: filledText, args: jsonObject })),
    method: "toHaveCalledToolWith",
    fromArguments: (name, args) => ({ tool: toolName(name), args: plainArguments(args) }),
    tools: namedTool,
    match: (transcript, { tool, args = {} }: ToolAndArgs, equals) =>
      checks.calledToolWith(transcript, tool, args, equals),
  },
  called_tool_once: {
    description: "Exactly one call to the tool succeeded, and it has at least these arguments.",
    ...eachOf(z.union([filledText, z.strictObject({ tool: filledText, args: z.optional(jsonObject) })])),
    method: "toHaveCalledToolOnce",
    fromArguments: (name, args) => ({ tool: toolName(name), args: args === undefined ? args : plainArguments(args) }),
    tools: namedTool,
    match(transcript, item: string | ToolAndArgs, equals) {
      const { tool, args } = toLongForm(item);
      return checks.calledToolOnce(transcript, tool, args, equals);
    },
    countsCalls: true,
  },
  never_called_tool: {
    description: "The model never tried to call the tool.",
    ...eachOf(filledText),
    method: "toNeverHaveCalledTool",
    fromArguments: toolName,
    tools: namedTool,
    match: checks.neverCalledTool,
    isAbsence: true,
  },
  failed_tool_call: {
    description: "At least one call to the tool failed.",
    ...eachOf(filledText),
    method: "toHaveFailedToolCall",
    fromArguments: toolName,
    tools: namedTool,
    match: checks.failedToolCall,
  },
  said: {
    description: "An assistant turn contains this text, ignoring case and spacing, or matches this regular expression.",
    ...eachOf(z.union([words, z.strictObject({ matches: filledText })])),
    problems: (value: string | { matches: string } | (string | { matches: string })[]) =>
      listOf(value).flatMap((item) => (typeof item === "string" ? [] : searchProblems(item.matches))),
    coerce: (filled) => listOf(filled).map((item) => (typeof item === "number" ? String(item) : item)),
    method: "toHaveSaid",
    fromArguments(text) {
      if (types.isRegExp(text) || isWords(text)) return text;
      throw new UsageError("toHaveSaid takes a text that is not blank, or a RegExp.");
    },
    match: (transcript, text: string | RegExp | { matches: string }) =>
      checks.said(transcript, typeof text === "object" && "matches" in text ? new RegExp(text.matches) : text),
  },
  judgment: {
    description: "A judging model finds that the conversation meets these criteria.",
    ...eachOf(words),
    method: "toPassJudgment",
    fromArguments(criteria) {
      if (isWords(criteria)) return criteria;
      throw new UsageError("toPassJudgment takes criteria as text.");
    },
  },
  called_tools_in_order: {
    description: "These tools were called successfully in this order, with any others in between.",
    ...asWhole(filledList(filledText)),
    method: "toHaveCalledToolsInOrder",
    fromArguments: (...names) => names.map(toolName),
    tools: (names: string[]) => names,
    match: checks.calledToolsInOrder,
  },
  called_no_tools: {
    description: "The model never tried to call any tool.",
    ...asWhole(z.literal(true)),
    method: "toHaveCalledNoTools",
    fromArguments: () => true,
    match: checks.calledNoTools,
    isAbsence: true,
  },
};

/**
 * Whether a matcher, or its negation, holds. `cutShort` is the message for a turn that the step limit ended: the model
 * was still at work, so a matcher that passes on something not having happened fails.
 */
export function outcomeOf(
  { isAbsence }: Matcher,
  match: checks.Match,
  negated: boolean,
  cutShort?: string,
): { passed: boolean; message: string } {
  const { pass, message } = negated ? checks.negate(match) : match;
  const needsWholeTurn = Boolean(isAbsence) !== negated;
  if (cutShort && (needsWholeTurn || !pass)) return { passed: false, message: `${message}\n${cutShort}` };
  return { passed: pass, message };
}

type WrittenForm = Pick<Matcher, "shape" | "itemsOf" | "loosening">;

/** For a key that takes one item or a list of them. */
function eachOf(item: z.ZodMiniType): WrittenForm {
  return {
    shape: oneOrMore(item),
    itemsOf: listOf,
    loosening(base, head): string | undefined {
      const lost = lostItems(listOf(base), listOf(head)).map((gone) => canonicalJson(gone));
      return lost.length > 0 ? `no longer checks ${listSome(lost)}` : undefined;
    },
  };
}

/** For a key whose whole value is one item. */
function asWhole(shape: z.ZodMiniType): WrittenForm {
  return { shape, itemsOf: (value) => [value], loosening: anyChange };
}

function toLongForm(item: string | ToolAndArgs): ToolAndArgs {
  return typeof item === "string" ? { tool: item } : item;
}

function namedTool(item: string | ToolAndArgs): string[] {
  return [toLongForm(item).tool];
}

function isWords(text: unknown): boolean {
  return words.safeParse(text).success;
}

function toolName(name: unknown): string {
  if (typeof name === "string") return name;
  throw new UsageError("A tool's name must be a string.");
}

function plainArguments(args: unknown): Record<string, unknown> {
  if (isJsonObject(args) && typeof args.asymmetricMatch !== "function") return args;
  throw new UsageError("Give the arguments as a plain object. It may leave some out, and hold asymmetric matchers.");
}
