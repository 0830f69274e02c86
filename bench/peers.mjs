// Us, the floor and mcp-assert on the same calls.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { folderWith, interleave, measure, ours, printHeader, printRow, ROOT } from "./measure.mjs";

// The Go binary itself, without the start of its npm launcher.
const PEER = join(
  ROOT,
  `bench/node_modules/@blackwell-systems/mcp-assert-${process.platform}-${process.arch}/bin/mcp-assert`,
);
const PYTHON = join(ROOT, ".ci/tools/python/bin/python");

const packaged = (name, env = {}) => ({
  command: process.execPath,
  args: [join(ROOT, "node_modules/@modelcontextprotocol", name, "dist/index.js")],
  env,
});
const times = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));
const sum = (a) => ({ tool: "get-sum", input: { a, b: 1 }, contains: `is ${a + 1}` });
const suiteOf = (cases, call) => times(cases, (index) => times(5, (step) => call(index * 5 + step)));

/** A graph that server-memory returns as one message of about 10 MB. */
function largeGraph() {
  const entity = (index) => ({
    type: "entity",
    name: `entity ${index}`,
    entityType: "note",
    observations: [`${index} `.padEnd(400, "lorem ipsum ")],
  });
  return join(
    folderWith({ "graph.jsonl": times(10_000, (index) => JSON.stringify(entity(index))).join("\n") }),
    "graph.jsonl",
  );
}

function workloads() {
  const everything = packaged("server-everything");
  const memory = (file) => packaged("server-memory", { MEMORY_FILE_PATH: file });
  const slow = { tool: "trigger-long-running-operation", input: { duration: 0.4, steps: 1 }, contains: "completed" };
  const search = (index) => ({ tool: "search_nodes", input: { query: `q${index}` }, contains: "entities" });
  const now = () => ({ tool: "get_current_time", input: { timezone: "UTC" }, contains: "UTC" });
  const python = { command: PYTHON, args: ["-m", "mcp_server_time"], env: {} };
  return [
    { name: "One fixture, one call", target: 1.2, server: everything, cases: [[sum(1)]] },
    { name: "8 fixtures of 5 steps, fresh servers", target: 1.1, server: everything, cases: suiteOf(8, sum) },
    { name: "60 fixtures of 5 steps, `auto`", target: 1.4, server: everything, cases: suiteOf(60, sum), shared: true },
    {
      name: "12 fixtures with a 400 ms tool, `auto`",
      target: 1.3,
      server: everything,
      cases: times(12, () => [slow]),
      shared: true,
    },
    {
      name: "One 10 MB result, server-memory",
      target: 1.3,
      server: memory(largeGraph()),
      cases: [[{ tool: "read_graph", input: {}, contains: "entity 9999" }]],
    },
    {
      name: "8 fixtures of 5 steps, server-memory",
      server: memory(join(folderWith({}), "graph.jsonl")),
      cases: suiteOf(8, search),
    },
    ...(existsSync(PYTHON) ? [{ name: "8 fixtures of 5 steps, Python", server: python, cases: suiteOf(8, now) }] : []),
  ];
}

function filesFor({ server, cases, shared }) {
  const fixture = (calls, name) => ({
    name,
    server,
    steps: calls.map(({ tool, input, contains }, step) => ({
      id: `s${step}`,
      tool,
      input,
      expect: { output_contains: contains },
    })),
  });
  // mcp-assert checks one call of a case; the others are its set-up.
  const assertion = (calls, name) => ({
    name,
    server,
    setup: calls.slice(0, -1).map(({ tool, input }) => ({ tool, args: input })),
    assert: {
      tool: calls.at(-1).tool,
      args: calls.at(-1).input,
      expect: { not_error: true, contains: [calls.at(-1).contains] },
    },
  });
  const files = cases.flatMap((calls, index) => [
    [`evals/${index}.yaml`, fixture(calls, `case-${index}`)],
    [`peer/${index}.yaml`, assertion(calls, `case-${index}`)],
  ]);
  return { ...Object.fromEntries(files), "floor.json": { server, cases, shared } };
}

export function comparePeers(rounds, filter) {
  const gains = [];
  printHeader(
    "Workload",
    "Floor",
    "Ours ÷ floor",
    "Target",
    "mcp-assert ÷ floor",
    "mcp-assert ÷ ours",
    "CPU ÷ floor: ours, mcp-assert",
    "Memory ÷ floor: ours, mcp-assert",
  );
  for (const workload of workloads().filter(({ name }) => filter.test(name))) {
    const { name, target, shared } = workload;
    const folder = folderWith(filesFor(workload));
    const commands = [
      [process.execPath, join(ROOT, "bench/floor.mjs"), "floor.json"],
      ours("run", ...(shared ? ["--isolation", "auto"] : [])),
      [PEER, "run", "--suite", "peer", ...(shared ? ["--reuse-server"] : [])],
    ];
    const [floor, us, peer] = interleave(
      commands.map((command) => () => measure(command, folder)),
      rounds,
    );
    const overFloor = (field) => [us, peer].map((contender) => (contender[field] / floor[field]).toFixed(2));
    const [ourWall, peerWall] = overFloor("wall");
    printRow(
      name,
      `${Math.round(floor.wall)} ms`,
      ourWall,
      target ?? "",
      peerWall,
      (peer.wall / us.wall).toFixed(2),
      overFloor("cpu").join(", "),
      overFloor("memory").join(", "),
    );
    if (target) gains.push(peer.wall / us.wall);
  }
  const mean = gains.reduce((product, gain) => product * gain, 1) ** (1 / gains.length);
  if (gains.length > 0)
    console.log(`\nmcp-assert ÷ ours, geometric mean over the rows with a target: ${mean.toFixed(2)}`);
}
