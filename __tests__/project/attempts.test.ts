import { renameSync, rmSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { withoutOwnFiles } from "../../src/record/stores/own-files.ts";
import { createProject } from "../helpers/project.ts";
import { calling, scripted } from "../helpers/servers.ts";

const FILES = {
  "tools.mjs": `import { readdirSync } from "node:fs";
export default { list: { run: () => readdirSync(".", { recursive: true }).sort().join("\\n") } };`,
  "evals/list.yaml": calling("list", scripted(), "list"),
};

test("gate fails after a newer run that judged nothing or could not be stored, until one is stored", async () => {
  const project = createProject(FILES);
  const env = { TMPDIR: createProject().dir };
  const statusOf = async (...args) => (await project.cli(args, env)).status;
  await statusOf("run");
  expect([await statusOf("run", "no-such-case"), await statusOf("gate")]).toEqual([2, 0]);
  expect([await statusOf("run", "--baseline", "absent.json"), await statusOf("gate")]).toEqual([2, 1]);
  expect([await statusOf("run"), await statusOf("gate")]).toEqual([0, 0]);

  renameSync(project.path(".mcp-eval"), project.path("kept"));
  project.write({ ".mcp-eval": "in the way" });
  expect(await statusOf("run")).toBe(0);
  rmSync(project.path(".mcp-eval"));
  renameSync(project.path("kept"), project.path(".mcp-eval"));
  expect(await project.cli(["gate"], env)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Run it again"),
  });
});

test("a server that lists its working directory does not see the history grow", async () => {
  const project = createProject(FILES);
  const { record } = await project.run();
  const second = await project.run(["--baseline", record.run_id]);
  expect(second.record.comparison.cases).toMatchObject([{ change: "unchanged" }]);
});

test.each([
  ["a, runs/@, b", "a, b"],
  ['["a","runs/@"]', '["a"]'],
  ['{"children":[{"name":"@","size":9},{"name":"a"}]}', '{"children":[{"name":"a"}]}'],
  ['{"@":9,"text":"a\\n[FILE] @"}', '{"text":"a"}'],
])("nor in the listing %s", (listing, expected) => {
  expect(withoutOwnFiles(listing.replaceAll("@", "2027-01-04T12-18-07.034Z_b3842aa3.json"))).toBe(expected);
});
