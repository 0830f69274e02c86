import type { Contract } from "../record/contract.ts";
import type { Redactor } from "../record/redaction.ts";
import { maskLiterals, maskPatterns, maskText, type Volatile } from "../record/volatile.ts";

/** Text for readers, in which a timestamp or a UUID is no promise. */
const PROSE_KEYS = new Set(["description", "title", "instructions", "default"]);
/** Redacting these would rename things: `postgres` is a common password, and a common part of a tool's name. */
const NAMING_KEYS = new Set(["name", "required", "type"]);

/** The contract as a record keeps it: without secrets, and the same in every run of an unchanged server. */
export function recordedContract(contract: Contract, redactor: Redactor, volatile: Volatile): Contract {
  const clean = (text: string, key: string): string => {
    if (NAMING_KEYS.has(key) && /^[a-z_-]+$/i.test(text)) return text;
    const redacted = redactor.text(text);
    if (PROSE_KEYS.has(key)) return maskText(redacted, volatile);
    return maskLiterals(
      key === "const" || key === "enum" ? maskPatterns(redacted, volatile.patterns) : redacted,
      volatile.literals,
    );
  };
  const cleanField = (key: string, value: unknown): unknown => {
    if (typeof value === "string") return clean(value, key);
    if (Array.isArray(value)) return value.map((item) => cleanField(key, item));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, cleanField(name, inner)]));
  };
  return { ...(cleanField("", contract) as Contract), keeps_meta: true };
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
