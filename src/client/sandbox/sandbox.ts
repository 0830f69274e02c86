import { execFile } from "node:child_process";
import type { Socket } from "node:net";
import { basename } from "node:path";
import { promisify } from "node:util";
import { messageOf } from "../../support/errors.ts";
import { OFFLINE_LAUNCHERS } from "../offline.ts";
import type { Command } from "../process.ts";
import { type ChangedFile, watchChanges } from "./changes.ts";
import { Doors } from "./doors.ts";
import type { FileAccess } from "./layout.ts";
import { Network } from "./network.ts";
import { enter, findExecutable, isPrivileged, program } from "./programs.ts";
import { NODE_CACHE, openRoom, type Room } from "./room.ts";

export interface SandboxOptions extends FileAccess {
  /** Ports of this machine that stay reachable. */
  ports?: number[] | undefined;
  /** Serves the connections that are made to these ports of any host. */
  listener?: { ports: number[]; accept(socket: Socket, port: number): void } | undefined;
}

/** One case's sandbox. Its servers share it, and find their files again when they are restarted. */
export interface Sandbox extends Pick<Doors, "letIn" | "blocked"> {
  /** The command that runs this one inside. It throws for one that cannot run there. */
  wrap(command: Command): Command;
  /** What it may have to do with a server that did not start and logged this. */
  explain(log: string): Promise<string[]>;
  /** What has changed since the last call, in `{{tmp}}` and in the throw-away layer. */
  changedFiles(): ChangedFile[];
  /** Resolves when all that ran in it has ended. */
  close(): Promise<void>;
}

export async function openSandbox({ ports = [], listener, ...access }: SandboxOptions): Promise<Sandbox> {
  const network = await Network.take();
  const doors = new Doors(network);
  const openDoors = async (): Promise<void> => {
    await network.ready;
    // Forgets what the network's last user was refused.
    await doors.blocked();
    for (const port of new Set([...ports, ...(listener?.ports ?? [])])) {
      if (listener && !ports.includes(port)) await doors.catch(port, listener.accept);
      else await doors.letOut(port);
    }
  };
  const [entered, opened] = await Promise.allSettled([openRoom(network.pid, access), openDoors()]);
  const close = async (): Promise<void> => {
    doors.close();
    if (entered.status === "fulfilled") await entered.value.close();
    network.giveBack();
  };
  const fail = ({ reason }: PromiseRejectedResult): Promise<never> => close().then(() => Promise.reject(reason));
  if (entered.status === "rejected") return fail(entered);
  if (opened.status === "rejected") return fail(opened);
  const room = entered.value;
  let closed: Promise<void> | undefined;
  return {
    wrap: (command) => wrap(room, command),
    letIn: (url, link) => doors.letIn(url, link),
    explain: async (log) => [...startHints(log), ...(await doors.blocked())],
    blocked: () => doors.blocked(),
    changedFiles: watchChanges(room.written),
    close: () => (closed ??= close()),
  };
}

export const startsContainer = (command: string): boolean =>
  /^(?:docker|podman|nerdctl|finch)(?:-compose)?$/.test(basename(command));

const NO_CONTAINERS =
  'A container cannot run in the sandbox, because its engine would start it outside. Start the server\'s own program, or give the server "sandbox: false".';

/** Enough for root to go on treating every file as its own. */
const ROOT_KEEPS = "-all,+chown,+dac_override,+fowner,+setuid,+setgid,+kill,+net_bind_service";

// Bubblewrap reports a signal as an exit code, so the server is not its child. `nsenter` ends just as its child did.
function wrap(room: Room, { command, args, cwd, env }: Command): Command {
  if (startsContainer(command)) throw new Error(NO_CONTAINERS);
  const rights = isPrivileged()
    ? ["--", program("setpriv"), "--no-new-privs", "--inh-caps=-all", `--bounding-set=${ROOT_KEEPS}`]
    : [`--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`];
  const [nsenter = "", ...inside] = enter(room.pid, "net", "mount", "pid", "ipc");
  return {
    command: nsenter,
    args: [...inside, program("unshare"), `--wd=${cwd}`, ...rights, "--", command, ...args],
    cwd,
    env: { ...OFFLINE_LAUNCHERS, NODE_COMPILE_CACHE: NODE_CACHE, ...env, ...room.env },
    launches: { command, isFound: findExecutable(command, env.PATH, cwd) !== undefined },
  };
}

function startHints(log: string): string[] {
  if (/docker\.sock|podman\.sock|Docker daemon/.test(log)) return [NO_CONTAINERS];
  return /ENOTCACHED|network (?:was|is|connectivity is) disabled|GOPROXY=off/i.test(log)
    ? ["Nothing can be downloaded in the sandbox. Install the server and its dependencies before the run."]
    : [];
}

const HOW_TO_GET_ONE =
  'On Debian and Ubuntu, run "sudo apt-get install bubblewrap", and from Ubuntu 24.04 also "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0". A container must be privileged.';

let trial: Promise<string | undefined> | undefined;

/** Why this machine has no sandbox and how to get one, if it has none. It tries one, the first time. */
export function whyNoSandbox(): Promise<string | undefined> {
  trial ??=
    process.platform === "linux"
      ? tryOne().catch((error: unknown) => `This machine has no sandbox (${messageOf(error)}). ${HOW_TO_GET_ONE}`)
      : Promise.resolve("The sandbox needs Linux, with bubblewrap. Run there, or in CI on an Ubuntu runner.");
  return trial;
}

/** It does not wait for the network's doorman, who can start while the first case gets ready. */
async function tryOne(): Promise<undefined> {
  const network = await Network.take();
  let room: Room | undefined;
  try {
    room = await openRoom(network.pid, { projects: [] });
    const { command, args } = wrap(room, { command: program("sh"), args: ["-c", ":"], cwd: "/", env: {} });
    await promisify(execFile)(command, args).catch(({ stderr, message }) => {
      throw new Error(stderr?.trim() || message);
    });
  } finally {
    await room?.close();
    network.giveBack();
  }
}
