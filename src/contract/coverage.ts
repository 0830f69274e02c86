import type { Contract, Coverage, Primitive } from "../record/contract.ts";
import type { CaseRecord, ServerRecord, StepRecord } from "../record/run.ts";
import { isJsonObject } from "../support/json.ts";
import { fitsTemplate } from "./uri-template.ts";

/** The names and URIs that cases asked a server for, whether or not it lists them. */
export interface Usage {
  tools: Set<string>;
  resources: Set<string>;
  prompts: Set<string>;
  /** What reading each resource gave, where the record says. */
  mimeTypes: Map<string, string[]>;
}

const PRIMITIVE_OF_METHOD = new Map<string, Primitive>([
  ["tools/call", "tool"],
  ["resources/read", "resource"],
  ["prompts/get", "prompt"],
]);

export function usageOf(server: ServerRecord, cases: CaseRecord[]): Usage {
  const used: Record<Primitive, Set<string>> = { tool: new Set(), resource: new Set(), prompt: new Set() };
  const mimeTypes: Usage["mimeTypes"] = new Map();
  for (const { mode, servers, steps, models } of cases) {
    if (mode !== "live" || !servers.includes(server.id)) continue;
    for (const step of steps) {
      const ranHere = step.mode === "live" && step.status !== "skip" && (step.server ?? server.id) === server.id;
      const target = ranHere ? targetOf(step) : undefined;
      if (!target) continue;
      used[target.primitive].add(target.name);
      if (step.mime_types) mimeTypes.set(target.name, [...(mimeTypes.get(target.name) ?? []), ...step.mime_types]);
    }
    for (const turn of models?.transcript ?? []) {
      if (turn.role === "tool" && !turn.call.stubbed) used[turn.call.primitive ?? "tool"].add(turn.call.name);
    }
  }
  return { tools: used.tool, resources: used.resource, prompts: used.prompt, mimeTypes };
}

/** A `request` step counts when it does what another kind of step would. Completing an argument uses nothing. */
function targetOf({ kind, tool, input }: StepRecord): { primitive: Primitive; name: string } | undefined {
  if (kind !== "request" && kind !== "say") return { primitive: kind, name: tool };
  const primitive = PRIMITIVE_OF_METHOD.get(tool);
  const name = isJsonObject(input) ? (input.name ?? input.uri) : undefined;
  return primitive && typeof name === "string" ? { primitive, name } : undefined;
}

export function coverageOf(servers: ServerRecord[], cases: CaseRecord[]): Coverage {
  const coverage: Coverage = { tools: 0, tools_covered: 0, tool_list_bytes: 0, unused: [] };
  const casesOf = new Map(servers.map(({ id }): [string, CaseRecord[]] => [id, []]));
  for (const record of cases) for (const id of record.servers) casesOf.get(id)?.push(record);
  for (const server of servers) {
    const { contract } = server;
    if (!contract) continue;
    // Some tools are offered only to a client that declares a capability.
    const offered = [contract, server.looks?.capable?.contract].flatMap((listed) => listed?.tools ?? []);
    const tools = [...new Map(offered.map((tool) => [tool.name, tool])).values()];
    const unused = unusedIn({ ...contract, tools }, usageOf(server, casesOf.get(server.id) ?? []));
    coverage.tools += tools.length;
    coverage.tools_covered += tools.length - unused.tools.length;
    coverage.tool_list_bytes += toolListBytes(contract);
    if (Object.values(unused).some((names) => names.length > 0)) coverage.unused.push({ server: server.id, ...unused });
  }
  return coverage;
}

function unusedIn(contract: Contract, used: Usage): Omit<Coverage["unused"][number], "server"> {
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
