import type { Primitive } from "../../record/contract.ts";
import type { Call } from "../../record/transcript.ts";
import { clip, count } from "../../support/words.ts";
import type { NamedContract } from "./read-servers.ts";

/** Characters for the definitions of what was not used. */
const CATALOG_LIMIT = 40_000;
const USED_ENTRY_LIMIT = 8_000;
const SHORTEST_ENTRY = 100;

interface Entry {
  kind: Primitive;
  /** As a call names it. */
  name: string;
  line: string;
}

/** Gives the function that lists the servers' primitives for a judge, with room first for those that were called. */
export function createCatalog(servers: NamedContract[]): (calls: Call[]) => string {
  const entries = servers.flatMap(entriesOf);
  return (calls) => {
    if (entries.length === 0) return "(none)";
    const called = new Set(calls.map(({ primitive = "tool", name }) => `${primitive} ${name}`));
    const isUsed = ({ kind, name }: Entry): boolean => called.has(`${kind} ${name}`);
    if (entries.reduce((sum, { line }) => sum + line.length, 0) <= CATALOG_LIMIT) {
      return entries.map(({ line }) => line).join("\n");
    }
    return shortened(
      entries.filter(isUsed),
      entries.filter((entry) => !isUsed(entry)),
    );
  };
}

function shortened(used: Entry[], unused: Entry[]): string {
  // A server may list thousands of resources, which must not crowd out its tools.
  const resourcesLast = unused.toSorted((a, b) => Number(a.kind === "resource") - Number(b.kind === "resource"));
  const shown = resourcesLast.slice(0, CATALOG_LIMIT / SHORTEST_ENTRY);
  const share = Math.floor(CATALOG_LIMIT / shown.length);
  const leftOut = unused.length - shown.length;
  return [
    `(This list is shortened: a long definition ends in "…"${leftOut ? `, and ${count(leftOut, "unused entry is", "unused entries are")} left out` : ""}.)`,
    ...used.map(({ line }) => clip(line, USED_ENTRY_LIMIT)),
    ...shown.map(({ line }) => clip(line, share)),
  ].join("\n");
}

function entriesOf({ name: server, contract }: NamedContract): Entry[] {
  // As JSON, so that a description cannot start a line of its own.
  const entry = (kind: Primitive, name: string, details: object): Entry => ({
    kind,
    name,
    line: `${kind} ${JSON.stringify(name)} on ${JSON.stringify(server)}: ${JSON.stringify(details)}`,
  });
  return [
    ...contract.tools.map(({ name, description, inputSchema }) => entry("tool", name, { description, inputSchema })),
    ...contract.prompts.map(({ name, description, arguments: args }) =>
      entry("prompt", name, { description, arguments: args }),
    ),
    ...contract.resource_templates.map(({ uriTemplate, name, description }) =>
      entry("resource", uriTemplate, { name, description }),
    ),
    ...contract.resources.map(({ uri, name, description }) => entry("resource", uri, { name, description })),
  ];
}
