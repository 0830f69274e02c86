// npm run bench -- [peers] [sandbox] [waits] [scale] [--rounds N] [--only PATTERN]
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "./measure.mjs";
import { comparePeers } from "./peers.mjs";
import { measureSandbox } from "./sandbox.mjs";
import { measureScale } from "./scale.mjs";
import { measureWaits } from "./waits.mjs";

const PARTS = { peers: comparePeers, sandbox: measureSandbox, waits: measureWaits, scale: measureScale };

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "3" }, only: { type: "string", default: "" } },
  allowPositionals: true,
});
const chosen = positionals.length > 0 ? positionals : ["peers", "sandbox", "waits"];
const unknown = chosen.find((name) => !(name in PARTS));
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(PARTS).join(", ")}`);

if (!existsSync(join(ROOT, "bench/node_modules")))
  execFileSync("npm", ["ci", "--ignore-scripts"], { cwd: join(ROOT, "bench"), stdio: "inherit" });
console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}, medians of at least ${values.rounds} rounds`,
);
for (const name of chosen) await PARTS[name](Number(values.rounds), new RegExp(values.only, "i"));
// The stand-in for GitHub is still listening.
process.exit();
