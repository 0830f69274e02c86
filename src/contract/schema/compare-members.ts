import { editOf, pairRenames, type Traits } from "../renames.ts";
import { code } from "../wording.ts";
import { type Context, type Difference, gradeOf, type Member, type Side } from "./difference.ts";
import type { Normaliser } from "./normalise.ts";
import { isAnything, itemOf, propertyOf, type Schemas, type Variant } from "./variant.ts";

const STRING = { type: "string" };

const WORDS = {
  input: {
    removed: "no longer accepts",
    added: "now accepts an optional",
    required: "now requires",
    optional: "no longer requires",
  },
  output: {
    removed: "no longer returns",
    added: "now also returns",
    required: "now always returns",
    optional: "no longer always returns",
  },
};

interface MemberComparison {
  differences: Difference[];
  members: Member[];
}

export function compareItems(base: Variant, head: Variant): MemberComparison {
  const reach = Math.min(base.max.value, head.max.value);
  const listed = Math.max(base.tuple.length, head.tuple.length);
  const members: Member[] = [];
  for (let index = 0; index <= listed && index < reach; index++) {
    members.push({ step: index < listed ? `[${index}]` : "[]", base: itemOf(base, index), head: itemOf(head, index) });
  }
  return { differences: [], members };
}

/** `declaredBefore`: names that another branch of base's union declares, and that are therefore not new. */
export function compareProperties(
  base: Variant,
  head: Variant,
  context: Context,
  declaredBefore: ReadonlySet<string>,
): MemberComparison {
  const { side } = context;
  const words = WORDS[side];
  const { differences, members } = compareUndeclared(base, head, context);
  const [wasRequired, isRequired] = [requiredIn(base, context.base), requiredIn(head, context.head)];
  const names = new Set([
    ...(base.properties?.keys() ?? []),
    ...(head.properties?.keys() ?? []),
    ...wasRequired,
    ...isRequired,
  ]);
  const hasRoom = hasRoomForProperties(base, context);
  const renames = renamedProperties(base, head, context, declaredBefore);
  for (const successor of renames.values()) names.delete(successor);
  for (const name of names) {
    const report = (grade: Difference["grade"], verb: string, ending = ""): void => {
      differences.push({ grade, step: `.${name}`, say: (place) => `${verb} ${place}${ending}` });
    };
    const [before, after] = [base.properties?.get(name), head.properties?.get(name)];
    const existed = before !== undefined && !isNothing(before, context.base);
    const exists = after !== undefined && !isNothing(after, context.head);
    const successor = renames.get(name);
    if (successor !== undefined) {
      const say = (place: string): string => `renamed ${place} to ${code(successor)}`;
      differences.push({ grade: "breaking", step: `.${name}`, say, cause: side + editOf(name, successor) });
      members.push({ step: `.${successor}`, base: propertyOf(base, name), head: propertyOf(head, successor) });
    } else if (existed && side === "input" && !head.properties && !isNothing(head.rest, context.head)) {
      // An object that became free-form, or a map, still takes the property.
      report("routing", "no longer describes");
      if (isRequired.has(name) && !wasRequired.has(name)) report("breaking", words.required);
      if (head.rest.length > 0) members.push({ step: `.${name}`, base: before, head: head.rest });
    } else if (existed && !exists) {
      report("breaking", words.removed);
    } else if (exists && !before && hasRoom && !wasRequired.has(name) && !declaredBefore.has(name)) {
      if (side === "input" && isRequired.has(name)) report("breaking", words.required);
      else if (side === "input" || !isNothing(base.rest, context.base)) report("compatible", words.added);
      else report("breaking", words.added, ", which a client that still has the old, closed schema refuses");
    } else {
      const narrows = isRequired.has(name);
      if (narrows !== wasRequired.has(name)) report(gradeOf(side, narrows), narrows ? words.required : words.optional);
      if (before || after)
        members.push({ step: `.${name}`, base: propertyOf(base, name), head: propertyOf(head, name) });
    }
  }
  return { differences, members };
}

/**
 * Whether a new property is only an addition. Clients do not send undeclared arguments.
 * But in a map or a free-form object they choose the names, so declaring one gives it new rules.
 */
function hasRoomForProperties(base: Variant, context: Context): boolean {
  const { variants } = context.base.shapeOf(base.rest);
  return (
    variants.length === 0 || (isAnything(variants) && (base.properties !== undefined || context.side === "output"))
  );
}

/** The new name of each property that went while another of its kind came. Either way, that is a break. */
function renamedProperties(
  base: Variant,
  head: Variant,
  context: Context,
  declaredBefore: ReadonlySet<string>,
): Map<string, string> {
  const onlyIn = (variant: Variant, reader: Normaliser, other: Variant): Traits[] =>
    [...(variant.properties ?? [])]
      .filter(([name]) => !other.properties?.has(name))
      .flatMap(([name, schemas]) => {
        const { variants, notes } = reader.shapeOf(schemas);
        const types = [...new Set(variants.map(({ type }) => type))].sort();
        const description = notes.find(({ keyword }) => keyword === "description")?.text;
        const form = `${types} ${variant.required.includes(name)}`;
        return types.length > 0 ? [{ name, description, form, inputs: [] }] : [];
      });
  const removed = onlyIn(base, context.base, head);
  if (removed.length === 0) return new Map();
  const added = onlyIn(head, context.head, base).filter(({ name }) => !declaredBefore.has(name));
  return new Map(
    Array.from(
      pairRenames(removed, added, (traits) => traits),
      ([old, current]) => [old.name, current.name],
    ),
  );
}

/** A closed object that needs as many properties as it declares needs each of them. */
function requiredIn({ required, properties, min, rest }: Variant, normaliser: Normaliser): Set<string> {
  const needsAll = properties && min.value >= properties.size && isNothing(rest, normaliser);
  return new Set([...required, ...(needsAll ? properties.keys() : [])]);
}

function compareUndeclared(base: Variant, head: Variant, context: Context): MemberComparison {
  const [wasClosed, isClosed] = [isNothing(base.rest, context.base), isNothing(head.rest, context.head)];
  const members: Member[] = wasClosed || isClosed ? [] : [{ step: ".*", base: base.rest, head: head.rest }];
  if (base.propertyNames.length + head.propertyNames.length > 0) {
    // A rule for names can only refuse those that a closed object declares.
    const [inner, isInnerClosed] = context.side === "input" ? [base, wasClosed] : [head, isClosed];
    const names = isInnerClosed ? { enum: [...(inner.properties?.keys() ?? [])] } : STRING;
    members.push({ step: ".<key>", base: [names, ...base.propertyNames], head: [names, ...head.propertyNames] });
  }
  return { differences: wasClosed === isClosed ? [] : [changedClosure(isClosed, context.side)], members };
}

function changedClosure(isClosed: boolean, side: Side): Difference {
  const verbs = side === "input" ? ["now refuses", "now allows"] : ["no longer returns", "can now return"];
  return {
    grade: gradeOf(side, isClosed),
    say: (place) => `${verbs[isClosed ? 0 : 1]} undeclared properties in ${place}`,
  };
}

function isNothing(schemas: Schemas, normaliser: Normaliser): boolean {
  return normaliser.shapeOf(schemas).variants.length === 0;
}
