// Us, the floor and mcp-assert on the same calls.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { folderWith, interleave, mb, measure, ms, ours, printHeader, printRow, ROOT, times } from "./measure.mjs";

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
const sum = (a) => ({ tool: "get-sum", input: { a, b: 1 }, contains: `is ${a + 1}` });
const suiteOf = (cases, call) => times(cases, (index) => times(5, (step) => call(index * 5 + step)));

/** A graph that server-memory returns as one message of about this size. */
function largeGraph(megabytes) {
  const entity = (index) => ({
    type: "entity",
    name: `entity ${index}`,
    entityType: "note",
    observations: [`${index} `.padEnd(400, "lorem ipsum ")],
  });
  return join(
    folderWith({ "graph.jsonl": times(megabytes * 1000, (index) => JSON.stringify(entity(index))).join("\n") }),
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
  const large = (megabytes) => ({
    name: `One ${megabytes} MB result, server-memory`,
    target: 1.3,
    server: memory(largeGraph(megabytes)),
    cases: [[{ tool: "read_graph", input: {}, contains: `entity ${megabytes * 1000 - 1}` }]],
  });
  const fresh = { target: 1.15, flags: ["--sandbox", "true"] };
  const shared = { shared: true, flags: ["--isolation", "auto"] };
  const empty = memory(join(folderWith({}), "graph.jsonl"));
  return [
    { name: "One call", target: 1.2, server: everything, cases: [[sum(1)]] },
    { name: "8 sandboxed cases", ...fresh, server: everything, cases: suiteOf(8, sum) },
    { name: "60 cases, `auto`", target: 1.4, ...shared, server: everything, cases: suiteOf(60, sum) },
    {
      name: "12 cases with a 400 ms tool, `auto`",
      target: 1.3,
      ...shared,
      server: everything,
      cases: times(12, () => [slow]),
    },
    large(10),
    { name: "24 sandboxed cases, server-memory", ...fresh, server: empty, cases: suiteOf(24, search) },
    { name: "8 sandboxed cases, Python", ...fresh, isExtra: true, server: python, cases: suiteOf(8, now) },
    { ...large(50), isExtra: true },
  ].filter(({ server }) => existsSync(server.command));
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

export async function comparePeers(rounds, filter) {
  const gains = [];
  printHeader(
    "Workload",
    "Floor",
    "Ours",
    "Ours ÷ floor",
    "Target",
    "mcp-assert ÷ floor",
    "mcp-assert ÷ ours",
    "CPU ÷ floor: ours, mcp-assert",
    "Memory ÷ floor: ours, mcp-assert",
  );
  for (const workload of workloads().filter(({ name }) => filter.test(name))) {
    const { name, target, shared, flags = [], isExtra } = workload;
    const folder = folderWith(filesFor(workload));
    const commands = [
      [process.execPath, join(ROOT, "bench/floor.mjs"), "floor.json"],
      // Naming the folder leaves out the looks at the server, which the others do not take.
      ours("run", "evals", ...flags),
      [PEER, "run", "--suite", "peer", ...(shared ? ["--reuse-server"] : [])],
    ];
    const [floor, us, peer] = await interleave(
      commands.map((command) => () => measure(command, folder)),
      rounds,
    );
    const overFloor = (field) => [us, peer].map((contender) => (contender[field] / floor[field]).toFixed(2));
    const [ourWall, peerWall] = overFloor("wall");
    printRow(
      name,
      ms(floor.wall),
      `${ms(us.wall)}, ${mb(us.memory)}`,
      ourWall,
      target,
      peerWall,
      (peer.wall / us.wall).toFixed(2),
      overFloor("cpu").join(", "),
      overFloor("memory").join(", "),
    );
    if (!isExtra) gains.push(peer.wall / us.wall);
  }
  const mean = gains.reduce((product, gain) => product * gain, 1) ** (1 / gains.length);
  if (gains.length > 0)
    console.log(`\nmcp-assert ÷ ours, geometric mean without the Python and 50 MB rows: ${mean.toFixed(2)}`);
}
