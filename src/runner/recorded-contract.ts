import { hintOf, isValueKey, mapTexts } from "../contract/hidden-values.ts";
import type { Contract } from "../record/contract.ts";
import type { Redactor } from "../record/redaction.ts";
import { maskLiterals, maskPatterns, maskText, type Volatile } from "../record/volatile.ts";

/** Text for readers, in which a timestamp or a UUID is no promise. */
const PROSE_KEYS = new Set(["description", "title", "instructions", "default", "error"]);
/** Redacting these would rename things: `postgres` is a common password, and a common part of a tool's name. */
const NAMING_KEYS = new Set(["name", "required", "type"]);

/** The contract as a record keeps it: without secrets, and the same in every run of an unchanged server. */
export function recordedContract(contract: Contract, redactor: Redactor, volatile: Volatile): Contract {
  const hints = new Set<string>();
  const clean = (text: string, keys: string[]): string => {
    const key = keys.at(-1) ?? "";
    const isName = NAMING_KEYS.has(key) || (keys[0] === "refusals" && key !== "fault");
    if (isName && /^[a-z_-]+$/i.test(text)) return text;
    const redacted = redactor.text(text);
    if (isValueKey(key) && redacted !== text) hints.add(hintOf(text));
    // A view's URI must stay as it is in the list of resources.
    const isProse = PROSE_KEYS.has(key) || (keys[1] === "_meta" && !text.includes("://"));
    if (isProse) return maskText(redacted, volatile);
    return maskLiterals(isValueKey(key) ? maskPatterns(redacted, volatile.patterns) : redacted, volatile.literals);
  };
  return { ...mapTexts(contract, clean), keeps_meta: true, hidden_values: [...hints] };
}

/** All that either lists. One server may list different things when it is started on different files. */
export function uniteContracts(first: Contract, second: Contract): Contract {
  const unite = <T>(own: T[], other: T[], keyOf: (item: T) => string): T[] => {
    const known = new Set(own.map(keyOf));
    return [...own, ...other.filter((item) => !known.has(keyOf(item)))];
  };
  return {
    ...first,
    tools: unite(first.tools, second.tools, ({ name }) => name),
    prompts: unite(first.prompts, second.prompts, ({ name }) => name),
    resources: unite(first.resources, second.resources, ({ uri }) => uri),
    resource_templates: unite(first.resource_templates, second.resource_templates, ({ uriTemplate }) => uriTemplate),
    views: first.views || second.views ? unite(first.views ?? [], second.views ?? [], ({ uri }) => uri) : undefined,
    refusals: first.refusals && unite(first.refusals, second.refusals ?? [], (refusal) => JSON.stringify(refusal)),
    hidden_values: first.hidden_values && unite(first.hidden_values, second.hidden_values ?? [], (hash) => hash),
  };
}
