import * as z from "zod/mini";
import { canonicalJson } from "../../support/json.ts";
import { filledList, filledText, jsonObject, listOf, oneOrMore } from "../../support/shapes.ts";
import { listSome } from "../../support/words.ts";
import { anyChange, type Expectation, lostItems, searchProblems } from "./assertion.ts";

// What a `say` step may expect. They need a conversation, so conversation/ evaluates them.

/** A matcher that takes one item or a list, each item of which must hold. */
function eachOf<T>(description: string, item: z.ZodMiniType<T>): Expectation<T | T[]> {
  return {
    description,
    shape: oneOrMore(item),
    loosening(base, head): string | undefined {
      const lost = lostItems(listOf(base), listOf(head)).map((gone) => canonicalJson(gone));
      return lost.length > 0 ? `no longer checks ${listSome(lost)}` : undefined;
    },
  };
}

const words = z.string().check(z.regex(/\S/, "must not be empty."));

const said: Expectation<string | { matches: string } | (string | { matches: string })[]> = {
  ...eachOf(
    "An assistant turn contains this text, ignoring case and spacing, or matches this regular expression.",
    z.union([words, z.strictObject({ matches: filledText })]),
  ),
  problems: (value) => listOf(value).flatMap((item) => (typeof item === "string" ? [] : searchProblems(item.matches))),
};

export const MATCHERS: Record<string, Expectation> = {
  called_tool_with: eachOf(
    "Some successful call to the tool has at least these arguments.",
    z.strictObject({ tool: filledText, args: jsonObject }),
  ),
  called_tool_once: eachOf(
    "Exactly one call to the tool succeeded, and it has at least these arguments.",
    z.union([filledText, z.strictObject({ tool: filledText, args: z.optional(jsonObject) })]),
  ),
  never_called_tool: eachOf("The model never tried to call the tool.", filledText),
  failed_tool_call: eachOf("At least one call to the tool failed.", filledText),
  said,
  judgment: eachOf("A judging model finds that the conversation meets these criteria.", words),
  called_tools_in_order: {
    description: "These tools were called successfully in this order, with any others in between.",
    shape: filledList(filledText),
    loosening: anyChange,
  },
  called_no_tools: {
    description: "The model never tried to call any tool.",
    shape: z.literal(true),
    loosening: anyChange,
  },
};
