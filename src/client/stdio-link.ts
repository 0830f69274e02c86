import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import { isJsonObject, parseJson } from "../support/json.ts";
import { createLineReader } from "./framing.ts";
import { type Link, MAX_NOISE_LINES } from "./link.ts";
import { type Command, ManagedProcess } from "./process.ts";

/** Unlike the SDK's stdio transport, this keeps the exit code and stray lines, and takes large messages. */
export function linkOverStdio(command: Command): Link {
  const server = new ManagedProcess(command);
  const { stdin, stdout } = server.child;
  const noise: string[] = [];
  let current: Transport | undefined;

  const read = createLineReader((line) => {
    const message = line.startsWith("{") ? parseJson(line) : undefined;
    if (isJsonObject(message) && message.jsonrpc === "2.0") current?.onmessage?.(message as JSONRPCMessage);
    else if (noise.length < MAX_NOISE_LINES) noise.push(line);
  });
  const lost = new Promise<Error>((resolve) => {
    void server.ended.then((how) => resolve(new Error(`The server ${how}`)));
    stdout.on("data", (chunk: Buffer) => {
      try {
        read(chunk);
      } catch (error) {
        resolve(error as Error);
        stdout.destroy();
      }
    });
  });

  async function openTransport(): Promise<Transport> {
    const transport: Transport = {
      start: async () => {},
      send: async (message) => void stdin.write(`${JSON.stringify(message)}\n`),
      // The process outlives a refused handshake, so that the other protocol generation needs no second start.
      close: async () => transport.onclose?.(),
    };
    current = transport;
    return transport;
  }

  return {
    openTransport,
    lost,
    noise,
    crash: () => server.crash(),
    log: () => server.log(),
    close: () => server.stop(),
  };
}
