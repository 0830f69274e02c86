import { createHash } from "node:crypto";
import type { Socket as UdpSocket } from "node:dgram";
import { decode, encode, RECURSION_AVAILABLE, RECURSION_DESIRED } from "dns-packet";
import { Doorman } from "./doorman.ts";
import { EXEC_WITH_REPORT, isPrivileged, KEEP_OPEN, Keeper, program } from "./programs.ts";

/** In a network's own view of the files, a folder in memory. Any would do that is always there and not needed. */
export const SCRATCH = "/dev/pts";

/** Long enough for the next case, or the next turn of a watch. */
const KEPT_IDLE_MS = 30_000;

const idle: Network[] = [];

/**
 * A network that leads nowhere, in which every host name resolves. It costs a start of Node, so it serves one sandbox
 * after another.
 */
export class Network {
  /** A process that is in its namespaces. */
  readonly pid: number;
  readonly doorman: Doorman;
  /** Resolves when names do. */
  readonly ready: Promise<void>;
  readonly #names = new Map<string, string>();
  readonly #keepers: Keeper[];
  #isOver = false;
  #idleTimer?: NodeJS.Timeout;

  static async take(): Promise<Network> {
    const used = idle.pop();
    if (used) {
      clearTimeout(used.#idleTimer);
      return used.#isOver ? Network.take() : used;
    }
    const user = isPrivileged() ? [] : ["--unshare-user", "--uid", "0", "--gid", "0"];
    const files = ["--dev-bind", "/", "/", "--tmpfs", SCRATCH, "--dir", `${SCRATCH}/stage`];
    const bwrap = [program("bwrap"), ...user, "--unshare-net", ...files, ...KEEP_OPEN];
    const keeper = new Keeper([program("sh"), "-c", EXEC_WITH_REPORT, "sh", ...bwrap]);
    try {
      return new Network(keeper, await keeper.ready());
    } catch (error) {
      await keeper.close();
      throw error;
    }
  }

  private constructor(keeper: Keeper, pid: number) {
    this.pid = pid;
    this.doorman = new Doorman(pid);
    this.#keepers = [keeper, this.doorman.keeper];
    void Promise.race(this.#keepers.map(({ ended }) => ended)).then(() => this.#end());
    this.ready = Promise.all([this.doorman.bind(53), this.doorman.hasAllAddresses()])
      // Some servers refuse to fetch from a private address, so names get public ones where they can.
      .then(([socket, hasAllAddresses]) => this.#answerQueries(socket, hasAllAddresses ? 11 : 127))
      .finally(() => {
        for (const each of this.#keepers) each.unref();
      });
    this.ready.catch(() => this.#end());
  }

  /** Call it once nothing runs in it any more. */
  giveBack(): void {
    this.#names.clear();
    this.#idleTimer = setTimeout(() => this.#end(), KEPT_IDLE_MS).unref();
    idle.push(this);
  }

  /** The name that was resolved to this address, or else the address. */
  nameOf(address: string): string {
    return this.#names.get(address) ?? address;
  }

  #end(): void {
    this.#isOver = true;
    for (const keeper of this.#keepers) keeper.kill();
  }

  #answerQueries(socket: UdpSocket, firstByte: number): void {
    void this.doorman.keeper.ended.then(() => socket.close());
    socket.unref().on("error", () => {});
    socket.on("message", (query, sender) => {
      try {
        const { id, questions = [] } = decode(query);
        const answers = questions
          .filter(({ type }) => type === "A")
          .map(({ name }) => ({ type: "A" as const, name, data: this.#addressOf(name.toLowerCase(), firstByte) }));
        const flags = RECURSION_DESIRED | RECURSION_AVAILABLE;
        socket.send(encode({ type: "response", id, flags, questions, answers }), sender.port, sender.address);
      } catch {
        // It was not a DNS query.
      }
    });
  }

  /** The same in every run, since a server may quote it in a result. */
  #addressOf(name: string, firstByte: number): string {
    if (/(?:^|\.)localhost$/.test(name)) return "127.0.0.1";
    const [second, third, last = 0] = createHash("sha256").update(name).digest();
    const address = [firstByte, second, third, 1 + (last % 254)].join(".");
    this.#names.set(address, name);
    return address;
  }
}
