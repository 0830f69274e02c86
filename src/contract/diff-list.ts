import type { Remark, SubjectChange } from "./changes.ts";
import { pairRenames, type Traits } from "./renames.ts";
import { code } from "./wording.ts";

/** How to compare one of a server's lists. */
interface ListKind<T> {
  /** Starts each sentence, before the item's name. Tools need none. */
  prefix: string;
  /** What clients ask for it by. */
  nameOf(item: T): string;

  traitsOf(item: T): Traits;
  compare(base: T, head: T): Remark[];
  /** Added to a break in an item that no fixture uses under any of these names. */
  untested(names: string[]): string | undefined;
}

/** Removals, renames, changes and additions. A rename is one break, plus what changed inside the item. */
export function diffList<T>(base: T[], head: T[], kind: ListKind<T>): SubjectChange[] {
  const { nameOf, traitsOf } = kind;
  const byName = (items: T[]): Map<string, T> => new Map(items.map((item) => [nameOf(item), item]));
  const [before, after] = [byName(base), byName(head)];
  const onlyIn = (items: Map<string, T>, others: Map<string, T>): T[] =>
    [...items].filter(([name]) => !others.has(name)).map(([, item]) => item);
  const added = onlyIn(after, before);
  const renames = pairRenames(onlyIn(before, after), added, traitsOf);
  const successors = new Set(renames.values());

  function about(item: T, remarks: Remark[], counterpart = item): SubjectChange[] {
    const subject = nameOf(item);
    return remarks.map((remark) => ({
      ...remark,
      subject,
      opening: kind.prefix + code(subject),
      aside: remark.severity === "breaking" ? kind.untested([subject, nameOf(counterpart)]) : undefined,
    }));
  }

  const changes = [...before].flatMap(([name, old]) => {
    const current = after.get(name) ?? renames.get(old);
    if (!current) return about(old, [{ severity: "breaking", text: "was removed" }]);
    const inside = about(current, kind.compare(old, current), old);
    const { address } = traitsOf(old);
    if (after.has(name) || (address && address === traitsOf(current).address)) return inside;
    return [
      ...about(old, [{ severity: "breaking", text: `was renamed to ${code(nameOf(current))}` }], current),
      ...inside,
    ];
  });
  const additions = added.filter((item) => !successors.has(item));
  return [...changes, ...additions.flatMap((item) => about(item, [{ severity: "compatible", text: "was added" }]))];
}
