// What the sandbox and the listener add to a case, and what probes take.
import { join } from "node:path";
import { folderWith, interleave, measure, ms, ours, printHeader, printRow, ROOT, times } from "./measure.mjs";

const CASES = 11;
const upstream = [{ when: "GET /ping", reply: { json: {} }, background: true }];
const SURROUNDINGS = [
  ["Neither", { sandbox: false }],
  ["The sandbox", { sandbox: true }],
  ["The listener", { sandbox: false, upstream }],
  ["Both", { sandbox: true, upstream }],
];

const serverOf = (file, more) => ({ command: process.execPath, args: [join(ROOT, "bench", file)], ...more });

/** One case at a time, so that running side by side hides nothing. */
function runOf(cases, surroundings) {
  const fixture = (index) => ({
    name: `case-${index}`,
    server: serverOf("server.mjs", surroundings),
    steps: [{ tool: "tool_0", expect: { output_contains: "row" } }],
  });
  const folder = folderWith(Object.fromEntries(times(cases, (index) => [`evals/${index}.yaml`, fixture(index)])));
  return () => measure(ours("run", "evals", "--concurrency", "1"), folder);
}

async function measureSurroundings(rounds) {
  const runs = SURROUNDINGS.flatMap(([, surroundings]) => [runOf(1, surroundings), runOf(CASES, surroundings)]);
  const walls = (await interleave(runs, rounds)).map(({ wall }) => wall);
  const costs = SURROUNDINGS.map((_, index) => {
    const [one, all] = walls.slice(index * 2);
    const each = (all - one) / (CASES - 1);
    return { each, once: one - each };
  });
  printHeader("Around the server", "Adds to each case", "Target", "Adds to a run, once");
  for (const [index, { each, once }] of [...costs.entries()].slice(1))
    printRow(SURROUNDINGS[index][0], ms(each - costs[0].each), ms(40), ms(once - costs[0].once));
}

async function measureProbes(rounds) {
  const probe = (tools) => {
    const api = serverOf("api-server.mjs", { env: { TOOLS: String(tools) } });
    const folder = folderWith({ "mcp-eval.yaml": { servers: { api }, probe: true } });
    return () => {
      const { stdout, wall } = measure(ours("run", "--format", "json"), folder);
      const [{ reached, calls, duration_ms, starting_ms }] = JSON.parse(stdout).probes.servers;
      return { wall, reached, calls, probing: duration_ms - starting_ms };
    };
  };
  const sizes = [25, 250];
  printHeader("Tools probed", "Reached", "Calls", "Beyond the server's starts", "Target", "The whole run");
  for (const [index, { wall, reached, calls, probing }] of (await interleave(sizes.map(probe), rounds)).entries())
    printRow(sizes[index], reached, calls, ms(probing), ms(sizes[index] * 120), ms(wall));
}

export async function measureSandbox(rounds, filter) {
  if (filter.test("The sandbox and the listener")) await measureSurroundings(rounds);
  if (filter.test("Probes")) await measureProbes(Math.ceil(rounds / 3));
}
