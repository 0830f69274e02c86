import type { CallKind } from "../client/connection.ts";
import type { Limits } from "../client/link.ts";
import { fitsTemplate } from "../contract/uri-template.ts";
import type { Contract, Tool } from "../record/contract.ts";
import { didYouMean } from "../support/words.ts";
import type { RunningServer } from "./servers.ts";

export interface Destination {
  /** Absent in a simulation. */
  server: RunningServer | undefined;
  /** For a tool that the server lists. */
  definition?: Tool | undefined;
}

/** Which of a case's servers offers the target: the first, if none says so. */
export async function routeCall(
  servers: RunningServer[],
  kind: CallKind,
  target: string,
  limits: Limits,
): Promise<Destination> {
  if (kind === "request") return { server: servers[0] };
  if (kind !== "tool") return { server: servers.find(({ contract }) => offers(contract, kind, target)) ?? servers[0] };
  const findIn = (contracts: Contract[]): Destination | undefined => {
    const routes = servers.map((server, index) => ({
      server,
      definition: contracts[index]?.tools.find(({ name }) => name === target),
    }));
    const offering = routes.filter(({ definition }) => definition);
    if (offering.length > 1) throw new Error(`Two of the case's servers have a tool named "${target}"`);
    return offering[0];
  };
  // An earlier step may have made the server add the tool, and its outputSchema must still be checked.
  const listAgain = (): Promise<Contract[]> =>
    Promise.all(servers.map(({ connection }) => connection.contract(limits)));
  return findIn(servers.map(({ contract }) => contract)) ?? findIn(await listAgain()) ?? { server: servers[0] };
}

function offers(
  { prompts, resources, resource_templates }: Contract,
  kind: "resource" | "prompt",
  target: string,
): boolean {
  if (kind === "prompt") return prompts.some(({ name }) => name === target);
  return (
    resources.some(({ uri }) => uri === target) ||
    resource_templates.some(({ uriTemplate }) => fitsTemplate(target, uriTemplate))
  );
}

export function describeUnlisted(tool: string, servers: RunningServer[]): { message: string; isNearMiss: boolean } {
  const suggestion = didYouMean(
    tool,
    servers.flatMap(({ contract }) => contract.tools.map(({ name }) => name)),
  );
  const advice = suggestion || ' Some servers list a tool only for a case with "elicit", "sample" or "roots".';
  return { message: `The server does not list the tool "${tool}".${advice}`, isNearMiss: suggestion !== "" };
}
