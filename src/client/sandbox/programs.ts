// The system's programs that the sandbox is made of.
import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import type { Socket } from "node:net";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { memo } from "../../support/collections.ts";
import { signalEach } from "../process-tree.ts";

/** An ordinary user's PATH often lacks the folders of `ip` and `mount`. */
const searchPath = (): string => `${process.env.PATH}:/usr/bin:/bin:/usr/sbin:/sbin`;

export function findExecutable(name: string, path = searchPath(), cwd = "/"): string | undefined {
  const folders = name.includes("/") ? [""] : path.split(":");
  return folders.map((folder) => resolve(cwd, folder, name)).find((file) => mayUse(file) && statSync(file).isFile());
}

/** Whether we may run this file, or enter this folder. */
export function mayUse(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

const programs = new Map<string, string | undefined>();

export function program(name: string): string {
  const found = memo(programs, name, () => findExecutable(name));
  if (!found) throw new Error(`${name === "bwrap" ? "bubblewrap" : `util-linux's ${name}`} is not installed`);
  return found;
}

const CAP_SYS_ADMIN = 21n;

let privileged: boolean | undefined;

/** Root needs no user namespace, and in one it could not touch files that belong to other users. */
export function isPrivileged(): boolean {
  privileged ??= mayMount();
  return privileged;
}

function mayMount(): boolean {
  if (process.getuid?.() !== 0) return false;
  const [, capabilities = "0"] = /^CapEff:\s*(\w+)/m.exec(readFileSync("/proc/self/status", "utf8")) ?? [];
  return ((BigInt(`0x${capabilities}`) >> CAP_SYS_ADMIN) & 1n) === 1n;
}

/** The start of a command line that runs the rest in these namespaces of a process, with full rights over them. */
export function enter(pid: number, ...namespaces: string[]): string[] {
  const user = isPrivileged() ? [] : ["--user", "--preserve-credentials"];
  return [program("nsenter"), `--target=${pid}`, ...user, ...namespaces.map((name) => `--${name}`), "--"];
}

const living = new Set<Keeper>();

// They would end by themselves, but a moment after us.
process.on("exit", () => {
  for (const keeper of living) keeper.kill();
});

/** A process that keeps a part of the sandbox in being. It ends with its input, and so with us, however we end. */
export class Keeper {
  readonly child: ChildProcess;
  /** Resolves, when it has ended, with what it complained of. */
  readonly ended: Promise<Error>;
  readonly #lines: AsyncIterator<string>;

  constructor([command = "", ...args]: string[], channel?: "pipe" | "ipc") {
    // A server can read the environment of the processes around it.
    const env = { PATH: searchPath(), LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH };
    const stdio: StdioOptions = ["pipe", "pipe", "pipe", channel ?? "ignore"];
    // Detached, so that Ctrl-C leaves servers the time to stop in good order.
    this.child = spawn(command, args, { cwd: "/", env, stdio, detached: true });
    const [, stdout, stderr] = this.#pipes() as [Socket, Socket, Socket];
    for (const pipe of this.#pipes()) pipe.on("error", () => {});
    let complaint = "";
    stderr.on("data", (chunk) => {
      complaint += chunk;
    });
    this.ended = new Promise((resolve) => {
      this.child.on("error", resolve);
      this.child.on("close", () => resolve(new Error(complaint.trim() || `${command} ended early`)));
    });
    living.add(this);
    void this.ended.then(() => living.delete(this));
    this.#lines = createInterface(stdout)[Symbol.asyncIterator]();
  }

  /** Waits for the next line that it prints and that fits. */
  async hear(pattern: RegExp): Promise<RegExpExecArray> {
    const { value, done } = await this.#lines.next();
    if (done) throw await this.ended;
    return pattern.exec(value) ?? this.hear(pattern);
  }

  /** Waits until bubblewrap, started with `KEEP_OPEN`, is ready, and gives the id of the first process inside. */
  async ready(): Promise<number> {
    const [, pid] = await this.hear(/"child-pid": (\d+)/);
    this.child.stdin?.write("ready\n");
    await this.hear(/ready/);
    return Number(pid);
  }

  /** From now on, it does not keep us from ending. */
  unref(): void {
    for (const handle of [this.child, this.child.channel, ...this.#pipes()]) handle?.unref();
  }

  kill(): void {
    if (this.child.pid && living.has(this)) signalEach([-this.child.pid], "SIGKILL");
  }

  async close(): Promise<void> {
    for (const input of [this.child.stdin, this.child.stdio[3]]) input?.destroy();
    await this.ended;
  }

  #pipes(): Socket[] {
    return this.child.stdio.filter(Boolean) as Socket[];
  }
}

/** The end of bubblewrap's command line. `cat` echoes `ready`, and the shell reaps orphans while it waits for `cat`. */
export const KEEP_OPEN = ["--info-fd", "4", "sh", "-c", "cat; :"];

/** Runs the arguments that follow, with bubblewrap's report sent to the output. */
export const EXEC_WITH_REPORT = 'exec "$@" 4>&1';
