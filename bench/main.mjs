// npm run bench -- [--rounds N] [--only PATTERN]
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "./measure.mjs";
import { comparePeers } from "./peers.mjs";
import { measureScale } from "./scale.mjs";

const { values } = parseArgs({
  options: { rounds: { type: "string", default: "7" }, only: { type: "string", default: "" } },
});
const filter = new RegExp(values.only, "i");

if (!existsSync(join(ROOT, "bench/node_modules")))
  execFileSync("npm", ["ci", "--ignore-scripts"], { cwd: join(ROOT, "bench"), stdio: "inherit" });
console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}, medians of ${values.rounds} rounds`,
);
comparePeers(Number(values.rounds), filter);
await measureScale(Math.ceil(Number(values.rounds) / 3), filter);
