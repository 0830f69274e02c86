import { join } from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { createProject, ROOT } from "../../helpers/project.ts";
import { describeInSandbox } from "../../helpers/sandbox.ts";

const server = {
  command: process.execPath,
  args: [join(ROOT, "__tests__/helpers/probed/server.mjs"), "{{tmp}}"],
  env: { API_TOKEN: "${API_TOKEN}", BUGS: "${BUGS:-}" },
};
const config = { servers: { probed: server }, probe: { skip: ["reboot"] } };
const MANY_BUGS = "agent,swallow,limit,writes,field,draft,page,template,tone";
const LONG = 240_000;

async function expectFixturesToHold(behaviour, servers, BUGS) {
  const files = Object.fromEntries(
    behaviour.map(({ fixture }, at) => [`evals/${at}.yaml`, fixture.replace(/^name: /, `name: n${at}-`)]),
  );
  const pasted = createProject({ "mcp-eval.yaml": { servers }, ...files });
  const statuses = async (env) => (await pasted.run([], env)).record.cases.map((each) => each.status);
  expect(await statuses({})).toEqual(behaviour.map(() => "pass"));
  expect(await statuses({ BUGS })).toEqual(behaviour.map(() => "fail"));
}

describeInSandbox("a picky server", () => {
  test(
    "is probed past its cached lookup and its checks, and each finding's fixture holds",
    async () => {
      const servers = { picky: { ...server, args: [join(ROOT, "__tests__/helpers/probed/picky-server.mjs")] } };
      const project = createProject({ "mcp-eval.yaml": { servers, probe: true } });
      await project.run(["--report", "json=base.json"]);
      const BUGS = "storm,unsigned,cut";
      const { behaviour } = (await project.run(["--baseline", "base.json"], { BUGS })).record.comparison;
      expect(behaviour.map(({ message }) => message).sort()).toEqual([
        expect.stringMatching(/^`add_mark` now writes something else/),
        "`get_weather` now says `Calm` in its answer, not `Storm`",
        "`open_map` no longer sends the header `authorization`",
      ]);
      await expectFixturesToHold(behaviour, servers, BUGS);
    },
    LONG,
  );
});

describeInSandbox("probes", () => {
  const project = createProject({ "mcp-eval.yaml": config });
  const against = (env, where = project) => where.run(["--baseline", project.path("base.json")], env);
  let base = { status: undefined, record: undefined };
  beforeAll(async () => {
    base = await project.run(["--report", "json=base.json"], { API_TOKEN: "a-real-token-0123456789" });
  }, LONG);

  test("reach every tool that needs no hint, with no fixture and no account", () => {
    expect(base.status).toBe(0);
    expect(base.record.probes).toMatchObject({ tools: 13, reached: 12 });
    expect(base.record.probes.servers[0].unreached).toEqual([
      { name: "unlock", hint: expect.stringContaining("probe.values.code") },
    ]);
    expect(base.record.lint.filter(({ rule }) => rule.startsWith("probe"))).toEqual([]);
  });

  test(
    "find nothing in the same commit, from another folder and without its secrets, and take a hint",
    async () => {
      const hinted = { ...config, probe: { ...config.probe, values: { code: "sesame" } } };
      const { status, record } = await against({}, createProject({ "mcp-eval.yaml": hinted }));
      expect(record.comparison.behaviour).toEqual([]);
      expect(record.probes.reached).toBe(13);
      expect(status).toBe(0);
    },
    LONG,
  );

  test(
    "say each bug once, with a fixture that passes on base and fails on head",
    async () => {
      const { status, record } = await against({ BUGS: MANY_BUGS });
      const { behaviour } = record.comparison;
      expect(behaviour.map(({ severity, message }) => `${severity}: ${message}`).sort()).toEqual([
        "changed: `greet://{name}` now says `Bye` in its answer, not `Hello`",
        "changed: `list_issues` now sends `GET /v1/issues` 1 time, not 2",
        "changed: `list_issues`, `create_issue`, `delete_issue`: each now sends the header `user-agent` as `probed/2`, not `probed/1`",
        "regression: `create_issue` no longer sends `draft`",
        "regression: `delete_issue` now reports success when its upstream answers HTTP 404",
        "regression: `get_status` no longer returns `healthy`",
        "regression: `list_notes` now ignores `limit`",
        "regression: `read_file` is marked read-only, and now writes: `{{tmp}}/last-read.txt`",
        "regression: `review` now ignores `tone`",
      ]);
      expect(status).toBe(1);

      await expectFixturesToHold(behaviour, config.servers, MANY_BUGS);
    },
    LONG,
  );

  test(
    "do not blame a head for a field that base's made-up replies lack, and give a call that works once another thing",
    async () => {
      const { status, record } = await against({ BUGS: "board,reason" });
      expect(record.comparison.behaviour.map(({ severity, message }) => `${severity}: ${message}`).sort()).toEqual([
        expect.stringMatching(/^changed: `archive_note` now says `none` in its answer/),
        "changed: `list_issues` now needs `tickets[].board` in its upstream's reply",
      ]);
      expect(status).toBe(0);
    },
    LONG,
  );

  test(
    "report a hang once, and still see what comes after it",
    async () => {
      const { record } = await against({ BUGS: "hang,leak,upper,title,stage" });
      expect(record.comparison.behaviour.map(({ message }) => message).sort()).toEqual([
        "`get_note` now returns `title` as `maple`, not `Maple`; later calls of `list_notes` differ too",
        "`get_status` now puts a credential in its result",
        expect.stringMatching(/^`list_issues` now leaves `\(parked\)` out/),
        expect.stringMatching(/^`ping` now hangs/),
        "`write_file` now writes something else to `garden/maple-63.txt`; later calls of `read_file` differ too",
      ]);
      // With no base it would be a lint error, but here it must not count twice.
      expect(record.lint).toContainEqual(
        expect.objectContaining({ rule: "probe-hang", level: "error", subject: "ping" }),
      );
      expect(record.comparison.new_lint).toEqual([]);
    },
    LONG,
  );
});

test(
  "probes make no call outside the sandbox, which fails a gate in CI and is only said on a laptop",
  async () => {
    const project = createProject({
      "mcp-eval.yaml": { servers: { probed: { ...server, sandbox: false } }, probe: true },
      "evals/ping.yaml": {
        name: "ping",
        server: "probed",
        steps: [{ tool: "ping", expect: { output_equals: "pong" } }],
      },
    });
    const laptop = await project.cli(["run"], { API_TOKEN: "token" });
    expect(laptop.stdout).toContain("Probes were left out");
    expect(laptop.status).toBe(0);
    const { status, record } = await project.run([], { API_TOKEN: "token", CI: "true" });
    expect(record.probes).toMatchObject({ tools: 0, unavailable: { fails: true } });
    expect(status).toBe(1);
  },
  LONG,
);
