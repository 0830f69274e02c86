import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { CLI, createProject } from "../helpers/project.ts";
import { calling, scripted } from "../helpers/servers.ts";

const suite = (expected = undefined) => ({
  "tools.mjs": 'export default { long: { run: () => "x".repeat(50_000) } };',
  "evals/a.yaml": calling("a", scripted(), "long", expected),
});

/** A limit on the size of files cuts a write short just as a full disk does. `blocks` are of 512 bytes or more. */
function withFullDisk(project, blocks, command) {
  const line = `trap '' XFSZ; ulimit -f ${blocks}; exec "$0" "$1" ${command}`;
  return spawnSync("sh", ["-c", line, process.execPath, CLI], {
    cwd: project.dir,
    encoding: "utf8",
    env: { PATH: process.env.PATH },
  });
}

(process.platform === "win32" ? describe.skip : describe)("on a full disk", () => {
  test("a report that is redirected to a file fails the command", () => {
    const { status, stderr } = withFullDisk(createProject(suite()), 8, "run --format json > out.json");
    expect([status, stderr]).toEqual([2, expect.stringContaining("Cannot write the output")]);
  });

  test("a snapshot and a report file stay as they were", () => {
    const old = { "evals/__snapshots__/a.yaml.call.txt": "old\n", "report.txt": "old\n" };
    const project = createProject({ ...suite({ snapshot: true }), ...old });
    expect(withFullDisk(project, 0, "run --update-snapshots --report json=report.txt").status).toBeGreaterThan(0);
    for (const [file, content] of Object.entries(old)) expect(project.read(file)).toBe(content);
    expect(readdirSync(project.path("evals/__snapshots__"))).toHaveLength(1);
  });

  test("init leaves no empty file, which a second init would keep", () => {
    const project = createProject({ "tools.mjs": suite()["tools.mjs"] });
    const { command, args } = scripted();
    expect(withFullDisk(project, 0, `init -- "${command}" "${args.join('" "')}"`).status).toBe(2);
    expect(readdirSync(project.dir)).toEqual(["tools.mjs"]);
  });
});

test.each([
  ["UTF-16", Buffer.from("\ufeffKEY=a\n", "utf16le")],
  ["UTF-16 with no mark", Buffer.from("KEY=a\n", "utf16le")],
  ["Latin-1", Buffer.from("KEY=é\n", "latin1")],
])("a .env in %s is refused", async (_name, bytes) => {
  expect(await createProject({ ...suite(), ".env": bytes }).cli(["run"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/\.env.*not UTF-8/),
  });
});
