// How many planted bugs the probes show, and whether each finding's fixture tells base from head.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printHeader, printRow } from "../measure.mjs";
import { secretsOf } from "./command.mjs";
import { projectOf } from "./corpus.mjs";

const share = (part, whole) => `${part} of ${whole} (${whole ? Math.round((100 * part) / whole) : 0}%)`;
const count = (results, field) => results.filter((result) => result[field]).length;
const isRed = ({ severity }) => severity === "regression";

async function fixtureHolds(command, server, bug, { fixture }) {
  const statusOn = async (side, planted) => {
    const project = projectOf(server, { bug: planted });
    mkdirSync(join(project, "evals"), { recursive: true });
    writeFileSync(join(project, "evals/finding.yaml"), fixture);
    const options = { env: secretsOf(server), names: ["evals/finding.yaml"] };
    const { status } = await command.run(`${server.name}.${bug.name}.fixture-${side}`, project, options);
    return status;
  };
  try {
    return (await statusOn("base")) === 0 && (await statusOn("head", bug)) === 1;
  } catch {
    // A fixture that cannot be loaded leaves a log and no record.
    return false;
  }
}

async function tryBug(command, { server, bug }, withFixture) {
  const options = { baseline: (await command.base(server)).path, env: secretsOf(server) };
  const { findings, record, status } = await command.run(
    `${server.name}.${bug.name}`,
    projectOf(server, { bug }),
    options,
  );
  if (record.comparison.contract.length > 0) throw new Error(`${server.name} ${bug.name} changes the contract.`);
  const first = findings.find(isRed) ?? findings[0];
  const red = findings.some(isRed) && status === 1;
  const holds = first && withFixture ? await fixtureHolds(command, server, bug, first) : undefined;
  const row = [
    `${server.name} ${bug.name}`,
    bug.tool,
    first ? (red ? "red" : "shown") : "MISSED",
    findings.length,
    holds === undefined ? "" : `${holds ? "holds" : "WRONG"}, ${first.fixture.match(/^ {2}- id:/gm).length} steps`,
    first?.message ?? "",
  ];
  return { row, set: server.set, shown: Boolean(first), red, holds };
}

export async function measureBugs(command, servers, { bug: pattern, fixtures }) {
  const wanted = servers
    .flatMap((server) => server.bugs.map((bug) => ({ server, bug })))
    .filter(({ bug }) => new RegExp(pattern).test(bug.name));
  printHeader("Bug", "Planted in", "Result", "Findings", "Fixture", "First finding");
  const results = [];
  for await (const result of command.each(wanted, (planted) => tryBug(command, planted, fixtures))) {
    printRow(...result.row);
    results.push(result);
  }
  printHeader("Set", "Shown", "Red", "Fixtures that hold");
  for (const name of new Set(results.map((result) => result.set))) {
    const own = results.filter((result) => result.set === name);
    const [shown, red, holds] = ["shown", "red", "holds"].map((field) => count(own, field));
    printRow(name, share(shown, own.length), share(red, own.length), fixtures ? share(holds, shown) : "");
  }
}

export async function measureReach(command, servers) {
  printHeader("Server", "Tools reached", "Calls", "Beyond starts, s", "Record, KB", "Not reached", "Faults");
  const all = [];
  // One at a time, since these runs are timed.
  for (const server of servers) {
    const { record, bytes } = await command.base(server);
    const [{ tools, reached, calls, unreached, faults, duration_ms, starting_ms }] = record.probes.servers;
    printRow(
      server.name,
      share(reached, tools),
      calls,
      ((duration_ms - starting_ms) / 1000).toFixed(1),
      Math.round(bytes / 1024),
      unreached.map(({ name }) => name).join(", "),
      faults.map(({ message }) => message).join(" "),
    );
    all.push({ tools, reached });
  }
  const sum = (field) => all.reduce((total, each) => total + each[field], 0);
  printRow("all", share(sum("reached"), sum("tools")));
}
