import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll } from "@jest/globals";

/** For `scripted()`: tools that do whatever a test asks, and say what came of it. */
export const TOOLS = `
import { spawn, spawnSync } from "node:child_process";
import { connect } from "node:net";
export default {
  sh: { run({ script }) {
    const { stdout, stderr } = spawnSync("sh", ["-c", script], { encoding: "utf8" });
    return (stdout + stderr).trim();
  } },
  connect: { run: (target) => new Promise((resolve) =>
    connect(target).on("data", (data) => resolve(String(data))).on("error", ({ code }) => resolve(code))) },
  fetch: { run: async ({ url }) => (await fetch(url)).text() },
  daemon: { run({ mark }) {
    const linger = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 100000)";
    spawnSync("sh", ["-c", 'setsid "$@" >/dev/null 2>&1 &', "sh", process.execPath, "-e", linger, mark]);
    return "started";
  } },
  hang: { run: ({ mark }) => new Promise(() => spawn(process.execPath, ["-e", "setTimeout(() => {}, 100000)", mark])) },
  end: { run: ({ code, signal }) => new Promise(() => (signal ? process.kill(process.pid, signal) : process.exit(code))) },
};`;

const listeners = [];
afterAll(() => {
  for (const listener of listeners) listener.close();
});

/** Greets whoever connects, on a Unix socket or a free local port. */
export async function greeter(path = undefined) {
  const listener = createServer((socket) => socket.on("error", () => {}).end("hello"));
  listeners.push(listener.listen(path ?? { port: 0, host: "127.0.0.1" }));
  await once(listener, "listening");
  return path ? { path } : { host: "127.0.0.1", port: listener.address().port };
}

/** Each step's output, by its case and id. */
export const outputs = ({ cases }) =>
  Object.fromEntries(
    cases.map(({ case_name, steps }) => [
      case_name,
      Object.fromEntries(steps.map(({ step_id, output }) => [step_id, output])),
    ]),
  );
