import { groupBy } from "../support/collections.ts";

export interface Pairing<T> {
  /** For each head item that has one, its counterpart on base. */
  baseOf: Map<T, T>;
  /** Base items with no counterpart. */
  gone: T[];
}

/** Pairs items by the first key on which they agree, trying the keys in order. A key of undefined never agrees. */
export function pairBy<T>(base: T[], head: T[], keys: ((item: T) => string | undefined)[]): Pairing<T> {
  const baseOf = new Map<T, T>();
  const unpaired = new Set(base);
  for (const keyOf of keys) {
    if (unpaired.size === 0) break;
    const waiting = groupBy([...unpaired].reverse(), keyOf);
    waiting.delete(undefined);
    for (const item of head) {
      const partner = baseOf.has(item) ? undefined : waiting.get(keyOf(item))?.pop();
      if (partner === undefined) continue;
      baseOf.set(item, partner);
      unpaired.delete(partner);
    }
  }
  return { baseOf, gone: [...unpaired] };
}
