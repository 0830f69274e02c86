// The ways into and out of one sandbox's network.
import { once } from "node:events";
import { connect, createServer, type Server, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Link } from "../link.ts";
import type { Network } from "./network.ts";

const POLL_MS = 10;
const MAX_NAMED = 5;

export class Doors {
  readonly #network: Network;
  readonly #listeners = new Set<Server>();
  readonly #sockets = new Set<Socket>();
  readonly #blocked = new Set<string>();
  readonly #serverPorts = new Set<number>();

  constructor(network: Network) {
    this.#network = network;
  }

  /** Hands over each connection that is made inside to this port, at any address. */
  async catch(port: number, serve: (socket: Socket, port: number) => void): Promise<void> {
    const listener = await this.#network.doorman.listen(port);
    this.#listeners.add(listener.on("connection", (socket) => serve(this.#track(socket), port)));
  }

  /** Leads a port inside to the same port of this machine. */
  letOut(port: number): Promise<void> {
    return this.catch(port, (inner) =>
      join(inner, this.#track(connect({ port, host: "localhost", autoSelectFamily: true }))),
    );
  }

  /** Leads a port of this machine to a server inside. It opens only once the server's has, since we wait for that. */
  letIn({ hostname, port: written, protocol }: URL, link: Link): Link {
    const { doorman } = this.#network;
    const port = Number(written || (protocol === "https:" ? 443 : 80));
    const door = createServer((outer) => {
      this.#track(outer);
      doorman.connect(port).then(
        (inner) => join(outer, this.#track(inner)),
        () => outer.destroy(),
      );
    });
    this.#listeners.add(door);
    this.#serverPorts.add(port);
    const open = async (): Promise<void> => {
      while (this.#listeners.has(door)) {
        const knock = await doorman.connect(port).catch(() => sleep(POLL_MS));
        knock?.destroy();
        // Our own knocks would fill the kernel's buffer of refusals.
        await this.#noteRefusals();
        if (knock && this.#listeners.has(door)) {
          await once(door.listen(port, hostname === "[::1]" ? "::1" : "127.0.0.1"), "listening");
          return;
        }
      }
    };
    const failure = new Promise<Error>((resolve) => void open().catch(resolve));
    const close = (): Promise<void> => link.close().finally(() => this.#listeners.delete(door.close()));
    return { ...link, lost: Promise.race([link.lost, failure]), close };
  }

  /** A sentence for each place that a server could not reach since the last call. */
  async blocked(): Promise<string[]> {
    await this.#noteRefusals();
    const sentences = [...this.#blocked].slice(0, MAX_NAMED);
    this.#blocked.clear();
    return sentences;
  }

  async #noteRefusals(): Promise<void> {
    for (const { address, port } of await this.#network.doorman.refusals().catch(() => [])) {
      if (!this.#serverPorts.has(port)) this.#blocked.add(describeBlocked(this.#network.nameOf(address), port));
    }
  }

  close(): void {
    for (const listener of this.#listeners) listener.close();
    this.#listeners.clear();
    for (const socket of this.#sockets) socket.destroy();
  }

  #track(socket: Socket): Socket {
    this.#sockets.add(socket);
    return socket.on("error", () => {}).on("close", () => this.#sockets.delete(socket));
  }
}

function join(one: Socket, other: Socket): void {
  for (const [from, to] of [[one, other] as const, [other, one] as const]) {
    from.allowHalfOpen = true;
    from.setNoDelay().pipe(to);
    from.on("error", () => to.destroy());
  }
}

function describeBlocked(host: string, port: number): string {
  const blocked = `The sandbox blocked a connection to ${host}:${port}.`;
  if (/^127\.[\d.]+$/.test(host)) return `${blocked} To allow it, give the server "sandbox_ports: [${port}]".`;
  const routes = port === 80 || port === 443 ? 'Answer it with "upstream" routes, or' : "To allow it,";
  return `${blocked} ${routes} give the server "sandbox: false".`;
}
