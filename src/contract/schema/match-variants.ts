import { memo } from "../../support/collections.ts";
import { textsMatching } from "./patterns.ts";
import { indexRivals, refusesTags, type Tags, tagsOf } from "./rivals.ts";
import { differingRules, type Reader } from "./unmodelled.ts";
import { ANYTHING, intersect, isInteger, isLiteral, type Variant, weightOf } from "./variant.ts";

/** A range of up to this many integers can be checked against an enum, value by value. */
const MAX_LISTED_RANGE = 256;

export interface Union {
  variants: readonly Variant[];
  reader: Reader;
}

export interface Matching {
  /** Each variant that is no literal, with the variants of the other side that could hold its values. */
  pairs: { variant: Variant; rivals: Variant[] }[];
  /** How many variants are no literal and have a place, counting those inside another that allows its whole type. */
  forms: number;
  /** Variants that the other side has no place for. */
  missing: Variant[];
  /** Keywords that leave open whether the other side allows a literal. */
  doubts: string[];
}

/** Finds a place in one union for each variant of another. */
export function matchVariants(from: Union, to: Union): Matching {
  const { spend } = from.reader;
  spend(from.variants.length + to.variants.length);
  // With one object on each side, a changed constant is a change inside it and not another kind of object.
  const isTagged = [from, to].some(({ variants }) => variants.filter(({ type }) => type === "object").length > 1);
  const tags = (variant: Variant, { reader }: Union): Tags => (isTagged ? tagsOf(variant, reader) : []);
  const rivalsOf = indexRivals(to.variants, (variant) => tags(variant, to));
  const doubtsAbout = literalChecker(from, to);
  const matching: Matching = { pairs: [], forms: 0, missing: [], doubts: [] };

  function placeLiteral(literal: Variant): boolean {
    const verdicts = rivalsOf(literal, []).map((rival) => doubtsAbout(literal, rival));
    const [best] = verdicts.filter((doubts) => doubts !== undefined).sort((a, b) => a.length - b.length);
    matching.doubts.push(...(best ?? []));
    return best !== undefined;
  }

  const wholeTypes = ANYTHING.filter((all) => !isLiteral(all) && from.variants.includes(all));
  for (const variant of from.variants) {
    if (wholeTypes.some((all) => all !== variant && all.type === variant.type)) {
      matching.forms++;
      continue;
    }
    const ownTags = tags(variant, from);
    const rivals = (isLiteral(variant) ? [] : rivalsOf(variant, ownTags)).filter((rival) => {
      spend(1);
      return !refusesTags(rival, ownTags, to.reader) && !refusesTags(variant, tags(rival, to), from.reader);
    });
    if (rivals.length > 0) matching.pairs.push({ variant, rivals });
    else if (!literalsOf(variant, to)?.every(placeLiteral)) matching.missing.push(variant);
  }
  return { ...matching, forms: matching.forms + matching.pairs.length };
}

/** The variant's values, where they are few enough for the other side to list. */
function literalsOf(variant: Variant, other: Union): Variant[] | undefined {
  if (isLiteral(variant)) return [variant];
  if (variant.type === "string" && variant.max.value === 0) return [{ ...variant, literal: "" }];
  if (variant.type === "number" && variant.min.value === variant.max.value)
    return [{ ...variant, literal: variant.min.value }];
  const length = variant.max.value - variant.min.value + 1;
  if (!isInteger(variant) || length > Math.min(MAX_LISTED_RANGE, other.variants.length)) return undefined;
  return Array.from({ length }, (_, offset) => ({ ...variant, literal: variant.min.value + offset }));
}

/** The check gives undefined when the rival refuses the literal, else the keywords that still might. */
function literalChecker(from: Union, to: Union): (literal: Variant, rival: Variant) => string[] | undefined {
  const texts = from.variants.map(({ literal }) => literal).filter((literal) => typeof literal === "string");
  const matches = new Map<string, Set<unknown>>();
  return (literal, rival) => {
    from.reader.spend(weightOf(rival));
    const fits = (pattern: string): boolean =>
      literal.patterns.includes(pattern) ||
      memo(matches, pattern, () => textsMatching(pattern, texts)).has(literal.literal);
    if (!intersect(literal, rival) || !rival.patterns.every(fits)) return undefined;
    const rules = differingRules(from.reader.rulesOf(literal), to.reader.rulesOf(rival));
    return rival.formats.every((format) => literal.formats.includes(format)) ? rules : [...rules, "format"];
  };
}
