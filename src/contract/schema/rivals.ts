import { memo } from "../../support/collections.ts";
import type { Normaliser } from "./normalise.ts";
import { isLiteral, type Variant } from "./variant.ts";

/** An object's constant properties, such as `kind: "cat"`, which tell apart the branches of a union. */
export type Tags = [name: string, value: Variant["literal"]][];

export function tagsOf({ properties }: Variant, normaliser: Normaliser): Tags {
  return [...(properties ?? [])]
    .flatMap(([name, schemas]): Tags => {
      const [only, another] = normaliser.shapeOf(schemas).variants;
      return only && !another && isLiteral(only) ? [[name, only.literal]] : [];
    })
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Whether the variant limits one of the tag properties to other values than the tag's. */
export function refusesTags({ properties }: Variant, tags: Tags, { shapeOf, spend }: Normaliser): boolean {
  return tags.some(([name, value]) => {
    const { variants } = shapeOf(properties?.get(name) ?? []);
    spend(variants.length);
    return variants.length > 0 && variants.every((variant) => isLiteral(variant) && variant.literal !== value);
  });
}

/**
 * Indexes a union, so that a large one is not compared all against all. The rivals of a variant are those of its type,
 * less other literals and objects with other values for the same tags.
 */
export function indexRivals(
  variants: Iterable<Variant>,
  tags: (variant: Variant) => Tags,
): (variant: Variant, itsTags: Tags) => Variant[] {
  const literals = new Map<Variant["literal"], Variant[]>();
  const byType = new Map<string, Map<string, Map<string, Variant[]>>>();
  const keysOf = (pairs: Tags): [string, string] => [
    JSON.stringify(pairs.map(([name]) => name)),
    JSON.stringify(pairs),
  ];
  for (const variant of variants) {
    if (isLiteral(variant)) {
      memo(literals, variant.literal, () => []).push(variant);
    } else {
      const [names, values] = keysOf(tags(variant));
      const byNames = memo(byType, variant.type, () => new Map());
      const byValues = memo(byNames, names, () => new Map<string, Variant[]>());
      memo(byValues, values, (): Variant[] => []).push(variant);
    }
  }
  return (variant, itsTags) => {
    const [names, values] = keysOf(itsTags);
    const others = [...(byType.get(variant.type) ?? [])].flatMap(([theirNames, byValues]) =>
      theirNames === names ? (byValues.get(values) ?? []) : [...byValues.values()].flat(),
    );
    return [...(literals.get(variant.literal) ?? []), ...others];
  };
}
