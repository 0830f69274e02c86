import { memo } from "../../support/collections.ts";
import { schemaFingerprint } from "./fingerprint.ts";
import type { Normaliser } from "./normalise.ts";
import { indexRivals, type Tags, tagsOf } from "./rivals.ts";
import type { JsonType } from "./spelling.ts";
import { intersect, propertyOf, type Unmodelled, type Variant, weightOf } from "./variant.ts";

export interface Reader extends Normaliser {
  /** The variant's unmodelled rules: the keyword of each, by its fingerprint. */
  rulesOf(variant: Variant): Map<string, string>;
}

export function createReader(normaliser: Normaliser): Reader {
  const fingerprints = new Map<Unmodelled, string>();
  const overlaps = new Map<Unmodelled, Set<JsonType>>();
  const applies = (rule: Unmodelled, type: JsonType): boolean =>
    !rule.branches || memo(overlaps, rule, () => overlappingTypes(rule.branches ?? [], normaliser)).has(type);
  return {
    ...normaliser,
    rulesOf: ({ type, unmodelled }) =>
      new Map(
        unmodelled
          .filter((rule) => applies(rule, type))
          .map((rule) => [memo(fingerprints, rule, () => schemaFingerprint(rule.schema, normaliser)), rule.keyword]),
      ),
  };
}

/** The keywords of the rules that only one of the two has. */
export function differingRules(a: Map<string, string>, b: Map<string, string>): string[] {
  const differing = [...a, ...b].filter(([print]) => !a.has(print) || !b.has(print));
  return [...new Set(differing.map(([, keyword]) => keyword))];
}

/** The types of which a value might fit two branches. */
function overlappingTypes(branches: (readonly Variant[])[], normaliser: Normaliser): Set<JsonType> {
  const types = new Set<JsonType>();
  const branchOf = new Map<Variant, number>();
  for (const [index, variants] of branches.entries()) {
    for (const variant of variants) if (memo(branchOf, variant, () => index) !== index) types.add(variant.type);
  }
  const requiredTags = (variant: Variant): Tags =>
    tagsOf(variant, normaliser).filter(([name]) => variant.required.includes(name));
  const rivalsOf = indexRivals(branchOf.keys(), requiredTags);
  for (const [variant, index] of branchOf) {
    if (types.has(variant.type)) continue;
    const overlaps = (rival: Variant): boolean => {
      normaliser.spend(weightOf(rival));
      return branchOf.get(rival) !== index && !areDisjoint(variant, rival, normaliser);
    };
    if (rivalsOf(variant, requiredTags(variant)).some(overlaps)) types.add(variant.type);
  }
  return types;
}

function areDisjoint(a: Variant, b: Variant, { shapeOf }: Normaliser): boolean {
  const both = intersect(a, b);
  return !both || both.required.some((name) => shapeOf(propertyOf(both, name)).variants.length === 0);
}
