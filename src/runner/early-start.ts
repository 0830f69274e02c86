import type { Link } from "../client/link.ts";
import type { Command } from "../client/process.ts";
import { linkOverStdio } from "../client/stdio-link.ts";
import { sameJson } from "../support/json.ts";

/** A process that boots while the run gets ready. Nothing is sent to it unless it is the first that the run asks for. */
export class EarlyStart {
  #waiting: { command: Command; link: Link } | undefined;
  #ended: Promise<void> | undefined;

  begin(command: Command): void {
    try {
      this.#waiting = { command, link: linkOverStdio(command) };
    } catch {
      // Its case fails in the same way, and says why.
    }
  }

  /** The process, if it is this one. Any other is ended first, since it may hold a port or a lock. */
  async take(command?: Command): Promise<Link | undefined> {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting && sameJson(waiting.command, command)) return waiting.link;
    this.#ended ??= waiting?.link.close();
    await this.#ended;
    return undefined;
  }

  async close(): Promise<void> {
    await this.take();
  }
}
