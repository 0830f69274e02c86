import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

/** Far more than can be starting at one time. */
const REMEMBERED_PORTS = 256;

let handedOut: number[] = [];

/** A free port, and not one that a server that is still starting has been given. */
export async function freePort(): Promise<number> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  if (handedOut.includes(port)) return freePort();
  handedOut = [port, ...handedOut].slice(0, REMEMBERED_PORTS);
  return port;
}

export async function isListening({ hostname, port, protocol }: URL): Promise<boolean> {
  const socket = connect(Number(port || (protocol === "https:" ? 443 : 80)), hostname.replace(/^\[|\]$/g, ""));
  const connected = await once(socket, "connect", { signal: AbortSignal.timeout(1000) }).then(Boolean, () => false);
  socket.destroy();
  return connected;
}
