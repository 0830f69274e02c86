// What probes find where no bug was planted: a server against itself, and one release against the next.
import { execFileSync, spawn } from "node:child_process";
import { renameSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { folderWith, printHeader, printRow } from "../measure.mjs";
import { secretsOf } from "./command.mjs";
import { projectOf } from "./corpus.mjs";

/** Moves the clock of the command and its server. Timers keep the real one. */
function laterBy(days) {
  const library = execFileSync("faketime", ["now", "printenv", "LD_PRELOAD"], { encoding: "utf8" }).trim();
  return { LD_PRELOAD: library, FAKETIME: `+${days}d`, FAKETIME_DONT_FAKE_MONOTONIC: "1" };
}

async function underLoad(work) {
  const spin = () => spawn(process.execPath, ["-e", "for (;;);"], { stdio: "ignore" });
  const spinners = Array.from({ length: availableParallelism() }, spin);
  try {
    return await work();
  } finally {
    for (const spinner of spinners) spinner.kill();
  }
}

function moved(project) {
  const elsewhere = join(folderWith({}), "a longer name, with spaces");
  renameSync(project, elsewhere);
  return elsewhere;
}

/** Rounds take these in turn. Each has a new folder and a new home besides. */
const CONDITIONS = Object.entries({
  "another day": (run, project, env, round) => run(project, { ...env, ...laterBy(37 * (round + 1)) }),
  "another folder": (run, project, env) => run(moved(project), env),
  "no secrets": (run, project) => run(project, {}),
  "under load": (run, project, env) => underLoad(() => run(project, env)),
  plain: (run, project, env) => run(project, env),
});

export async function measureNoise(command, servers, { rounds }) {
  printHeader("Round", "Condition", "Servers", "With a finding or a failed gate");
  for (let round = 0; round < Number(rounds); round++) {
    const [condition, runIn] = CONDITIONS[round % CONDITIONS.length];
    const runs = command.each(servers, async (server) => {
      const { path: baseline } = await command.base(server);
      const run = (project, env) => command.run(`${server.name}.noise-${round + 1}`, project, { baseline, env });
      return { name: server.name, ...(await runIn(run, projectOf(server), secretsOf(server), round)) };
    });
    const noise = [];
    for await (const { name, findings, status } of runs) {
      if (findings.length === 0 && status === 0) continue;
      noise.push(`${name} (exit ${status}): ${findings.map(({ message }) => message).join(" ")}`);
    }
    printRow(round + 1, condition, servers.length, noise.join("; ") || "none");
  }
}

/** Lists every finding, since only a reader can say whether the maintainer would agree with it. */
export async function compareReleases(command, servers) {
  const pairs = servers.flatMap(({ releases = [], ...server }) =>
    releases.slice(1).map((release, index) => ({ server, previous: releases[index], release })),
  );
  const runs = command.each(pairs, async ({ server, previous, release }) => {
    const options = { baseline: (await command.base(server, previous)).path, env: secretsOf(server) };
    const { findings } = await command.run(
      `${server.name}.to-${release.version}`,
      projectOf(server, { release }),
      options,
    );
    return { title: `${server.name} ${previous.version} to ${release.version}`, findings };
  });
  for await (const { title, findings } of runs) {
    console.log(`\n${title}: ${findings.length} found`);
    for (const { severity, message } of findings) console.log(`- ${severity}: ${message}`);
  }
}
