import type { PathStep } from "../../json-schema/walk.ts";
import { memo } from "../../support/collections.ts";
import { compareLimits } from "./compare-limits.ts";
import { compareItems, compareProperties } from "./compare-members.ts";
import { compareNotes } from "./compare-notes.ts";
import { compareUnions, nameBranches } from "./compare-unions.ts";
import type { Context, Difference } from "./difference.ts";
import { STEPS_TO_MAKE } from "./document.ts";
import type { Shape } from "./normalise.ts";
import { isLiteral, type Variant, weightOf } from "./variant.ts";

/** One part of base against one part of head. Recursive schemas make these a graph with cycles. */
export interface Pair {
  differences: Difference[];
  needs: Need[];
}

/** Something that must hold for a pair to be safe. Any one of the options will do, as any branch of a union will. */
export interface Need {
  step: PathStep;
  options: Pair[];
  /** Listed values may hold what the options do not. */
  hasListedValues?: boolean;
  /** Which branch of a union it is about, such as "the branch with `url`". */
  branch?: string;
}

const NO_NAMES: ReadonlySet<string> = new Set();

/** Compares each pair that can be reached from the two roots, once. The first is the roots' own. */
export function explorePairs(baseRoot: Shape, headRoot: Shape, context: Context): Pair[] {
  const queue: { pair: Pair; compare: () => Pair }[] = [];
  const known = new Map<object, Map<object, Pair>>();

  /** A queue, not recursion, so that neither cycles nor depth matter. */
  function later(compare: () => Pair): Pair {
    const pair: Pair = { differences: [], needs: [] };
    queue.push({ pair, compare });
    return pair;
  }

  function once(base: object, head: object, compare: () => Pair): Pair {
    return memo(
      memo(known, base, () => new Map()),
      head,
      () => later(compare),
    );
  }

  function ofShapes(step: PathStep, base: Shape, head: Shape): Pair {
    const union = once(base.variants, head.variants, () => ofUnions(base.variants, head.variants));
    return { differences: compareNotes(step, base, head, context), needs: [{ step, options: [union] }] };
  }

  function ofUnions(base: readonly Variant[], head: readonly Variant[]): Pair {
    const { differences, pairs } = compareUnions(base, head, context);
    const isInput = context.side === "input";
    const branches = isInput ? nameBranches(base, context.base) : nameBranches(head, context.head);
    const listedTypes = new Set((isInput ? head : base).filter(isLiteral).map(({ type }) => type));
    const needs = pairs.map(({ variant, rivals }): Need => {
      const isContested = !isInput && rivals.length > 1;
      const declared = isContested
        ? new Set(rivals.flatMap(({ properties }) => [...(properties?.keys() ?? [])]))
        : NO_NAMES;
      const options = rivals.map((rival) => {
        context.base.spend(STEPS_TO_MAKE + weightOf(variant) + weightOf(rival));
        const [before, after] = isInput ? [variant, rival] : [rival, variant];
        const compare = (): Pair => ofVariants(before, after, declared);
        return isContested ? later(compare) : once(before, after, compare);
      });
      return { step: "", options, hasListedValues: listedTypes.has(variant.type), branch: branches.get(variant) };
    });
    return { differences, needs };
  }

  function ofVariants(base: Variant, head: Variant, declaredBefore: ReadonlySet<string>): Pair {
    const limits = compareLimits(base, head, context);
    if (base.type !== "array" && base.type !== "object") return { differences: limits, needs: [] };
    const { differences, members } =
      base.type === "array" ? compareItems(base, head) : compareProperties(base, head, context, declaredBefore);
    const inner = members
      .filter((member) => member.base.length + member.head.length > 0)
      .map((member) => ofShapes(member.step, context.base.shapeOf(member.base), context.head.shapeOf(member.head)));
    return {
      differences: [...limits, ...differences, ...inner.flatMap((pair) => pair.differences)],
      needs: inner.flatMap((pair) => pair.needs),
    };
  }

  later(() => ofShapes("", baseRoot, headRoot));
  for (const { pair, compare } of queue) Object.assign(pair, compare());
  return queue.map(({ pair }) => pair);
}
