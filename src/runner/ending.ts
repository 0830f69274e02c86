// How a process is stopped, so that what it does just after its last answer is seen on every run.

import { setTimeout as sleep } from "node:timers/promises";
import { settlesWithin } from "../support/promises.ts";
import type { StartedServer } from "./start.ts";

/** How long a process may take to go by itself, before it is signalled. Its idle timers are not waited for. */
const GRACE_MS = 100;
/** The same where its way of going is what we want to know. */
export const LONG_GRACE_MS = 1000;
/** A server that leaves its first ping unanswered this long is not sent another. */
const SILENCE_MS = 400;

interface State {
  crash: string | undefined;
  noise: string[];
}

/** What a server did between its last answer and our signal. */
export interface Ending extends State {
  /** Whether it went by itself once its input was closed. */
  hasExited: boolean | undefined;
}

/** What our way of stopping a server does to it, whatever a case did. */
interface Habits {
  diesOfPing: boolean;
  failsAtEnd: boolean;
  logsAtEnd: boolean;
}

const NO_HABITS: Habits = { diesOfPing: false, failsAtEnd: false, logsAtEnd: false };

/** Stops the processes of one server. */
export class Stopper {
  #takesPing: boolean | undefined;
  #habits: Promise<Habits> | undefined;

  /** `startAnother` is called at most once for the server, and only if the stop itself may be to blame. */
  async stop(server: StartedServer, startAnother: () => Promise<StartedServer>): Promise<Ending> {
    const first = stateOf(server);
    const pings = this.#takesPing !== false;
    const isAnswered = pings && (await settlesWithin(SILENCE_MS, server.connection.ping()));
    this.#takesPing ??= isAnswered;
    const { before, after, hasExited } = await closeInput(server, GRACE_MS);
    const isInDoubt = (after.crash && !first.crash) || (after.noise.length > 0 && before.noise.length === 0);
    if (!isInDoubt) return { ...before, hasExited };

    this.#habits ??= startAnother().then(habitsOf, () => NO_HABITS);
    const { diesOfPing, failsAtEnd, logsAtEnd } = await this.#habits;
    if (diesOfPing) this.#takesPing = false;
    const { crash } = diesOfPing && pings ? first : failsAtEnd ? before : after;
    return { crash, noise: (logsAtEnd ? before : after).noise, hasExited: hasExited && !before.crash };
  }
}

/** Learns them from a process that has served no call. */
async function habitsOf(server: StartedServer): Promise<Habits> {
  await server.connection.contract().catch(() => {});
  // What it does in this time, it does unprovoked.
  await sleep(GRACE_MS);
  const first = stateOf(server);
  await server.connection.ping();
  const { before, after } = await closeInput(server, LONG_GRACE_MS);
  return {
    diesOfPing: before.crash !== first.crash,
    failsAtEnd: after.crash !== before.crash,
    logsAtEnd: after.noise.length > before.noise.length,
  };
}

function stateOf({ crash, noise }: StartedServer): State {
  return { crash: crash(), noise: [...noise] };
}

async function closeInput(
  server: StartedServer,
  grace: number,
): Promise<{ before: State; after: State; hasExited: boolean | undefined }> {
  const before = stateOf(server);
  const hasExited = await server.connection.awaitExit?.(grace);
  const after = stateOf(server);
  await server.connection.close();
  return { before, after, hasExited };
}
