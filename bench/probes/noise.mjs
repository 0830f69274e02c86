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

function underLoad(work) {
  const spin = () => spawn(process.execPath, ["-e", "for (;;);"], { stdio: "ignore" });
  const spinners = Array.from({ length: availableParallelism() }, spin);
  try {
    return work();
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

export function measureNoise(command, servers, { rounds }) {
  printHeader("Round", "Condition", "Servers", "With a finding or a failed gate");
  for (let round = 0; round < Number(rounds); round++) {
    const [condition, runIn] = CONDITIONS[round % CONDITIONS.length];
    const noise = servers.flatMap((server) => {
      const baseline = command.base(server).path;
      const run = (project, env) => command.run(`${server.name}.noise-${round + 1}`, project, { baseline, env });
      const { findings, status } = runIn(run, projectOf(server), secretsOf(server), round);
      if (findings.length === 0 && status === 0) return [];
      return `${server.name} (exit ${status}): ${findings.map(({ message }) => message).join(" ")}`;
    });
    printRow(round + 1, condition, servers.length, noise.join("; ") || "none");
  }
}

/** Lists every finding, since only a reader can say whether the maintainer would agree with it. */
export function compareReleases(command, servers) {
  for (const { releases = [], ...server } of servers) {
    for (const [index, release] of releases.slice(1).entries()) {
      const options = { baseline: command.base(server, releases[index]).path, env: secretsOf(server) };
      const { findings } = command.run(`${server.name}.to-${release.version}`, projectOf(server, { release }), options);
      console.log(`\n${server.name} ${releases[index].version} to ${release.version}: ${findings.length} found`);
      for (const { severity, message } of findings) console.log(`- ${severity}: ${message}`);
    }
  }
}
