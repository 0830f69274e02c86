// A password may be an ordinary word that a server also lists, say in an enum. A run that was given the password
// records `***`, and a fork's run records the word. That is no change to the server.
import type { Contract } from "../record/contract.ts";
import { ANY_TOKEN, HIDDEN, hideLike } from "../record/hidden.ts";
import { memo } from "../support/collections.ts";
import { sha256 } from "../support/hash.ts";

/** What `Contract.hidden_values` keeps of a value. */
export const hintOf = (value: string): string => sha256(value).slice(0, 2);

export const isValueKey = (key: string | undefined): boolean => key === "enum" || key === "const";

/** A copy with each string replaced. `keys` lead to the string, less the indexes of lists. */
export function mapTexts<T>(value: T, replace: (text: string, keys: string[]) => string, keys: string[] = []): T {
  if (typeof value === "string") return replace(value, keys) as T;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, replace, keys)) as T;
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([key, inner]) => [key, mapTexts(inner, replace, [...keys, key])]);
  return Object.fromEntries(fields) as T;
}

/** `contract`, with `***` wherever it shows a text that `other` has in the same place with a secret hidden. */
export function hideLikeContract(contract: Contract, other: Contract): Contract {
  if (!JSON.stringify(other).includes(HIDDEN)) return contract;
  const [own, others] = [textsByPlace(contract), textsByPlace(other)];
  const replacements = new Map<string, string>();
  for (const [place, texts] of others) {
    const hints = isValueKey(place.split("\n").at(-1)) ? other.hidden_values : undefined;
    const hiddenTexts = [...texts].filter((text) => text.includes(HIDDEN) && !own.get(place)?.has(text));
    const shown = hiddenTexts.length > 0 ? [...(own.get(place) ?? [])].filter((text) => !texts.has(text)) : [];
    for (const hidden of hiddenTexts) {
      const same = hints
        ? shown.filter((text) => hints.includes(hintOf(text)) && hideLike(text, hidden, ANY_TOKEN) === hidden)
        : shown.filter((text) => hideLike(text, hidden) === hidden).slice(0, 1);
      for (const text of same) replacements.set(`${place}\n${text}`, hidden);
    }
  }
  return mapTexts(contract, (text, keys) => replacements.get(`${placeOf(keys)}\n${text}`) ?? text);
}

/** Such as a property's name and `enum`, which stay the same when a schema moves into a definition. */
const placeOf = (keys: string[]): string => keys.slice(-2).join("\n");

function textsByPlace(contract: Contract): Map<string, Set<string>> {
  const texts = new Map<string, Set<string>>();
  mapTexts(contract, (text, keys) => {
    memo(texts, placeOf(keys), () => new Set()).add(text);
    return text;
  });
  return texts;
}
