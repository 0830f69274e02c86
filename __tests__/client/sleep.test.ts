import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { watchSleep } from "../../src/client/sleep.ts";
import { until } from "../helpers/project.ts";

const testOnLinux = process.platform === "linux" ? test : test.skip;
const NEVER = "setInterval(() => {}, 1e9)";

/** Starts a script, closes its input, and hands over the test for its sleep. */
async function withScript(script, use) {
  const startedAt = performance.now();
  const ready = 'process.stdin.resume(); console.log("ready")';
  const child = spawn(process.execPath, ["-e", `${script}; ${ready}`], { detached: true });
  try {
    await once(child.stdout, "data");
    const sleepsUntil = watchSleep(child.pid, startedAt);
    child.stdin.end();
    await use((ms) => sleepsUntil(performance.now() + ms));
  } finally {
    process.kill(-child.pid, "SIGKILL");
  }
}

testOnLinux("a process with only a distant timer is known to sleep, but not past that timer", () =>
  withScript("setTimeout(() => {}, 600_000)", async (sleepsFor) => {
    await until(() => sleepsFor(100));
    expect([sleepsFor(700_000), sleepsFor(700_000)]).toEqual([false, false]);
  }),
);

testOnLinux.each([
  ["a near timer", "setInterval(() => {}, 900)"],
  ["a socket", 'require("net").createServer().listen(0, "127.0.0.1")'],
  ["a watched folder", 'require("fs").watch(".")'],
  [
    "a worker with a near timer",
    'new (require("worker_threads").Worker)("setInterval(() => {}, 900)", { eval: true })',
  ],
  ["a child that will end", 'require("child_process").spawn("sleep", ["600"], { stdio: "ignore" })'],
])("a process with %s is never said to sleep", (_, script) =>
  withScript(`${NEVER}; ${script}`, async (sleepsFor) => {
    const answers = [];
    while (answers.length < 10) answers.push(await sleep(15).then(() => sleepsFor(1000)));
    expect(answers).not.toContain(true);
  }),
);
