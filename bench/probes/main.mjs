// npm run bench:probes -- [reach] [bugs] [noise] [releases] [--set tuning|held-out|all] [--server PATTERN]
//   [--bug PATTERN] [--fixtures] [--rounds N] [--jobs N] [--cli FILE]
// Needs Linux with bubblewrap, unshare, ip, git, Python 3.11 and, for noise, faketime.
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../measure.mjs";
import { measureBugs, measureReach } from "./bugs.mjs";
import { Command } from "./command.mjs";
import { SERVERS } from "./corpus.mjs";
import { compareReleases, measureNoise } from "./noise.mjs";

const MEASURES = { reach: measureReach, bugs: measureBugs, noise: measureNoise, releases: compareReleases };
const SETS = ["tuning", "held-out", "all"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    // Not "all": whoever tunes the generator should not see the held-out bugs by accident.
    set: { type: "string", default: "tuning" },
    server: { type: "string", default: "" },
    bug: { type: "string", default: "" },
    fixtures: { type: "boolean", default: false },
    rounds: { type: "string", default: "20" },
    jobs: { type: "string", default: String(availableParallelism()) },
    cli: { type: "string", default: join(ROOT, "dist/cli.js") },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(MEASURES);
if (!names.every((name) => name in MEASURES)) throw new Error(`Measure one of: ${Object.keys(MEASURES).join(", ")}.`);
if (!SETS.includes(values.set)) throw new Error(`--set is one of: ${SETS.join(", ")}.`);

const servers = SERVERS.filter(
  ({ name, set }) => new RegExp(values.server).test(name) && [set, "all"].includes(values.set),
);
const command = new Command(resolve(values.cli), Number(values.jobs));
for (const name of names) await MEASURES[name](command, servers, values);
console.log(`\nEach run's record, comment and log is in ${command.folder}`);
