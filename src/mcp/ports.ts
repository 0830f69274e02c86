import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

const handedOut = new Set<number>();

/** A free port that no other server of this process has been given. */
export async function freePort(): Promise<number> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  if (handedOut.has(port)) return freePort();
  handedOut.add(port);
  return port;
}

export function releasePort(port: number): void {
  handedOut.delete(port);
}

export async function isListening({ hostname, port, protocol }: URL): Promise<boolean> {
  const socket = connect(Number(port || (protocol === "https:" ? 443 : 80)), hostname.replace(/^\[|\]$/g, ""));
  const connected = await once(socket, "connect", { signal: AbortSignal.timeout(1000) }).then(Boolean, () => false);
  socket.destroy();
  return connected;
}
