import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./project.ts";

/** A fixture's `server` whose tools are the default export of the project's `tools.mjs`. */
export const scripted = (extra = {}) => ({
  command: process.execPath,
  args: [join(ROOT, "__tests__/helpers/scripted-server.mjs"), "tools.mjs"],
  ...extra,
});

/** A case with one step that calls the tool. */
export const calling = (name, server, tool, expect = undefined, input = undefined) => ({
  name,
  server,
  steps: [{ id: "call", tool, input, expect }],
});

export const statuses = (record) =>
  Object.fromEntries(record.cases.map(({ case_name, status }) => [case_name, status]));

export const pidsIn = (text) => text.trim().split("\n").map(Number);

/** A zombie has ended, whether or not anything has reaped it. */
export function isRunning(pid) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" });
  if (state.error) throw state.error;
  return /^\s*[^Z\s]/.test(state.stdout);
}
