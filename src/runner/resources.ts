import { canonicalJson } from "../support/json.ts";
import type { PlannedCase, PlannedServer } from "./plan.ts";
import type { Fleet, RunningServer } from "./servers.ts";
import { createTmp, mentions, removeTmp } from "./tmp.ts";

/** What one attempt at a case runs on. */
export interface Stage {
  tmp: string | undefined;
  servers: RunningServer[];
  /** `healthy` is false after a crash or a timeout, which leave a process unfit for another case. */
  release(healthy: boolean): Promise<void>;
}

export type OpenStage = (planned: PlannedCase) => Promise<Stage>;

type StartArguments = Parameters<Fleet["start"]>;

interface Lease {
  server: RunningServer;
  release(healthy: boolean): Promise<void>;
}

async function openStage(
  { fixture, servers }: PlannedCase,
  lease: (...start: StartArguments) => Promise<Lease>,
): Promise<Stage> {
  const needsTmp =
    servers.some(({ usesTmp }) => usesTmp) || Object.keys(fixture.files).length > 0 || mentions("tmp", fixture.steps);
  const tmp = needsTmp ? createTmp(fixture.files) : undefined;
  const results = await Promise.allSettled(servers.map((server) => lease(server, tmp, fixture.files)));
  const leases = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const release = async (healthy: boolean): Promise<void> => {
    await Promise.all(leases.map((held) => held.release(healthy)));
    removeTmp(tmp);
  };
  const failure = results.find((result) => result.status === "rejected");
  if (failure) await release(true).then(() => Promise.reject(failure.reason));
  return { tmp, servers: leases.map(({ server }) => server), release };
}

async function freshLease(fleet: Fleet, ...start: StartArguments): Promise<Lease> {
  const server = await fleet.start(...start);
  return { server, release: server.stop };
}

/** Each stage has processes of its own. */
export function freshStages(fleet: Fleet): OpenStage {
  return (planned) => openStage(planned, (...start) => freshLease(fleet, ...start));
}

/** Stages that share one process for each distinct server. One that is given `{{tmp}}` is distinct for each case. */
export function sharedStages(fleet: Fleet): { open: OpenStage; close(): Promise<void> } {
  const shared = new Map<PlannedServer, { started: Promise<RunningServer>; users: number }>();

  async function lease(...start: StartArguments): Promise<Lease> {
    const [planned] = start;
    if (planned.usesTmp) return freshLease(fleet, ...start);
    const entry = shared.get(planned) ?? { started: fleet.start(planned, undefined), users: 0 };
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
    open: (planned) => openStage(planned, lease),
    close: async () =>
      void (await Promise.allSettled([...shared.values()].map(async ({ started }) => (await started).stop()))),
  };
}

/** Cases with the same key would be given indistinguishable stages. */
export function stageKey({ fixture, servers }: PlannedCase): string {
  const usesTmp = servers.some((server) => server.usesTmp) || mentions("tmp", fixture.steps);
  return canonicalJson([servers.map(({ id }) => id), usesTmp && fixture.files]);
}
