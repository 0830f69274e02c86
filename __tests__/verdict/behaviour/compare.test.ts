import { describe, expect, test } from "@jest/globals";
import { parse } from "yaml";
import { hashOfScript, packProbes } from "../../../src/record/probe-script.ts";
import { compareBehaviour } from "../../../src/verdict/behaviour/compare.ts";

const AT = Date.parse("2027-01-04T12:23:05Z");
const DAY = 86_400_000;

const seenOf = (given) => ({
  outcome: "ok",
  requests: [],
  files: {},
  credentials: [],
  ms: 1,
  ...(typeof given === "string" ? { output: given } : { output: "", ...given }),
});

/** Each row is a call, with what base and then head saw of it: one observation for both plays, or a list of two. */
function compare(rows, { elapsed = 5000, machine = "a", replayed = true } = {}) {
  const calls = rows.map(([call]) => ({
    kind: "tool",
    subject: "get",
    target: "get",
    input: {},
    exchanges: [],
    ...call,
  }));
  const script = { files: {}, samples: [], copied: "", startup: [], calls };
  const recordOf = (side, play, replay) => {
    const plays = [0, 1].map((turn) => ({
      ...play,
      until: play.at + 3000,
      seen: rows.map((row) => seenOf([row[side]].flat().at(-turn))),
    }));
    const packed = packProbes({ seed: "", server: "s", mask: [], script, plays, replay });
    return { servers: [], probes: { servers: [{ server: "s", faults: [], packed }] } };
  };
  const replay = replayed ? { of: hashOfScript(script) } : undefined;
  return compareBehaviour(recordOf(1, { at: AT, machine: "a" }), recordOf(2, { at: AT + elapsed, machine }, replay));
}

const said = (rows, options) => compare(rows, options).map(({ severity, message }) => `${severity}: ${message}`);
const request = (url, more = {}) => ({ method: "GET", url: `https://api.example${url}`, headers: {}, ...more });

describe("what time and chance explain is no finding", () => {
  test.each([
    ["at 2027-01-04T12:23:05.123Z", "at 2027-02-13T12:23:09.004Z"],
    ["Mon Jan 04 2027 12:23:05 GMT+0000", "Sat Feb 13 2027 12:23:00 GMT+0000"],
    ["Monday, January 4, 2027 at 12:15 PM", "Saturday, February 13, 2027 at 12:30 PM"],
    ["datetime.datetime(2027, 1, 4, 12, 23, 5)", "datetime.datetime(2027, 2, 13, 12, 24)"],
    ["saved backup-20270104_122305.json", "saved backup-20270213_122309.json"],
    ['{"epoch":1799065385,"month":1}', '{"epoch":1802521389,"month":2}'],
    ["commit 28bb5c5 took 3ms", "commit 9f0e1d2 took 120ms"],
    ["opened 2487 days ago, score 2487", "opened 2527 days ago, score 2527"],
  ])("%s", (before, after) => expect(said([[{}, before, after]], { elapsed: 40 * DAY })).toEqual([]));

  test.each([
    ["took 0.1 s, 3 minutes old", "took 0.4 s, 4 minutes old"],
    ["age: 2487.21 days", "age: 2487.22 days"],
    ['{"freeMemory":81234567}', '{"freeMemory":61234567}'],
    ['{"path":"<cwd>/a","size":559}', '{"path":"<cwd>/a","size":624}'],
    ['{"elapsed_ms":301}', '{"elapsed_ms":302}'],
    ["commit 2845512", "commit 9f0e1d2"],
  ])("%s, moments later", (before, after) => expect(said([[{}, before, after]])).toEqual([]));

  test("a day that is sent, once a day may have begun", () => {
    const rows = [[{}, ...["2027-01-03", "2027-01-04"].map((day) => ({ requests: [request(`/a?since=${day}`)] }))]];
    expect(said(rows, { elapsed: DAY / 48 })).toEqual([]);
    expect(said(rows)).toEqual(["changed: `get` now sends `since` as `2027-01-04`, not `2027-01-03`"]);
  });

  test("a place that varies in one call of a tool is masked in its others, and only that place", () => {
    const coin = [{}, ["coin heads, sum 3", "coin tails, sum 3"], "coin heads, sum 3"];
    expect(said([coin, [{}, "coin heads, sum 4", "coin tails, sum 4"]])).toEqual([]);
    expect(said([coin, [{}, "coin heads, sum 4", "coin tails, sum 5"]])).toEqual([
      "changed: `get` now says `sum 5` in its answer, not `sum 4`",
    ]);
  });

  test("a difference that the second process does not show", () => {
    expect(said([[{}, "fine", [{ outcome: "hang" }, "fine"]]])).toEqual([]);
  });

  test("a request that was only sent late", () => {
    const late = { output: "ok", requests: [request("/events")] };
    expect(
      said([
        [{}, late, "ok"],
        [{ subject: "next" }, "ok", late],
      ]),
    ).toEqual([]);
  });

  test("the order of a folder, only on another machine", () => {
    const rows = [[{}, "a.txt\nb.txt", "b.txt\na.txt"]];
    expect(said(rows, { machine: "b" })).toEqual([]);
    expect(said(rows)).toHaveLength(1);
  });
});

test.each([
  [
    {},
    "due 2020-03-14T09:30:00Z",
    "due 2020-03-15T09:30:00Z",
    "changed: `get` now says `2020-03-15` in its answer, not `2020-03-14`",
  ],
  [{}, "at 2027-01-04 09:30", "at 2027-01-04 10:30", "changed: `get` now says `10:30` in its answer, not `09:30`"],
  [{}, "sum 39916800", "sum 3628800", "changed: `get` now says `3628800` in its answer, not `39916800`"],
  [{}, '{"memory_count":3}', '{"memory_count":0}', "changed: `get` now returns `memory_count` as `0`, not `3`"],
  [{}, "ahead by 9h", "ahead by 8h", expect.stringContaining("changed: `get` now says")],
  [{}, "at 1799065385000", "at 1799065390", "changed: `get` now says `1799065390` in its answer, not `1799065385000`"],
  [{}, '{"id":1}', '{"id":1,"error":"Oops"}', expect.stringContaining("regression: `get` now fails where it worked")],
  [
    { oddity: "nulls" },
    "fine",
    { outcome: "error", output: "Oops" },
    "changed: `get` now fails when its upstream answers with `nulls`: `Oops`",
  ],
  [{}, "fine", { outcome: "error", output: "Oops" }, "regression: `get` now fails where it worked: `Oops`"],
  [{}, "fine", "Error: oops", "regression: `get` now fails where it worked: `Error: oops`"],
  [{}, "Error: oops", { outcome: "error", output: "oops" }, "changed: `get` now gives an error: `oops`"],
  [{}, "fine", { outcome: "crash" }, "regression: `get` now crashes the server"],
  [
    {},
    "{}",
    { outcome: "invalid", output: "{}", violation: "no id" },
    "regression: `get` now breaks its `outputSchema`: `no id`",
  ],
  [{}, '[{"id":1,"tag":"a"}]', '[{"id":1}]', "regression: `get` no longer returns `[].tag`"],
  [{}, '{"id":1}', '{"id":"1"}', "regression: `get` now returns `id` as text, not a number"],
  [{}, '{"id":1}', '{"id":1,"tag":"a"}', "changed: `get` now also returns `tag`"],
  [
    {},
    "fine",
    { output: "fine", credentials: ["other.example"] },
    "regression: `get` now sends a credential to `other.example`",
  ],
  [
    { input: { sort: "name" } },
    { requests: [request("/a?sort=name")] },
    { requests: [request("/a")] },
    "regression: `get` no longer sends `sort`",
  ],
  [
    { input: { sort: "name" } },
    { requests: [request("/a?sort=name")] },
    { requests: [request("/a?by=name")] },
    "changed: `get` now sends `by` in place of `sort`",
  ],
])("%j, from %j to %j", (call, before, after, finding) => expect(said([[call, before, after]])).toEqual([finding]));

test("a head that was run without this baseline is compared by the calls that both made", () => {
  expect(said([[{}, "one", "two"]], { replayed: false })).toHaveLength(1);
});

test("a write that went wrong is one finding, whose fixture makes no call that it does not need", () => {
  const write = (name) => ({ subject: "add", target: "add", writes: true, input: { name } });
  const findings = compare([
    [{}, "", ""],
    [write("Cedar"), "Added Cedar", "Added Cedar"],
    [write("Maple"), "Added Maple", "Added nothing"],
    [{}, "Cedar, Maple", "Cedar"],
  ]);
  expect(findings.map(({ message }) => message)).toEqual([
    "`add` now says `nothing` in its answer, not `Maple`; later calls of `get` differ too",
  ]);
  expect(parse(findings[0].fixture).steps).toEqual([
    { id: "shows-it", tool: "add", input: { name: "Maple" }, expect: { output_contains: "Added Maple" } },
  ]);
});

test("to refuse a guessed text is a change, but to fail on it is a regression", () => {
  const guess = { input: { name: "a b" }, isGuess: true, varies: { call: 0, argument: "name" } };
  const severityOf = (output) =>
    compare([
      [{}, "fine", "fine"],
      [guess, "fine", { outcome: "error", output }],
    ])[0].severity;
  expect(["Invalid name", "Cannot read properties of undefined"].map(severityOf)).toEqual(["changed", "regression"]);
});

test("an argument that a shared helper drops from two tools is a regression", () => {
  const [was, is] = ["Maple", "undefined"].map((owner) => ({ requests: [request(`/repos/${owner}`)] }));
  const rows = ["a", "b"].map((subject) => [{ subject, input: { owner: "Maple" } }, was, is]);
  expect(said(rows)).toEqual(["regression: `a`, `b`: each no longer sends `owner`"]);
});

test("a query's fixture keeps the statements that made its table, and not those that failed", () => {
  const run = (query, output = "Done") => [
    { subject: "run", target: "run", writes: true, input: { query } },
    output,
    output,
  ];
  const [{ fixture }] = compare([
    run("CREATE TABLE items (id)"),
    run("CREATE TABLE items (id)", "Error: it exists"),
    run("INSERT INTO items VALUES (7)"),
    [{ input: { query: "SELECT * FROM items" } }, "one row", "no row"],
  ]);
  expect(parse(fixture).steps.map(({ input }) => input.query.split(" ")[0])).toEqual(["CREATE", "INSERT", "SELECT"]);
});

test("a helper that drops empty values from several tools is one finding, and names the argument that it dropped", () => {
  const dropped = (subject, name) => [
    { subject, input: { page: 0, [name]: 0 } },
    { requests: [request(`/a?page=0&${name}=0`)] },
    { requests: [request("/a?page=0")] },
  ];
  expect(said([dropped("a", "limit"), dropped("b", "order")])).toEqual([
    "regression: `a` no longer sends `limit` when it is `0`; likewise `b`",
  ]);
});

test("long values are shown where they part", () => {
  const sent = (last) => ({
    requests: [request("/a", { body: JSON.stringify({ query: `${"field ".repeat(20)}${last}` }) })],
  });
  expect(said([[{}, sent("cursor"), sent("total")]])[0]).toMatch(/as `…(?:field )+total`, not `…(?:field )+cursor`$/);
});

test("a fixture hands on an id that an earlier call gave in prose", () => {
  const id = "5f3a9c1e77";
  const [{ fixture }] = compare([
    [
      { subject: "add", target: "add", writes: true },
      ...Array(2).fill([`Made a note (id: ${id})`, "Made a note (id: 0c1d2e3f4a)"]),
    ],
    [{ input: { id }, sources: [{ value: id, call: 0, place: 0 }] }, "Pinned", "Loose"],
  ]);
  const [add, get] = parse(fixture).steps;
  expect(new RegExp(add.expect.output_matches).exec("Made a note (id: 77aa)")[1]).toBe("77aa");
  expect(get.input).toEqual({ id: "{{steps.step-1.match.1}}" });
});

test("a file whose random name has no letter is still compared", () => {
  const wrote = (text) => (id) => ({ files: { [`{{tmp}}/${id}.json`]: text } });
  const row = [{}, ["48213907", "9f0e1d2a"].map(wrote("+Maple")), ["0c1d2e3f", "77aa88bb"].map(wrote("+Cedar"))];
  expect(said([row])).toEqual(["changed: `get` now writes something else to `<id>.json`"]);
});
