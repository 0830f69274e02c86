// The floor: starts the same servers, one for each core at a time, and makes the same calls, with no validation and no report.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { createInterface } from "node:readline";

const { server, cases, shared } = JSON.parse(readFileSync(process.argv[2], "utf8"));

async function runOnOneServer(group) {
  const child = spawn(server.command, server.args, {
    env: { ...process.env, ...server.env },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const waiting = [];
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const ask = (method, params) => new Promise((resolve) => send({ id: waiting.push(resolve) - 1, method, params }));
  createInterface({ input: child.stdout }).on("line", (line) => {
    const { id, result } = JSON.parse(line);
    waiting[id]?.(result);
  });

  await ask("initialize", {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "floor", version: "1" },
  });
  send({ method: "notifications/initialized" });
  await Promise.all(
    group.map(async (calls) => {
      for (const { tool, input } of calls) await ask("tools/call", { name: tool, arguments: input });
    }),
  );
  child.kill("SIGKILL");
  await once(child, "exit");
}

const groups = shared ? [cases] : cases.map((calls) => [calls]);
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (groups.length > 0) await runOnOneServer(groups.shift());
  }),
);
