import { memo } from "../support/collections.ts";
import { wordsOf } from "../support/words.ts";

/** What an item is known by, apart from its identifier. */
export interface Traits {
  name: string;
  /** Where it is reached, if its identifier can change without that changing. */
  address?: string;
  description?: string;
  title?: string;
  /** Its arguments' names. */
  inputs: string[];
  /** Of a property: its types, and whether it is required. */
  form?: string;
}

type Keys = (traits: Traits) => string[];

/** A description this long is the same one even when its first word changed. */
const TELLING_DESCRIPTION_LENGTH = 50;

const address: Keys = (traits) => [traits.address ?? ""];
const wholeName: Keys = ({ name }) => [wordsOf(name).join("")];
const shortenedName: Keys = ({ name }) => {
  const words = wordsOf(name);
  return [words.slice(1), words.slice(2), words.slice(0, -1)].map((part) => part.join(""));
};
const description: Keys = (traits) => [wordsOf(traits.description).join(" ")];
const title: Keys = (traits) => [wordsOf(traits.title).join(" ")];
const descriptionTail: Keys = (traits) =>
  [wordsOf(traits.description).slice(1).join(" ")].filter(({ length }) => length >= TELLING_DESCRIPTION_LENGTH);
const severalInputs: Keys = ({ inputs }) => (inputs.length > 1 ? [inputs.toSorted().join(" ")] : []);

/** Many unrelated properties have one form, so their descriptions must start alike too, if they have any. */
const form: Keys = (traits) => (traits.form ? [`${traits.form} ${wordsOf(traits.description).slice(0, 2)}`] : []);
const formAndFirstWord: Keys = (traits) =>
  traits.form ? [`${traits.form} ${wordsOf(traits.name)[0]} ${wordsOf(traits.description)[0]}`] : [];

/** Signs of a rename, strongest first: the keys of the old item, and the keys of the new one that must meet them. */
const SIGNS: [Keys, Keys][] = [
  [address, address],
  [wholeName, wholeName],
  [description, description],
  [title, title],
  [wholeName, shortenedName],
  [shortenedName, wholeName],
  [descriptionTail, descriptionTail],
  [severalInputs, severalInputs],
  [formAndFirstWord, formAndFirstWord],
  [form, form],
];

/** The words that a new name drops and adds, so that `startRef` to `startTarget` is the edit of `ref` to `target`. */
export function editOf(oldName: string, newName: string): string {
  const [before, after] = [wordsOf(oldName), wordsOf(newName)];
  const [dropped, added] = [
    before.filter((word) => !after.includes(word)),
    after.filter((word) => !before.includes(word)),
  ];
  return JSON.stringify(dropped.length > 0 && added.length > 0 ? [dropped, added] : [oldName, newName]);
}

/** The new item for each removed one that some sign ties to it and to no other. Keys keep this linear. */
export function pairRenames<T>(removed: T[], added: T[], traitsOf: (item: T) => Traits): Map<T, T> {
  const renames = new Map<T, T>();
  const [gone, fresh] = [new Set(removed), new Set(added)];
  const index = (items: Set<T>, keysOf: Keys): Map<string, Set<T>> => {
    const byKey = new Map<string, Set<T>>();
    for (const item of items)
      for (const key of keysOf(traitsOf(item))) if (key) memo(byKey, key, () => new Set()).add(item);
    return byKey;
  };
  for (const [oldKeys, newKeys] of SIGNS) {
    const candidates = index(fresh, newKeys);
    for (const [key, olds] of index(gone, oldKeys)) {
      const news = candidates.get(key);
      if (olds.size !== 1 || news?.size !== 1) continue;
      const [old, successor] = [...olds, ...news] as [T, T];
      if (gone.has(old) && fresh.delete(successor) && gone.delete(old)) renames.set(old, successor);
    }
  }
  return renames;
}
