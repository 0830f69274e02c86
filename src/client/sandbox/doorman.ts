// The one process of ours inside a sandbox's network. A socket stays in the network in which it was made, so the
// doorman makes them there and hands them out to us.
import type { Socket as UdpSocket } from "node:dgram";
import type { Server, Socket } from "node:net";
import { enter, findExecutable, Keeper } from "./programs.ts";

const SCRIPT = `
const net = require("node:net");
const jobs = {
  listen(port, reply) {
    const server = net.createServer().on("error", (error) => reply({ error: error.message }));
    server.listen(port, () => reply({}, server, () => server.close()));
  },
  bind(port, reply) {
    const socket = require("node:dgram").createSocket("udp4");
    socket.bind(port, "127.0.0.1", () => reply({}, socket, () => socket.close()));
  },
  connect(port, reply) {
    const socket = net.connect({ port, host: "localhost", autoSelectFamily: true }).pause();
    socket.on("error", (error) => reply({ error: error.code })).on("connect", () => reply({}, socket));
  },
  refusals(_, reply) {
    const packets = [];
    try {
      for (const packet = Buffer.alloc(40); process.env.REFUSALS; packets.push(packet.toString("hex")))
        require("node:fs").readSync(Number(process.env.REFUSALS), packet);
    } catch {}
    reply({ packets });
  },
};
process.on("message", ({ id, job, port }) =>
  jobs[job](port, (answer, handle, then) => process.send({ id, ...answer }, handle, then)));
`;

// The kernel refuses a connection with a TCP segment whose sequence number is 0. Only a raw socket sees those, and
// Node cannot open one. So Perl opens it, with a filter for that number, and leaves it to the doorman to read.
const WATCH_REFUSALS = `
$^F = 255;
my ($inet, $raw_nonblocking, $tcp, $socket_level, $attach_filter) = (2, 3 | 2048, 6, 1, 26);
my $filter = pack "(SCCL)*", 0x20, 0, 0, 24, 0x15, 0, 1, 0, 6, 0, 0, 40, 6, 0, 0, 0;
$ENV{REFUSALS} = fileno RAW
  if socket(RAW, $inet, $raw_nonblocking, $tcp) && setsockopt(RAW, $socket_level, $attach_filter, pack "S x![P] P", 4, $filter);
exec { $ARGV[0] } @ARGV;
`;

/** Makes every address a local one. */
const CLAIM_ADDRESSES = 'ip route add local default dev lo && echo all || echo loopback; exec "$@"';

interface Answer {
  id: number;
  error?: string;
  packets?: string[];
  handle?: unknown;
}

export interface RefusedConnection {
  address: string;
  port: number;
}

export class Doorman {
  readonly keeper: Keeper;
  readonly #waiting = new Map<number, (answer: Omit<Answer, "id">) => void>();
  #asked = 0;

  constructor(networkPid: number) {
    const perl = findExecutable("perl");
    const node = [...(perl ? [perl, "-e", WATCH_REFUSALS] : []), process.execPath, "-e", SCRIPT];
    this.keeper = new Keeper([...enter(networkPid, "net"), "sh", "-c", CLAIM_ADDRESSES, "sh", ...node], "ipc");
    this.keeper.child.on("message", (answer: Answer, handle) => this.#waiting.get(answer.id)?.({ ...answer, handle }));
    void this.keeper.ended.then(({ message }) => {
      for (const settle of this.#waiting.values()) settle({ error: message });
    });
  }

  /** False on a machine without `ip`, where only loopback addresses lead anywhere. Ask once. */
  async hasAllAddresses(): Promise<boolean> {
    return (await this.keeper.hear(/all|loopback/))[0] === "all";
  }

  async listen(port: number): Promise<Server> {
    return (await this.#ask("listen", port)).handle as Server;
  }

  async bind(port: number): Promise<UdpSocket> {
    return (await this.#ask("bind", port)).handle as UdpSocket;
  }

  async connect(port: number): Promise<Socket> {
    return (await this.#ask("connect", port)).handle as Socket;
  }

  /** The connections that were refused since the last call. */
  async refusals(): Promise<RefusedConnection[]> {
    const { packets = [] } = await this.#ask("refusals");
    // The sender, in the IPv4 and TCP headers, is what was asked for.
    return packets
      .map((hex) => Buffer.from(hex, "hex"))
      .map((packet) => ({ address: packet.subarray(12, 16).join("."), port: packet.readUInt16BE(20) }));
  }

  async #ask(job: string, port?: number): Promise<Omit<Answer, "id">> {
    const id = this.#asked++;
    const answer = await new Promise<Omit<Answer, "id">>((settle) => {
      this.#waiting.set(id, settle);
      this.keeper.child.send({ id, job, port }, (error) => error && settle({ error: error.message }));
    });
    this.#waiting.delete(id);
    if (answer.error) throw new Error(answer.error);
    return answer;
  }
}
