import { canonicalJson } from "../support/json.ts";
import { openAll } from "../support/pool.ts";
import type { PlannedCase, PlannedServer } from "./plan.ts";
import type { RunningServer, RunServers } from "./servers.ts";
import { createTmp, mentions, removeTmp } from "./tmp.ts";

/** What one attempt at a case runs on. */
export interface CaseResources {
  tmp: string | undefined;
  servers: RunningServer[];
  /** `healthy` is false after a crash or a timeout, which leave a process unfit for another case. */
  release(healthy: boolean): Promise<void>;
}

export type OpenResources = (planned: PlannedCase) => Promise<CaseResources>;

type StartArguments = Parameters<RunServers["start"]>;

interface HeldServer {
  server: RunningServer;
  release(healthy: boolean): Promise<void>;
}

async function openResources(
  { fixture, servers }: PlannedCase,
  hold: (...start: StartArguments) => Promise<HeldServer>,
): Promise<CaseResources> {
  const needsTmp =
    servers.some(({ usesTmp }) => usesTmp) || Object.keys(fixture.files).length > 0 || mentions("tmp", fixture.steps);
  const tmp = needsTmp ? createTmp(fixture.files) : undefined;
  const held = await openAll(
    servers.map((server) => hold(server, { tmp }, fixture.files)),
    ({ release }) => release(true),
  ).catch((error: unknown) => {
    removeTmp(tmp);
    throw error;
  });
  const release = async (healthy: boolean): Promise<void> => {
    await Promise.all(held.map((server) => server.release(healthy)));
    removeTmp(tmp);
  };
  return { tmp, servers: held.map(({ server }) => server), release };
}

async function holdFresh(runServers: RunServers, ...start: StartArguments): Promise<HeldServer> {
  const server = await runServers.start(...start);
  return { server, release: server.stop };
}

/** Each case gets processes of its own. */
export function freshResources(runServers: RunServers): OpenResources {
  return (planned) => openResources(planned, (...start) => holdFresh(runServers, ...start));
}

/** Cases share one process for each distinct server. One that is given `{{tmp}}` is distinct for each case. */
export function sharedResources(runServers: RunServers): { open: OpenResources; close(): Promise<void> } {
  const shared = new Map<PlannedServer, { started: Promise<RunningServer>; users: number }>();

  async function hold(...start: StartArguments): Promise<HeldServer> {
    const [planned] = start;
    if (planned.usesTmp) return holdFresh(runServers, ...start);
    const entry = shared.get(planned) ?? { started: runServers.start(planned), users: 0 };
    shared.set(planned, entry);
    entry.users++;
    const retire = (): void => void (shared.get(planned) === entry && shared.delete(planned));
    const server = await entry.started.catch((error: unknown) => {
      retire();
      throw error;
    });
    const release = async (healthy: boolean): Promise<void> => {
      entry.users--;
      if (!healthy) retire();
      if (entry.users === 0 && shared.get(planned) !== entry) await server.stop();
    };
    return { server, release };
  }

  return {
    open: (planned) => openResources(planned, hold),
    close: async () =>
      void (await Promise.allSettled([...shared.values()].map(async ({ started }) => (await started).stop()))),
  };
}

/** Cases with the same key would be given resources that cannot be told apart. */
export function resourcesKey({ fixture, servers }: PlannedCase): string {
  const usesTmp = servers.some((server) => server.usesTmp) || mentions("tmp", fixture.steps);
  return canonicalJson([servers.map(({ id }) => id), usesTmp && fixture.files]);
}
