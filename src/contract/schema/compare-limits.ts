import { isMultiple } from "../../json-schema/number.ts";
import { code, codeList } from "../wording.ts";
import { type Context, type Difference, gradeOf, isBreaking, type Side } from "./difference.ts";
import { restatesFormat } from "./patterns.ts";
import { differingRules, type Reader } from "./unmodelled.ts";
import { type Bound, compareBounds, isInteger, isLiteral, type Variant } from "./variant.ts";

const MAX_MULTIPLE_TRIED = 1000;
const MEASURES: Record<string, string> = { string: " length", array: " item count", object: " property count" };

/** How two variants of one type differ in their rules for the value as a whole. */
export function compareLimits(base: Variant, head: Variant, context: Context): Difference[] {
  const { side } = context;
  const rules = differingRules(context.base.rulesOf(base), context.head.rulesOf(head));
  const bounds = [...compareBound("min", base, head, context), ...compareBound("max", base, head, context)];
  // A pattern, a format or a rule that is not modelled may hold the value within the new bound already.
  const [inner, reader] = side === "input" ? [base, context.base] : [head, context.head];
  const isOpaque = inner.patterns.length + inner.formats.length + reader.rulesOf(inner).size > 0;
  return [
    ...(rules.length > 0 ? [changedRules(rules)] : []),
    ...bounds.map((bound): Difference => (isOpaque && isBreaking(bound) ? { ...bound, grade: "may" } : bound)),
    ...compareMultiples(base, head, side),
    ...compareTexts("pattern", ownPatterns(base, head), ownPatterns(head, base), side),
    ...compareTexts("format", base.formats, head.formats, side),
    ...compareUniqueness(base, head, side),
  ];
}

export function changedRules(keywords: string[]): Difference {
  return { grade: "may", say: (place) => `changed the ${codeList(keywords)} rule of ${place}` };
}

function compareBound(end: "min" | "max", base: Variant, head: Variant, context: Context): Difference[] {
  const { side } = context;
  const order = compareBounds(end, head[end], base[end]);
  if (order === 0) return [];
  const [looser, reader, tighter] = order > 0 ? [base, context.base, head] : [head, context.head, base];
  if (compareBounds(end, impliedBound(end, looser, reader), tighter[end]) >= 0) return [];
  const limit = `${end}imum${MEASURES[base.type] ?? ""}`;
  const show = ({ value, exclusive }: Bound): string | undefined => {
    const isUnset = !Number.isFinite(value) || (end === "min" && value === 0 && base.type !== "number");
    return isUnset ? undefined : `${value}${exclusive ? " (exclusive)" : ""}`;
  };
  const [from, to] = [show(base[end]), show(head[end])];
  const verb = order > 0 === (end === "min") ? "raised" : "lowered";
  const say = (place: string): string => {
    if (!from) return `added a ${limit} of ${to} to ${place}`;
    return to
      ? `${verb} the ${limit} of ${place} from ${from} to ${to}`
      : `dropped the ${limit} of ${from} from ${place}`;
  };
  return [{ grade: gradeOf(side, order > 0), say }];
}

/** The bound that follows from the variant's other rules too, as a least count does from `required`. */
function impliedBound(end: "min" | "max", variant: Variant, { shapeOf }: Reader): Bound {
  const step = commonMultiple(variant.multiples);
  if (step) return nearestMultiple(end, variant[end], step);
  const { type, required, properties, unique, tuple } = variant;
  const { variants: others } = shapeOf(variant.rest);
  let count = variant[end].value;
  if (type === "object" && end === "min") count = Math.max(count, new Set(required).size);
  if (type === "object" && end === "max" && others.length === 0) count = Math.min(count, properties?.size ?? 0);
  if (unique && end === "max" && others.every(isLiteral)) count = Math.min(count, tuple.length + others.length);
  return { ...variant[end], value: count };
}

function nearestMultiple(end: "min" | "max", { value, exclusive }: Bound, step: number): Bound {
  if (!Number.isFinite(value) || (!exclusive && isMultiple(value, step))) return { value, exclusive };
  const inward = end === "min" ? 1 : -1;
  const times = isMultiple(value, step)
    ? Math.round(value / step) + inward
    : inward * Math.ceil((inward * value) / step);
  // 3 * 0.1 is 0.30000000000000004.
  return { value: Number.isInteger(step) ? times * step : Number((times * step).toPrecision(15)), exclusive: false };
}

/** The least number that all steps go into, such as 15 for 3 and 5. Undefined when there is none within reach. */
function commonMultiple(steps: readonly number[]): number | undefined {
  const [first, ...others] = steps.toSorted((a, b) => b - a);
  for (let times = 1; first !== undefined && times <= MAX_MULTIPLE_TRIED; times++) {
    if (others.every((step) => isMultiple(first * times, step))) return first * times;
  }
  return undefined;
}

function compareMultiples(base: Variant, head: Variant, side: Side): Difference[] {
  const isWithin = ({ multiples, min, max }: Variant, outer: Variant): boolean => {
    if (outer.multiples.length === 0) return true;
    const sure = [...multiples, commonMultiple(multiples), min.value === max.value ? min.value : undefined];
    return outer.multiples.every((step) => sure.some((own) => own !== undefined && isMultiple(own, step)));
  };
  const [losesNone, gainsNone] = [isWithin(base, head), isWithin(head, base)];
  if (losesNone && gainsNone) return [];
  const show = (variant: Variant): string => {
    const steps = variant.multiples.filter((step) => step !== 1);
    if (steps.length > 0) return `a multiple of ${steps.join(" and ")}`;
    return isInteger(variant) ? "an integer" : "any number";
  };
  const grade = (side === "input" ? losesNone : gainsNone) ? "compatible" : "breaking";
  return [{ grade, say: (place) => `changed ${place} from ${show(base)} to ${show(head)}` }];
}

function ownPatterns({ patterns, formats }: Variant, other: Variant): string[] {
  // An added or removed format is already reported, so the pattern that spells it out is not.
  const ownFormats = { formats: formats.filter((format) => !other.formats.includes(format)), patterns: [] };
  return patterns.filter(
    (pattern) =>
      other.patterns.includes(pattern) || !(restatesFormat(pattern, other) || restatesFormat(pattern, ownFormats)),
  );
}

function compareTexts(noun: string, base: readonly string[], head: readonly string[], side: Side): Difference[] {
  const dropped = base.filter((text) => !head.includes(text));
  const added = head.filter((text) => !base.includes(text));
  const show = (texts: string[]): string => texts.map((text) => code(text, 60)).join(" and ");
  if (dropped.length > 0 && added.length > 0) {
    return [
      { grade: "may", say: (place) => `changed the ${noun} of ${place} from ${show(dropped)} to ${show(added)}` },
    ];
  }
  if (added.length > 0)
    return [{ grade: gradeOf(side, true), say: (place) => `added the ${noun} ${show(added)} to ${place}` }];
  if (dropped.length === 0) return [];
  return [{ grade: gradeOf(side, false), say: (place) => `dropped the ${noun} ${show(dropped)} from ${place}` }];
}

function compareUniqueness(base: Variant, head: Variant, side: Side): Difference[] {
  if (base.unique === head.unique || (base.unique ? head : base).max.value < 2) return [];
  const verb = head.unique ? "rules out" : "allows";
  return [{ grade: gradeOf(side, head.unique), say: (place) => `now ${verb} repeated items in ${place}` }];
}
