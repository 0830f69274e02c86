import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** A started process leads its own group, which reaches its descendants even after it has died. */
export const LEADS_OWN_GROUP = process.platform !== "win32";

/** Descendants by parentage, which also finds those that left the group, as browsers do. */
export function descendantsOf(pid: number): number[] {
  return childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);
}

function childrenOf(pid: number): number[] {
  if (!LEADS_OWN_GROUP) return [];
  try {
    const pids =
      process.platform === "linux"
        ? readdirSync(`/proc/${pid}/task`).map((task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8"))
        : [spawnSync("pgrep", ["-P", String(pid)], { encoding: "utf8" }).stdout];
    return pids.join(" ").match(/\d+/g)?.map(Number) ?? [];
  } catch {
    // It ended while we looked.
    return [];
  }
}

/** Sends a signal to the leader's group and to each descendant. Signal 0 only asks. True if any still exists. */
export function signalTree(leader: number, descendants: number[], signal: NodeJS.Signals | 0): boolean {
  const targets = [-leader, ...descendants.flatMap((pid) => [-pid, ...(signal === "SIGTERM" ? [] : [pid])])];
  return signalEach(targets, signal);
}

/** True if any of them exists. */
export function signalEach(targets: number[], signal: NodeJS.Signals | 0): boolean {
  return targets.filter((target) => trySignal(target, signal)).length > 0;
}

function trySignal(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}

/** Windows has no signals or groups; it can only end a living process with its descendants. */
export function killWindowsTree(pid: number): void {
  spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"], { windowsHide: true });
}
