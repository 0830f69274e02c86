import { resolve } from "node:path";
import type { Sandbox } from "../client/sandbox/sandbox.ts";
import type { Variables } from "../record/secrets.ts";
import type { RunContext } from "./context.ts";
import type { PlannedCase } from "./plan.ts";
import { isSandboxed } from "./sandboxing.ts";
import { createTmp, mentions, removeTmp } from "./tmp.ts";

/** What a case gives its servers. */
export interface Surroundings {
  tmp?: string | undefined;
  sandbox?: Sandbox | undefined;
  /** With made-up secrets, in place of the run's own. */
  secrets?: { env: Variables; variables: Variables } | undefined;
}

export type SurroundingsContext = Pick<RunContext, "cwd" | "env" | "variables" | "settings">;

export interface SurroundingsOptions {
  /** For generated calls: there is always a `{{tmp}}`, and a sandbox or else an error. */
  sandbox?: true;
}

export interface OpenSurroundings {
  surroundings: Surroundings;
  /** Call it once the servers have stopped. */
  close(): Promise<void>;
}

/** All that a case's servers need, with none of them started. */
export async function openSurroundings(
  planned: PlannedCase,
  context: SurroundingsContext,
  options: SurroundingsOptions = {},
): Promise<OpenSurroundings> {
  const { fixture } = planned;
  const surroundings: Surroundings = {};
  const close = async (): Promise<void> => {
    await surroundings.sandbox?.close();
    removeTmp(surroundings.tmp);
  };
  try {
    if (needsTmp(planned) || options.sandbox) surroundings.tmp = createTmp(fixture.files);
    if (await isSandboxed(planned, context, options.sandbox)) {
      surroundings.sandbox = await sandboxFor(planned, context, surroundings);
    }
    return { surroundings, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export function needsTmp({ fixture, servers }: PlannedCase): boolean {
  return servers.some(({ usesTmp }) => usesTmp) || Object.keys(fixture.files).length > 0 || mentions("tmp", fixture.steps);
}

async function sandboxFor(
  { servers }: PlannedCase,
  { cwd }: SurroundingsContext,
  { tmp }: Surroundings,
): Promise<Sandbox> {
  const { openSandbox } = await import("../client/sandbox/sandbox.ts");
  return openSandbox({
    tmp,
    projects: [cwd, ...servers.map(({ spec }) => resolve(cwd, spec.cwd ?? ""))],
    ports: servers.flatMap(({ spec }) => spec.sandbox_ports ?? []),
  });
}
