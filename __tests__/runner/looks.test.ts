import { beforeAll, describe, expect, test } from "@jest/globals";
import { createProject, packaged, serverScript } from "../helpers/project.ts";
import { calling } from "../helpers/servers.ts";

const LEGACY = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];
const node = (script, ...args) => ({
  command: process.execPath,
  args: [serverScript(`__tests__/helpers/${script}`), ...args],
});
const overStdio = node("changing-server.mjs");
const overHttp = {
  ...node("changing-server.mjs", "{{port}}"),
  url: "http://127.0.0.1:{{port}}/mcp",
  headers: { Authorization: "Bearer letmein" },
};

/** For each server: how it is reached, how it is on base, what changes, and all that the comparison then says. */
const SERVERS = {
  unchanged: [overStdio, { modern: true }, {}, []],
  "unchanged-over-http": [overHttp, { modern: true }, {}, []],
  "one-session-all-along": [overHttp, { oneSession: true }, {}, []],
  "newly-strict": [overStdio, {}, { initializesOnce: true }, []],
  "dies-of-discover": [overStdio, {}, { diesOfDiscover: true }, []],
  "ignores-discover": [overStdio, {}, { ignoresDiscover: true, lingers: true }, []],
  "loses-a-tool-for-some": [
    overStdio,
    { modern: true },
    { lacksConfirm: true },
    [/^breaking For a client with every.*`confirm`/],
  ],
  "loses-a-tool-for-all": [overHttp, { modern: true }, { lacksCard: true }, [/^breaking (?!For).*`card`/]],
  "loses-its-view": [
    overStdio,
    { modern: true },
    { view: "ui://gone" },
    [/^breaking (?!For).*`ui:\/\/gone`.*cannot be read/],
  ],
  "drops-modern": [
    overStdio,
    { modern: true },
    { modern: false },
    [/^breaking .*no longer speaks revision 2026-07-28/],
  ],
  "breaks-modern": [overHttp, { modern: true }, { modern: "broken" }, [/^breaking .*2026-07-28.*The list is broken/]],
  "gains-modern": [overStdio, {}, { modern: true }, [/^compatible .*now speaks revision 2026-07-28/]],
  "drops-initialize": [overStdio, { modern: true }, { revisions: [] }, [/^breaking .*no longer answers `initialize`/]],
  "drops-a-revision": [overStdio, {}, { revisions: LEGACY.slice(1) }, [/^breaking .*speaks revision 2024-11-05$/]],
  "drops-a-revision-strictly": [
    overStdio,
    { initializesOnce: true },
    { revisions: LEGACY.slice(2) },
    [/^breaking .*2024-11-05, 2025-03-26$/],
  ],
  "one-session": [overHttp, {}, { oneSession: true }, [/^breaking .*second session.*already initialized/]],
  "lets-anyone-in": [overHttp, {}, { open: true }, [/^breaking .*no longer asks for credentials/]],
  "lets-anyone-modern-in": [
    overHttp,
    { modern: true },
    { open: "modern" },
    [/^breaking .*no longer asks for credentials/],
  ],
  "locks-its-door": [
    overHttp,
    { open: true },
    { open: false },
    [/^breaking .*turns away a client without credentials/],
  ],
};

describe("with no case at all", () => {
  const entries = Object.entries(SERVERS);
  const changesOf = (pick) => Object.fromEntries(entries.map(([name, row]) => [`${name}/changes.json`, pick(row)]));
  const project = createProject({
    "mcp-eval.yaml": {
      servers: Object.fromEntries(entries.map(([name, [server]]) => [name, { ...server, cwd: name }])),
    },
    "evals/a.yaml": calling("a", "unchanged", "echo"),
    ...changesOf(([, base]) => base),
  });
  const runs = { base: undefined, head: undefined, starts: undefined };
  const recordOf = (name) => runs.head.record.servers.find(({ id }) => id === name);
  beforeAll(async () => {
    runs.base = await project.run();
    runs.starts = Object.fromEntries(
      entries.map(([name]) => [name, project.read(`${name}/starts`).split("\n").length - 1]),
    );
    project.write(changesOf(([, base, change]) => ({ ...base, ...change })));
    runs.head = await project.run(["--baseline", runs.base.record.run_id]);
  }, 240_000);

  test.each(entries)("the gate tells what happened to %s, once", (name, [, , , lines]) => {
    const told = runs.head.record.comparison.contract.filter(({ server }) => server === name);
    expect(told.map(({ severity, message }) => `${severity} ${message}`)).toEqual(
      lines.map((line) => expect.stringMatching(line)),
    );
  });

  test("that is red, and the looks took one more process for each server", () => {
    expect([runs.base.status, runs.head.status]).toEqual([0, 1]);
    const { "drops-a-revision-strictly": _strict, "one-session-all-along": _single, ...others } = runs.starts;
    expect(new Set(Object.values(others))).toEqual(new Set([2]));
  });

  test("a server that outlives its closed input is known", () => {
    expect([recordOf("ignores-discover").outlives_input, recordOf("unchanged").outlives_input]).toEqual([true, false]);
  });

  test("a filtered run does not look, and raises no alarm for that", async () => {
    project.write({ "unchanged/starts": "" });
    const { status, record } = await project.run(["a", "--baseline", runs.base.record.run_id]);
    expect([status, record.comparison.contract, project.read("unchanged/starts")]).toEqual([0, [], "start\n"]);
  });

  test("against a baseline without looks, only what that one shows can be lost", async () => {
    const servers = runs.base.record.servers.map(({ looks, contract: { views, ...contract }, ...rest }) => ({
      ...rest,
      contract,
    }));
    project.write({ "old.json": { ...runs.base.record, servers }, "head.json": runs.head.record });
    const { stdout } = await project.cli(["compare", "old.json", "head.json", "--format", "json"]);
    const { contract } = JSON.parse(stdout);
    expect(contract.map(({ server }) => server).sort()).toEqual([
      "drops-initialize",
      "loses-a-tool-for-all",
      "loses-its-view",
    ]);
  });
});

test("servers on the official SDKs are seen whole, whatever the cases declare", async () => {
  const servers = {
    everything: packaged("@modelcontextprotocol/server-everything"),
    both: node("asking-server.mjs"),
    modern: node("modern-server.mjs"),
  };
  const project = createProject({
    "mcp-eval.yaml": { servers, concurrency: 2 },
    "evals/a.yaml": { ...calling("a", "everything", "get-roots-list"), roots: [] },
  });
  const { status, record } = await project.run();
  const [everything, both, modern] = record.servers;
  expect([status, everything.contract.tools.length, everything.looks.capable.contract.tools.length]).toEqual([
    0, 13, 19,
  ]);
  expect([everything, both, modern].map(({ looks }) => looks.revisions)).toEqual([
    LEGACY,
    [...LEGACY, "2026-07-28"],
    ["2026-07-28"],
  ]);
  expect(both.looks.other_generation.error).toBeUndefined();
});
