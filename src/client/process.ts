import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import spawn from "cross-spawn";
import { settlesWithin } from "../support/promises.ts";
import { descendantsOf, killWindowsTree, LEADS_OWN_GROUP, signalEach, signalTree } from "./process-tree.ts";
import { isAtWork, watchSleep } from "./sleep.ts";

export interface Command {
  command: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  shell?: boolean;
  /** The command only starts this one, waits for it, and ends as it did. */
  launches?: { command: string; isFound: boolean };
}

const LOG_TAIL_BYTES = 64 * 1024;
/** How long a process may take to end by itself before it is killed. */
const GRACE_MS = 1500;
/** How long to keep reading after it has exited, when a descendant still holds its pipes. */
const DRAIN_MS = 100;
const FIRST_LOOK_MS = 2;
/** How much longer than its time a process without input is waited for, while it is at work. */
const OVERTIME_MS = 400;

const running = new Set<ManagedProcess>();
const killAll = (): void => {
  for (const leftOver of running) leftOver.kill();
};

/** A child process whose log is kept and whose whole tree can be ended. */
export class ManagedProcess {
  readonly child: ChildProcessWithoutNullStreams;
  /** Resolves, once its last output has been read, with how it ended: "exited with code 3". */
  readonly ended: Promise<string>;
  readonly #pipesClosed: Promise<unknown>;
  readonly #isLauncher: boolean;
  readonly #startedAt = performance.now();
  #tail = Buffer.alloc(0);
  #descendants: number[] = [];
  #stopped?: Promise<void>;

  constructor({ command, args, cwd, env, shell, launches }: Command) {
    if (!existsSync(cwd)) throw new Error(`The working directory ${cwd} does not exist`);
    if (launches?.isFound === false) {
      throw new Error(`The server could not be started (command not found: ${launches.command})`);
    }
    this.#isLauncher = launches !== undefined;
    const options = { cwd, env, shell, detached: LEADS_OWN_GROUP, windowsHide: true };
    this.child = spawn(command, args, options) as ChildProcessWithoutNullStreams;
    // A write to a process that has died fails; `ended` tells the story.
    this.child.stdin.on("error", () => {});
    this.keepLog(this.child.stderr);
    this.#pipesClosed = new Promise((resolve) => this.child.on("close", resolve));
    this.ended = new Promise((resolve) => {
      this.child.on("error", (error: NodeJS.ErrnoException) =>
        resolve(`could not be started (${error.code === "ENOENT" ? `command not found: ${command}` : error.message})`),
      );
      this.child.on("exit", async () => {
        await this.#waitForPipes(DRAIN_MS);
        resolve(this.#describeExit());
      });
    });
    if (running.size === 0) process.on("exit", killAll);
    running.add(this);
  }

  keepLog(stream: Readable): void {
    stream.on("data", (chunk: Buffer) => {
      this.#tail = Buffer.concat([this.#tail, chunk]).subarray(-LOG_TAIL_BYTES);
    });
  }

  /** The end of what it logged. */
  log(): string {
    return this.#tail.toString();
  }

  /** How it ended, if that was in failure. Ask before stopping it. */
  crash(): string | undefined {
    return this.#isAlive() || this.child.exitCode === 0 ? undefined : this.#describeExit();
  }

  /** Closes its input, and says whether it ends within that time. The answer comes sooner if it is sure to sleep through it. */
  async endsWithoutInput(ms: number): Promise<boolean> {
    const { pid = 0, stdin } = this.child;
    const until = performance.now() + ms;
    const sleepsUntil = watchSleep(pid, this.#startedAt);
    stdin.end();
    for (let pause = FIRST_LOOK_MS; performance.now() < until; pause *= 1.5) {
      if (await settlesWithin(Math.min(pause, until - performance.now()), this.ended)) return true;
      if (stdin.writableFinished && sleepsUntil(until)) return false;
    }
    // It may be on its way out, with an exit code that a signal would hide.
    while (performance.now() < until + OVERTIME_MS && isAtWork(pid)) {
      if (await settlesWithin(OVERTIME_MS / 20, this.ended)) return true;
    }
    return false;
  }

  /** Resolves when the whole tree is gone. */
  stop(): Promise<void> {
    this.#stopped ??= this.#stop();
    return this.#stopped;
  }

  kill(): void {
    const { pid } = this.child;
    if (pid === undefined) return;
    if (LEADS_OWN_GROUP) signalTree(pid, [...this.#descendants, ...this.#livingDescendants()], "SIGKILL");
    else if (this.#isAlive()) killWindowsTree(pid);
  }

  async #stop(): Promise<void> {
    const { pid, stdin, stdout, stderr } = this.child;
    if (pid !== undefined) {
      this.#descendants = this.#livingDescendants();
      // Both at once: waiting after the end of input would be waiting for the server's idle timers.
      stdin.end();
      const terminate = (): unknown => signalTree(pid, this.#descendants, "SIGTERM");
      // A launcher is left to collect its child, which would otherwise linger as a zombie.
      if (this.#isLauncher && signalEach(this.#descendants, "SIGTERM")) this.child.once("exit", terminate);
      else if (LEADS_OWN_GROUP) terminate();
      else this.kill();
      await this.#waitForPipes(GRACE_MS);
      if (this.#isLauncher && signalEach(this.#livingDescendants(), "SIGKILL")) await this.#waitForPipes(GRACE_MS);
      this.kill();
      await this.ended;
      // Bounded, because a zombie that no init process reaps exists for ever.
      for (let tries = 0; tries < 10 && LEADS_OWN_GROUP && signalTree(pid, this.#descendants, 0); tries++)
        await sleep(3);
    }
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    running.delete(this);
    if (running.size === 0) process.off("exit", killAll);
  }

  #describeExit(): string {
    const { signalCode, exitCode } = this.child;
    return signalCode ? `was ended by ${signalCode}` : `exited with code ${exitCode}`;
  }

  #isAlive(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  #livingDescendants(): number[] {
    return this.child.pid !== undefined && this.#isAlive() ? descendantsOf(this.child.pid) : [];
  }

  #waitForPipes(limit: number): Promise<unknown> {
    return Promise.race([this.#pipesClosed, sleep(limit, undefined, { ref: false })]);
  }
}
