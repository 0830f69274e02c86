// Linux shows what each thread of a process waits for. That can prove that a server will do nothing for a while.
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { descendantsOf } from "./process-tree.ts";

type Wait = "events" | "thread" | "child";

/** The numbers of `epoll_pwait`, `futex` and `wait4`. */
const SYSTEM_CALLS: Record<string, Record<string, Wait>> = {
  x64: { 281: "events", 202: "thread", 61: "child" },
  arm64: { 22: "events", 98: "thread", 260: "child" },
};
/** Only the tree itself writes to these. Anything else, such as a socket, may wake it at any time. */
const OWN_SOURCE = /^(?:pipe:|anon_inode:\[eventfd\])/;

/** For each thread, by its folder in /proc, how often it has gone to sleep. */
type Naps = Map<string, string>;

/**
 * Gives a test for whether the process and its descendants are sure to sleep until a moment. It needs two looks to say
 * yes, since one thread may wake another while we look. Where nothing can be seen, it says no.
 */
export function watchSleep(pid: number, startedAt: number): (until: number) => boolean {
  const firstLookAt = performance.now();
  const first = unlessUnseen(() => napsOf(pid));
  let last: Naps | undefined;
  return (until) => {
    const before = last;
    last = unlessUnseen(() => {
      const naps = napsOf(pid);
      // The kernel shows how long a wait may last, but not when it began.
      const since = (thread: string): number => (first?.get(thread) === naps.get(thread) ? startedAt : firstLookAt);
      return first && [...naps.keys()].every((thread) => since(thread) + napLength(thread) > until) ? naps : undefined;
    });
    return before !== undefined && last !== undefined && [...before].join() === [...last].join();
  };
}

/** Whether a thread of the process or of a descendant is at work, waits for a core, or has ended unnoticed by us. */
export function isAtWork(pid: number): boolean {
  const isBusy = (thread: string): boolean => {
    const state = /^State:\s*(\w)/m.exec(readFileSync(`${thread}/status`, "utf8"))?.[1];
    return state === "R" || state === "D" || (state === "Z" && thread.startsWith(`/proc/${pid}/`));
  };
  return process.platform === "linux" && (unlessUnseen(() => threadsOf(pid).some(isBusy)) ?? true);
}

function threadsOf(pid: number): string[] {
  return [pid, ...descendantsOf(pid)].flatMap((each) =>
    readdirSync(`/proc/${each}/task`).map((id) => `/proc/${each}/task/${id}`),
  );
}

function napsOf(pid: number): Naps {
  const napsIn = (status: string): string => /^voluntary_ctxt_switches:.*/m.exec(status)?.[0] ?? "";
  return new Map(threadsOf(pid).map((thread) => [thread, napsIn(readFileSync(`${thread}/status`, "utf8"))]));
}

/** For how many ms the thread went to sleep, unless another of the tree wakes it. 0 if that is not known. */
function napLength(thread: string): number {
  const [call = "", first, , , limit = "0"] = readFileSync(`${thread}/syscall`, "utf8").split(" ");
  const wait = SYSTEM_CALLS[process.arch]?.[call];
  if (wait === "child" || (wait === "thread" && Number(limit) === 0)) return Infinity;
  if (wait !== "events") return 0;
  const sources = readFileSync(`${thread}/fdinfo/${Number(first)}`, "utf8").match(/(?<=^tfd: *)\d+/gm) ?? [];
  if (!sources.every((source) => OWN_SOURCE.test(readlinkSync(`${thread}/fd/${source}`)))) return 0;
  const ms = Number(BigInt.asIntN(32, BigInt(limit)));
  return ms < 0 ? Infinity : ms;
}

/** Another system has no such files, and a thread may end while we look. */
function unlessUnseen<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
