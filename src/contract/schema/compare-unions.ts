import { listSome } from "../../support/words.ts";
import { code } from "../wording.ts";
import { changedRules } from "./compare-limits.ts";
import type { Context, Difference } from "./difference.ts";
import { type Matching, matchVariants, type Union } from "./match-variants.ts";
import { tagsOf } from "./rivals.ts";
import type { Reader } from "./unmodelled.ts";
import { isAnything, isInteger, isLiteral, type Variant } from "./variant.ts";

const MAX_VALUES_SHOWN = 5;

/**
 * Which types and values came and went. `pairs` holds the variants whose every value must still have a place:
 * base's for an input, head's for an output.
 */
export function compareUnions(
  baseVariants: readonly Variant[],
  headVariants: readonly Variant[],
  context: Context,
): { differences: Difference[]; pairs: Matching["pairs"] } {
  const base = { variants: baseVariants, reader: context.base };
  const head = { variants: headVariants, reader: context.head };
  const [fromBase, fromHead] = [matchVariants(base, head), matchVariants(head, base)];
  const [lost, gained] = [fromBase.missing, fromHead.missing];
  const isInput = context.side === "input";
  const [strict, lenient] = isInput ? [fromBase, fromHead] : [fromHead, fromBase];
  const verb = isInput ? "accepts" : "returns";

  function describeChange(): string {
    const [oldValues, newValues] = [describe(lost, base, head), describe(gained, head, base)];
    if (gained.length > 0) {
      if (lost.length > 0) return `now ${verb} ${newValues} instead of ${oldValues}`;
      return `${isInput ? "now also accepts" : "can now also return"} ${isAnything(headVariants) ? "any other value" : newValues}`;
    }
    const isNowListed =
      headVariants.length > 0 && (isAnything(baseVariants) || lost.some((old) => isListedIn(old, head)));
    return isNowListed ? `now ${verb} only ${describe(headVariants, head)}` : `no longer ${verb} ${oldValues}`;
  }

  const differences: Difference[] = [];
  if (lost.length + gained.length > 0) {
    const change = describeChange();
    differences.push({
      grade: strict.missing.length > 0 ? "breaking" : "compatible",
      say: (place) => `${change} for ${place}`,
    });
  } else if (lenient.forms > strict.forms && lenient.forms > 1) {
    const change = isInput ? "now accepts more forms" : "now returns fewer forms";
    differences.push({ grade: "compatible", say: (place) => `${change} of ${place}` });
  }
  if (strict.doubts.length > 0) differences.push(changedRules([...new Set(strict.doubts)]));
  return { differences, pairs: strict.pairs };
}

/** Words for each object of a union that has several: by its tags, else by a property of its own, else by position. */
export function nameBranches(variants: readonly Variant[], reader: Reader): Map<Variant, string> {
  const objects = variants.filter(({ type }) => type === "object");
  if (objects.length < 2) return new Map();
  const signs = objects.map((variant) => [
    ...tagsOf(variant, reader).map(([name, value]) => `with ${code(`${name}: ${JSON.stringify(value)}`, 60)}`),
    ...[...(variant.properties?.keys() ?? [])].map((name) => `with ${code(name)}`),
    ...variant.required.map((name) => `that requires ${code(name)}`),
  ]);
  const uses = new Map<string, number>();
  for (const sign of signs.flat()) uses.set(sign, (uses.get(sign) ?? 0) + 1);
  return new Map(
    objects.map((variant, index) => {
      const sign = signs[index]?.find((text) => uses.get(text) === 1);
      return [variant, sign ? `the branch ${sign}` : `branch ${index + 1}`];
    }),
  );
}

/** Whether the union has only listed values of a type that the variant leaves open. */
function isListedIn(variant: Variant, { variants }: Union): boolean {
  return !isLiteral(variant) && variant.type !== "object" && variants.some(({ type }) => type === variant.type);
}

/** Such as "a string, `null`". */
function describe(variants: readonly Variant[], { reader }: Union, other?: Union): string {
  const isAnyBoolean = [true, false].every((value) => variants.some(({ literal }) => literal === value));
  const words = variants.map((variant) => {
    if (variant.type === "boolean" && isAnyBoolean) return "a boolean";
    if (isLiteral(variant)) return code(JSON.stringify(variant.literal), 60);
    const noun = isInteger(variant) ? "integer" : variant.type;
    if (other && isListedIn(variant, other)) return `unlisted ${noun}s`;
    const tags = tagsOf(variant, reader).map(([name, value]) => code(`${name}: ${JSON.stringify(value)}`, 60));
    return `${/^[aio]/.test(noun) ? "an" : "a"} ${noun}${tags.length > 0 ? ` with ${listSome(tags)}` : ""}`;
  });
  const distinct = [...new Set(words)];
  if (distinct.length < 2 || distinct.length > MAX_VALUES_SHOWN) return listSome(distinct, MAX_VALUES_SHOWN);
  return `${distinct.slice(0, -1).join(", ")} or ${distinct.at(-1)}`;
}
