import { load } from "js-yaml";
import type { Json } from "../../support/json.ts";

// The values that descriptions and errors give.

const QUOTED = /(?<![\w])(?:'([^'\n]{1,60})'|"([^"\n]{1,60})"|`([^`\n]{1,60})`)(?!\w)/g;
const LISTED =
  /(?:e\.g\.|such as|for example|example|one of|options?|values?|either|default(?:s to| is)?|(?:can|must|should) be)[,:]? +([^\n;()]{1,120}?)(?:\.(?:\s|$)|[\n;()]|$)|[(:] ?((?:[\w.-]+(?:, or |, | or | ?\| ?))+[\w.-]+)(?:\)|\.?$)/gi;

const MAX_EXAMPLES = 3;

/** The values that a piece of prose gives as examples or choices. */
export function valuesQuotedIn(prose: string): string[] {
  const text = prose.slice(0, 2000);
  const quoted = [...text.matchAll(QUOTED)].map((match) => match.slice(1).join(""));
  if (quoted.length > 0) return quoted;
  const listed = [...text.matchAll(LISTED)].flatMap(([, some, all]) => (some ?? all ?? "").split(/,? or |, ?| ?\| ?/));
  return listed
    .map((value) => value.trim())
    .filter((value) => /^\S+$/.test(value) && !/^(?:etc|e\.g|i\.e)\b/.test(value));
}

/** The lists and objects that a piece of prose writes out, as JSON, JavaScript or Python does. */
export function structuresIn(prose: string): Json[] {
  const text = prose.slice(0, 6000);
  const found: Json[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}]/g)) {
    if ("[{".includes(bracket)) start = depth++ === 0 ? index : start;
    else if (depth > 0 && --depth === 0) {
      const code = text.slice(start, index + 1);
      const value = parseLoosely(code);
      if (value && /["':\d]/.test(code)) found.push(value);
    }
  }
  return found.slice(0, MAX_EXAMPLES);
}

/** YAML takes bare keys, either quote and a last comma. */
function parseLoosely(code: string): Json | undefined {
  try {
    return JSON.parse(JSON.stringify(load(code.replace(/\s+/g, " "))));
  } catch {
    return undefined;
  }
}

/** The names that a piece of prose quotes, or begins the items of a list with. */
export function namesIn(prose: string): string[] {
  const found = prose.slice(0, 4000).matchAll(/(?<!\w)['"`]([a-z]\w+)['"`]|^\s*[*-] ([a-z]\w+)(?= ?[:(]|$)/gm);
  return [...new Set([...found].map(([, quoted, listed]) => quoted ?? listed ?? ""))];
}
