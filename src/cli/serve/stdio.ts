import { Console } from "node:console";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "./server.ts";
import type { Service } from "./service.ts";

/** `serveStdio` keeps the transport's `onclose` for itself. */
class ObservedTransport extends StdioServerTransport {
  onEnd = (): void => {};

  override async close(): Promise<void> {
    await super.close();
    this.onEnd();
  }
}

/** Serves one client, and calls `onEnd` when it has gone. The result closes the connection, cancelling its calls. */
export function listenOnStdio(service: Service, onEnd: () => void): () => Promise<void> {
  // Stdout is the protocol's, whatever a library may want to print.
  globalThis.console = new Console(process.stderr);
  const transport = Object.assign(new ObservedTransport(), { onEnd });
  const { close } = serveStdio(
    () => {
      const announceNewFixture = (): void => void server.server.sendResourceListChanged().catch(() => {});
      const server = createServer({ service, isQuiet: false, announceNewFixture });
      return server;
    },
    { transport, onerror: ({ message }) => service.warn(message) },
  );
  return close;
}
