// How a process is stopped, so that what it does just after its last answer is seen on every run.
import { setTimeout as sleep } from "node:timers/promises";
import type { StartedServer } from "./start.ts";

/** How long a process may take to go by itself, before it is signalled. Its idle timers are not waited for. */
const GRACE_MS = 100;
/** The same where its way of going is what we want to know. */
export const LONG_GRACE_MS = 1000;

/** What a server did between its last answer and our signal. */
export interface Ending {
  crash: string | undefined;
  noise: string[];
  /** Whether it went by itself. Undefined for a server that we did not start. */
  hasExited: boolean | undefined;
}

/** What a server does whenever its input is closed, and so says nothing of a case. */
export interface Habits {
  fails: boolean;
  logs: boolean;
}

/** Stops the server. `habits` is asked only if the closing of its input may be what made it fail or log. */
export async function end(server: StartedServer, habits: () => Promise<Habits>): Promise<Ending> {
  const { before, after, hasExited } = await closeInput(server, GRACE_MS);
  const isInDoubt = (after.crash && !before.crash) || (after.noise.length > 0 && before.noise.length === 0);
  const { fails, logs } = isInDoubt ? await habits() : { fails: true, logs: true };
  return { crash: (fails ? before : after).crash, noise: (logs ? before : after).noise, hasExited };
}

/** Learns them from a process that has served no call. */
export async function habitsOf(server: StartedServer): Promise<Habits> {
  await server.connection.contract().catch(() => {});
  // What it does in this time, it does with its input open.
  await sleep(GRACE_MS);
  await server.connection.ping();
  const { before, after } = await closeInput(server, LONG_GRACE_MS);
  return { fails: after.crash !== before.crash, logs: after.noise.length > before.noise.length };
}

type State = Pick<Ending, "crash" | "noise">;

async function closeInput(
  { connection, crash, noise }: StartedServer,
  grace: number,
): Promise<{ before: State; after: State; hasExited: boolean | undefined }> {
  const before = { crash: crash(), noise: [...noise] };
  const hasExited = await connection.awaitExit?.(grace);
  const after = { crash: crash(), noise: [...noise] };
  await connection.close();
  return { before, after, hasExited };
}
