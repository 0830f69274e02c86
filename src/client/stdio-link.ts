import { StringDecoder } from "node:string_decoder";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import { isJsonObject, mayLoseDigits, parseJson } from "../support/json.ts";
import { keepSource } from "./digits.ts";
import { type Link, MAX_MESSAGE_BYTES, MAX_NOISE_LINES, messageTooLarge, ServerError } from "./link.ts";
import { type Command, ManagedProcess } from "./process.ts";

/** Unlike the SDK's stdio transport, this keeps the exit code and stray lines, and takes large messages. */
export function linkOverStdio(command: Command): Link {
  const server = new ManagedProcess(command);
  const { stdin, stdout } = server.child;
  const noise: string[] = [];
  const open = new Set<Transport>();

  const read = createLineReader((line) => {
    const message = line.startsWith("{") ? parseJson(line) : undefined;
    if (isJsonObject(message) && message.jsonrpc === "2.0") {
      if (mayLoseDigits(line)) keepSource(message, line);
      for (const transport of open) transport.onmessage?.(message as JSONRPCMessage);
    } else if (noise.length < MAX_NOISE_LINES) noise.push(line);
  });
  const lost = new Promise<Error>((resolve) => {
    void server.ended.then((how) => resolve(new ServerError("crash", `The server ${how}`)));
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
      close: async () => void (open.delete(transport) && transport.onclose?.()),
    };
    open.add(transport);
    return transport;
  }

  return {
    openTransport,
    lost,
    noise,
    awaitExit: (ms) => server.endsWithoutInput(ms),
    crash: () => server.crash(),
    log: () => server.log(),
    close: () => server.stop(),
  };
}

const NEWLINE = 0x0a;

/** Returns a function that takes a stream's chunks and reports each whole line. It throws past the size limit. */
export function createLineReader(onLine: (line: string) => void): (chunk: Buffer) => void {
  // Decoded as it comes, while the server is still writing.
  const decoder = new StringDecoder();
  let text = "";
  let size = 0;
  const keep = (piece: Buffer): void => {
    size += piece.length;
    if (size > MAX_MESSAGE_BYTES) {
      text = "";
      throw messageTooLarge();
    }
    text += decoder.write(piece);
  };
  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      keep(chunk.subarray(start, end));
      const line = (text + decoder.end()).trim();
      text = "";
      size = 0;
      start = end + 1;
      if (line) onLine(line);
    }
    if (start < chunk.length) keep(chunk.subarray(start));
  };
}
