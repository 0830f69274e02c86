import type { Contract, Coverage, Primitive } from "../record/contract.ts";
import type { CaseRecord, ServerRecord } from "../record/run.ts";
import { fitsTemplate } from "./uri-template.ts";

/** The names and URIs that cases asked a server for, whether or not it lists them. */
export interface Usage {
  tools: Set<string>;
  resources: Set<string>;
  prompts: Set<string>;
}

export function usageOf(server: ServerRecord, cases: CaseRecord[]): Usage {
  const used: Record<Primitive, Set<string>> = { tool: new Set(), resource: new Set(), prompt: new Set() };
  for (const { mode, servers, steps, models } of cases) {
    if (mode !== "live" || !servers.includes(server.id)) continue;
    for (const step of steps) {
      const ranHere = step.mode === "live" && step.status !== "skip" && (step.server ?? server.id) === server.id;
      if (ranHere && step.kind !== "say") used[step.kind].add(step.tool);
    }
    for (const turn of models?.transcript ?? []) {
      if (turn.role === "tool" && !turn.call.stubbed) used[turn.call.primitive ?? "tool"].add(turn.call.name);
    }
  }
  return { tools: used.tool, resources: used.resource, prompts: used.prompt };
}

export function coverageOf(servers: ServerRecord[], cases: CaseRecord[]): Coverage {
  const coverage: Coverage = { tools: 0, tools_covered: 0, tool_list_bytes: 0, unused: [] };
  const casesOf = new Map(servers.map(({ id }): [string, CaseRecord[]] => [id, []]));
  for (const record of cases) for (const id of record.servers) casesOf.get(id)?.push(record);
  for (const server of servers) {
    const { contract } = server;
    if (!contract) continue;
    const unused = unusedIn(contract, usageOf(server, casesOf.get(server.id) ?? []));
    coverage.tools += contract.tools.length;
    coverage.tools_covered += contract.tools.length - unused.tools.length;
    coverage.tool_list_bytes += toolListBytes(contract);
    if (Object.values(unused).some((names) => names.length > 0)) coverage.unused.push({ server: server.id, ...unused });
  }
  return coverage;
}

function unusedIn(contract: Contract, used: Usage): Record<keyof Usage, string[]> {
  const read = [...used.resources];
  const templates = contract.resource_templates.map(({ uriTemplate }) => uriTemplate);
  return {
    tools: contract.tools.map(({ name }) => name).filter((name) => !used.tools.has(name)),
    resources: [
      ...contract.resources.map(({ uri }) => uri).filter((uri) => !used.resources.has(uri)),
      ...templates.filter((template) => !read.some((uri) => fitsTemplate(uri, template))),
    ],
    prompts: contract.prompts.map(({ name }) => name).filter((name) => !used.prompts.has(name)),
  };
}

/** The size of the tool definitions as compact JSON. `_meta` is for hosts, so a model does not pay for it. */
export function toolListBytes({ tools }: Contract): number {
  return tools.length === 0 ? 0 : Buffer.byteLength(JSON.stringify(tools.map(({ _meta, ...tool }) => tool)));
}
