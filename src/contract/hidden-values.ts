// A password may be an ordinary word that a server also lists, say in an enum. A run that was given the password
// records `***`, and a fork's run records the word. That is no change to the server.
import type { Contract } from "../record/contract.ts";
import { ANY_TOKEN, HIDDEN, hideLike } from "../record/hidden.ts";
import { memo } from "../support/collections.ts";
import { sha256 } from "../support/hash.ts";

/** The strings of a contract, by their place. */
type Texts = Map<string, Set<string>>;

/** What `Contract.hidden_values` keeps of a value. */
export const hintOf = (value: string): string => sha256(value).slice(0, 2);

export const isValueKey = (key: string | undefined): boolean => key === "enum" || key === "const";

/** Such as a property's name and `enum`, which stay the same when a schema moves into a definition. */
const placeOf = (keys: string[]): string => keys.slice(-2).join("\n");

/** A copy with each string replaced. `keys` lead to the string, less the indexes of lists. */
export function mapTexts<T>(value: T, replace: (text: string, keys: string[]) => string, keys: string[] = []): T {
  if (typeof value === "string") return replace(value, keys) as T;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, replace, keys)) as T;
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([key, inner]) => [key, mapTexts(inner, replace, [...keys, key])]);
  return Object.fromEntries(fields) as T;
}

/** Both contracts, with `***` wherever one shows a text that the other has in the same place with a secret hidden. */
export function withSameHidden(base: Contract, head: Contract): [Contract, Contract] {
  const [before, after] = [textsByPlace(base), textsByPlace(head)];
  return [hideIn(base, before, after, head.hidden_values), hideIn(head, after, before, base.hidden_values)];
}

function hideIn(contract: Contract, own: Texts, others: Texts, hiddenValues: string[] | undefined): Contract {
  const replacements = new Map<string, string>();
  for (const [place, texts] of others) {
    const hints = isValueKey(place.split("\n").at(-1)) ? hiddenValues : undefined;
    const hiddenTexts = [...texts].filter((text) => text.includes(HIDDEN));
    const shown = hiddenTexts.length > 0 ? [...(own.get(place) ?? [])].filter((text) => !texts.has(text)) : [];
    for (const hidden of hiddenTexts.filter((text) => !own.get(place)?.has(text))) {
      const same = hints
        ? shown.filter((text) => hints.includes(hintOf(text)) && hideLike(text, hidden, ANY_TOKEN) === hidden)
        : shown.filter((text) => hideLike(text, hidden) === hidden).slice(0, 1);
      for (const text of same) replacements.set(`${place}\n${text}`, hidden);
    }
  }
  if (replacements.size === 0) return contract;
  return mapTexts(contract, (text, keys) => replacements.get(`${placeOf(keys)}\n${text}`) ?? text);
}

function textsByPlace(contract: Contract): Texts {
  const texts: Texts = new Map();
  const queue: [unknown, string[]][] = [[contract, []]];
  for (const [value, keys] of queue) {
    if (typeof value === "string") memo(texts, placeOf(keys), () => new Set()).add(value);
    if (typeof value !== "object" || value === null) continue;
    for (const [key, inner] of Object.entries(value)) {
      queue.push([inner, Array.isArray(value) ? keys : [...keys.slice(-1), key]]);
    }
  }
  return texts;
}
