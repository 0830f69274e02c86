import { resolve } from "node:path";
import type { ClientOptions } from "../client/connection.ts";
import type { Sandbox } from "../client/sandbox/sandbox.ts";
import { clientOf } from "./client-options.ts";
import type { RunContext } from "./context.ts";
import type { Secrets } from "./made-up.ts";
import type { PlannedCase, PlannedServer } from "./plan.ts";
import { isSandboxed, sandboxMode, whyNoSandbox } from "./sandboxing.ts";
import { caseNeedsTmp, createTmp, mentions, removeTmp } from "./tmp.ts";
import {
  hasUpstream,
  isRecorded,
  openUpstream,
  type Upstream,
  type UpstreamContext,
  type UpstreamOptions,
} from "./upstream.ts";

/** What a case gives its servers. */
export interface Surroundings {
  tmp?: string | undefined;
  upstream?: Upstream | undefined;
  /** Made-up ones, in place of the run's own. */
  secrets?: Secrets | undefined;
  sandbox?: Sandbox | undefined;
  /** Its roots are as written. A plain client has none of this. */
  client?: ClientOptions | undefined;
}

export type SurroundingsContext = Pick<RunContext, "env" | "variables" | "settings"> & UpstreamContext;

export interface SurroundingsOptions extends Pick<UpstreamOptions, "fallback">, Pick<Surroundings, "client"> {
  /** For generated calls: there is always a `{{tmp}}`, an upstream, and a sandbox or else an error. */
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
  given: SurroundingsOptions = {},
): Promise<OpenSurroundings> {
  const { fixture, servers } = planned;
  const options: SurroundingsOptions = (await isOnlyProbed(planned, context))
    ? { sandbox: true, fallback: () => ({ json: {} }), ...given }
    : given;
  const surroundings: Surroundings = { client: options.client ?? clientOf(fixture) };
  const close = async (): Promise<void> => {
    await surroundings.sandbox?.close();
    surroundings.upstream?.close();
    removeTmp(surroundings.tmp);
  };
  try {
    const hasSandbox = await isSandboxed(planned, context, options);
    const isRecording = isRecorded(planned, context, options);
    if (options.sandbox || needsTmp(planned) || mentions("tmp", options.client?.roots ?? [])) {
      surroundings.tmp = createTmp(fixture.files, context.cwd);
    }
    if (options.sandbox || hasUpstream(planned)) {
      surroundings.upstream = await openUpstream(planned, context, { ...options, tmp: surroundings.tmp });
      const { withMadeUpSecrets } = await import("./made-up.ts");
      const written = servers.map((server) => server.written);
      surroundings.secrets = isRecording ? undefined : withMadeUpSecrets(written, context);
    }
    if (hasSandbox) surroundings.sandbox = await sandboxFor(planned, context.cwd, surroundings, isRecording);
    return { surroundings, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Probes need no account, so neither does listing a server that has no case and lacks its secrets. */
async function isOnlyProbed({ servers }: PlannedCase, context: SurroundingsContext): Promise<boolean> {
  const lacksSecrets = ({ cases, problems, spec }: PlannedServer): boolean =>
    cases.length === 0 && problems.length > 0 && sandboxMode(spec, context) !== false;
  return context.settings.probe && servers.some(lacksSecrets) && !(await whyNoSandbox());
}

export function needsTmp({ fixture, servers }: PlannedCase): boolean {
  return servers.some(({ usesTmp }) => usesTmp) || caseNeedsTmp(fixture);
}

async function sandboxFor(
  { servers }: PlannedCase,
  cwd: string,
  { tmp, upstream, secrets }: Surroundings,
  showsCredentials: boolean,
): Promise<Sandbox> {
  const { openSandbox } = await import("../client/sandbox/sandbox.ts");
  const projects = [cwd, ...servers.map(({ spec }) => resolve(cwd, spec.cwd ?? ""))];
  const scripts = servers.flatMap(({ spec }) => spec.args.map((arg) => resolve(cwd, spec.cwd ?? "", arg)));
  return openSandbox({
    tmp,
    projects,
    standIns: secrets && (await import("./dotenv-files.ts")).dotEnvStandIns([...projects, ...scripts], secrets),
    readable: upstream?.files,
    showsCredentials,
    ports: servers.flatMap(({ spec }) => spec.sandbox_ports ?? []),
    listener: upstream && {
      ports: [80, 443, Number(new URL(upstream.url).port), ...upstream.ports],
      accept: (socket) => upstream.accept(socket),
    },
  });
}
