import { isVisibleTo } from "../contract/apps.ts";
import type { Contract, Tool } from "../record/contract.ts";
import type { Reply } from "../record/reply.ts";
import type { JsonObject } from "../support/json.ts";
import type { Script } from "./answers.ts";
import type { Connection } from "./connection.ts";
import type { Limits } from "./link.ts";

/** The tools of one or more servers, as a model sees them. */
export interface Toolbox {
  tools: Tool[];
  /** What the servers tell models about themselves. */
  instructions: string[];
  call(name: string, args: JsonObject): Promise<Reply>;
  /** What answers the servers' requests during calls. Whoever plays a turn sets it, and reads its faults afterwards. */
  script?: Script | undefined;
}

export async function openToolbox(connections: Connection[], limits: Limits): Promise<Toolbox> {
  const listed = connections.map(async (connection) => ({ connection, contract: await connection.contract(limits) }));
  return toolboxOf(await Promise.all(listed), limits);
}

export function toolboxOf(servers: { connection: Connection; contract: Contract }[], limits: Limits): Toolbox {
  const owners = new Map<string, { connection: Connection; definition: Tool }>();
  for (const { connection, contract } of servers) {
    for (const definition of contract.tools.filter((tool) => isVisibleTo("model", tool))) {
      const owner = owners.get(definition.name)?.connection ?? connection;
      if (owner !== connection)
        throw new Error(`Two servers have a tool named "${definition.name}", so a model cannot tell them apart`);
      owners.set(definition.name, { connection, definition });
    }
  }
  const toolbox: Toolbox = {
    tools: [...owners.values()].map(({ definition }) => definition),
    instructions: servers.flatMap(({ contract }) => contract.instructions || []),
    async call(name, args) {
      const owner = owners.get(name);
      if (!owner) return { output: `Unknown tool: ${name}`, error: "protocol", duration_ms: 0 };
      return owner.connection.call("tool", name, args, {
        ...limits,
        definition: owner.definition,
        script: toolbox.script,
      });
    },
  };
  return toolbox;
}
