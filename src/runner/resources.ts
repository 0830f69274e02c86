import { emptyFixture } from "../suite/fixture.ts";
import { canonicalJson } from "../support/json.ts";
import { openAll } from "../support/pool.ts";
import { clientOf } from "./client-options.ts";
import type { PlannedCase, PlannedServer } from "./plan.ts";
import { isSandboxed } from "./sandboxing.ts";
import type { RunningServer, RunServers } from "./servers.ts";
import {
  needsTmp,
  type OpenSurroundings,
  openSurroundings,
  type Surroundings,
  type SurroundingsContext,
  type SurroundingsOptions,
} from "./surroundings.ts";
import { hasUpstream } from "./upstream.ts";

/** What one attempt at a case runs on. */
export interface CaseResources extends Surroundings {
  servers: RunningServer[];
  /** Puts new processes in the place of `servers`, in the same surroundings. */
  restart(): Promise<RunningServer[]>;
  /** A sentence for each connection that the sandbox has blocked since the last call. */
  blocked(): Promise<string[]>;
  /** `healthy` is false after a crash or a timeout, which leave a process unfit for another case. */
  release(healthy: boolean): Promise<void>;
}

export type OpenResources = (planned: PlannedCase) => Promise<CaseResources>;

/** A case's use of one process. */
type HeldServer = { server: RunningServer } & Pick<CaseResources, "blocked" | "release">;

/** Each case gets processes of its own. */
export function freshResources(
  runServers: RunServers,
  context: SurroundingsContext,
  options?: SurroundingsOptions,
): OpenResources {
  return async function open(planned) {
    const { files, steps } = planned.fixture;
    const opened = await openSurroundings(planned, context, options);
    const resources = await holdAll(planned, opened, (server) =>
      holdFresh(runServers, server, opened.surroundings, files),
    );
    const pinged = resources.upstream || steps.some(({ expect }) => expect.notified) ? resources.servers : [];
    if ((await Promise.all(pinged.map((server) => server.survivesPings()))).every(Boolean)) return resources;
    // In new surroundings, so that what it sent as it started counts once.
    await resources.release(false);
    return open(planned);
  };
}

async function holdFresh(runServers: RunServers, ...start: Parameters<RunServers["start"]>): Promise<HeldServer> {
  const server = await runServers.start(...start);
  return { server, blocked: async () => (await start[1]?.sandbox?.blocked()) ?? [], release: server.stop };
}

async function holdAll(
  { servers }: PlannedCase,
  { surroundings, close }: OpenSurroundings,
  hold: (server: PlannedServer) => Promise<HeldServer>,
): Promise<CaseResources> {
  let held: HeldServer[] = [];
  const letGo = (healthy: boolean): Promise<unknown> =>
    Promise.all(held.splice(0).map(({ release }) => release(healthy)));
  const resources: CaseResources = {
    ...surroundings,
    servers: [],
    async restart() {
      await letGo(false);
      held = await openAll(servers.map(hold), ({ release }) => release(true));
      resources.servers = held.map(({ server }) => server);
      return resources.servers;
    },
    blocked: async () => (await Promise.all(held.map(({ blocked }) => blocked()))).flat(),
    release: (healthy) => letGo(healthy).then(close),
  };
  await resources.restart().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return resources;
}

/** Cases share one process for each distinct server, except those that give a server something of their own. */
export function sharedResources(
  runServers: RunServers,
  context: SurroundingsContext,
): { open: OpenResources; close(): Promise<void> } {
  const fresh = freshResources(runServers, context);
  const shared = new Map<PlannedServer, { opened: Promise<CaseResources>; users: number }>();

  async function share(planned: PlannedServer): Promise<HeldServer> {
    const entry = shared.get(planned) ?? {
      opened: fresh({ fixture: emptyFixture(planned.id), servers: [planned] }),
      users: 0,
    };
    shared.set(planned, entry);
    entry.users++;
    const retire = (): void => void (shared.get(planned) === entry && shared.delete(planned));
    const resources = await entry.opened.catch((error: unknown) => {
      retire();
      throw error;
    });
    const release = async (healthy: boolean): Promise<void> => {
      entry.users--;
      if (!healthy) retire();
      if (entry.users === 0 && shared.get(planned) !== entry) await resources.release(healthy);
    };
    return { server: resources.servers[0] as RunningServer, blocked: resources.blocked, release };
  }

  return {
    async open(planned) {
      const { fixture, servers } = planned;
      // A shared process has a sandbox to itself, which holds neither the case's folder nor its other servers.
      const needsOneSandbox = (needsTmp(planned) || servers.length > 1) && (await isSandboxed(planned, context));
      // Nothing tells whose request it is when a process serves two cases.
      if (needsOneSandbox || hasUpstream(planned) || clientOf(fixture)) return fresh(planned);
      const own = servers.filter(({ usesTmp }) => usesTmp);
      const opened = await openSurroundings({ fixture, servers: own }, context);
      return holdAll(planned, opened, (server) =>
        own.includes(server) ? holdFresh(runServers, server, opened.surroundings, fixture.files) : share(server),
      );
    },
    close: async () =>
      void (await Promise.allSettled([...shared.values()].map(async ({ opened }) => (await opened).release(true)))),
  };
}

/** Cases without an upstream and with the same key would be given resources that cannot be told apart. */
export function resourcesKey(planned: PlannedCase): string {
  const { fixture, servers } = planned;
  return canonicalJson([servers.map(({ id }) => id), needsTmp(planned) && fixture.files, clientOf(fixture)]);
}
