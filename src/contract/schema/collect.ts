import { extendPath } from "../../json-schema/walk.ts";
import { memo } from "../../support/collections.ts";
import { type Difference, isBreaking } from "./difference.ts";
import type { Need, Pair } from "./explore.ts";

export interface PlacedDifference extends Difference {
  path: string;
  /** The innermost branch of a union that it is in. */
  branch?: string;
}

type Visit = Pick<PlacedDifference, "path" | "branch"> & { isSure: boolean };

/** The differences to report. Of a union's branches, the least changed counts. A shared schema is reported once. */
export function collectDifferences(pairs: Pair[]): PlacedDifference[] {
  const broken = spread(pairs, ({ differences }) => differences.some(isBreaking));
  const changed = spread(pairs, ({ differences }) => differences.length > 0);
  const distance = ({ differences, needs }: Pair): number =>
    differences.length + needs.filter(({ options }) => options.every((option) => changed.has(option))).length;
  const leastChangedFirst = (a: Pair, b: Pair): number =>
    Number(broken.has(a)) - Number(broken.has(b)) ||
    Number(changed.has(a)) - Number(changed.has(b)) ||
    distance(a) - distance(b);

  const found: PlacedDifference[] = [];
  const visits = new Map<Pair, Visit>(pairs.slice(0, 1).map((root) => [root, { path: "", isSure: true }]));
  for (const [{ differences, needs }, { path, isSure, branch }] of visits) {
    for (const difference of differences) {
      const grade = difference.grade === "breaking" && !isSure ? "may" : difference.grade;
      found.push({ ...difference, grade, branch, path: extendPath(path, difference.step ?? "") });
    }
    for (const { step, options, hasListedValues, branch: inner = branch } of needs) {
      const [best] = options.toSorted(leastChangedFirst);
      if (!best || !changed.has(best)) continue;
      // With several options a break is not certain: together they may accept what no single one does.
      const isAlone = options.length === 1 && !hasListedValues;
      const visit = memo(visits, best, () => ({
        path: extendPath(path, step),
        isSure: isSure && isAlone,
        branch: inner,
      }));
      // What several branches share is in none of them alone.
      if (visit.branch !== inner && visit.path === extendPath(path, step)) visit.branch = undefined;
    }
  }
  return found;
}

/** The pairs that have a fault of their own, or a need whose options all have one. A cycle alone is no fault. */
function spread(pairs: Pair[], hasOwnFault: (pair: Pair) => boolean): Set<Pair> {
  const waiting = new Map<Pair, { owner: Pair; need: Need }[]>();
  for (const owner of pairs) {
    for (const need of owner.needs)
      for (const option of need.options) memo(waiting, option, () => []).push({ owner, need });
  }
  const faulty = new Set(pairs.filter(hasOwnFault));
  const faultyOptions = new Map<Need, number>();
  for (const pair of faulty) {
    for (const { owner, need } of waiting.get(pair) ?? []) {
      faultyOptions.set(need, (faultyOptions.get(need) ?? 0) + 1);
      if (faultyOptions.get(need) === need.options.length) faulty.add(owner);
    }
  }
  return faulty;
}
