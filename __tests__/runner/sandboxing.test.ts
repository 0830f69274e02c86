import { availableParallelism } from "node:os";
import { expect, test } from "@jest/globals";
import { isSandboxed, isSealedOff } from "../../src/runner/sandboxing.ts";
import { emptyFixture } from "../../src/suite/fixture.ts";
import { outputs, TOOLS } from "../client/sandbox/support.ts";
import { createProject } from "../helpers/project.ts";
import { describeInSandbox } from "../helpers/sandbox.ts";
import { calling, scripted } from "../helpers/servers.ts";

function caseOn(keys) {
  const spec = { command: "node", args: [], env: {}, headers: {}, ...keys };
  return { fixture: emptyFixture("a"), servers: [{ spec, written: spec }] };
}

test.each([[{ sandbox: false }], [{ command: undefined, url: "https://mcp.example.test" }]])(
  "generated calls are refused for a server with %j",
  async (keys) => {
    const asked = isSandboxed(caseOn(keys), { settings: { sandbox: "auto" } }, { sandbox: true });
    await expect(asked).rejects.toThrow(/only in the sandbox/);
  },
);

describeInSandbox("a case", () => {
  test.each([
    ["auto", {}, "outside"],
    ["auto", { upstream: [] }, "sealed off"],
    ["auto", { sandbox: true }, "sealed off"],
    [false, { upstream: [] }, "outside"],
    [true, { sandbox: false }, "outside"],
    [true, { command: undefined, url: "https://mcp.example.test" }, "outside"],
    [true, { url: "http://localhost:{{port}}" }, "sealed off"],
    [true, { url: "http://localhost:3000" }, "inside"],
    [true, { sandbox_ports: [5432] }, "inside"],
  ])("with the setting %s and a server with %j is %s", async (sandbox, keys, where) => {
    const asked = [caseOn(keys), { settings: { sandbox } }];
    const expected = [where !== "outside", where === "sealed off"];
    expect([await isSandboxed(...asked), await isSealedOff(...asked)]).toEqual(expected);
  });

  test("shares a sandboxed process under isolation: shared, unless it has a folder of its own", async () => {
    const appending = (name, more = "") =>
      calling(name, "shell", "sh", undefined, { script: `printf ${name} >> log.txt; cat log.txt ${more}` });
    const project = createProject({
      "mcp-eval.yaml": { sandbox: true, isolation: "shared", servers: { shell: scripted() } },
      "tools.mjs": TOOLS,
      "log.txt": ">",
      "evals/a.yaml": appending("a"),
      "evals/b.yaml": appending("b"),
      "evals/c.yaml": { ...appending("c", "{{tmp}}/own.txt"), files: { "own.txt": "!" } },
    });
    const { record } = await project.run(["evals"]);
    expect(outputs(record)).toEqual({ a: { call: ">a" }, b: { call: ">ab" }, c: { call: ">c!" } });
    expect(project.read("log.txt")).toBe(">");
  });

  test("is judged, and sees no other's files, when it starts while others are slow to stop", async () => {
    const names = Array.from({ length: availableParallelism() + 2 }, (_, index) => `c${index}`);
    const appending = (name) => calling(name, "shell", "sh", undefined, { script: `printf ${name} >> log; cat log` });
    const project = createProject({
      "mcp-eval.yaml": { sandbox: true, servers: { shell: scripted() } },
      "tools.mjs": `${TOOLS}\nsetInterval(() => {}, 1000);`,
      ...Object.fromEntries(names.map((name) => [`evals/${name}.yaml`, appending(name)])),
    });
    const { status, record } = await project.run(["evals"]);
    expect(outputs(record)).toEqual(Object.fromEntries(names.map((name) => [name, { call: name }])));
    expect(status).toBe(0);
  });
});
